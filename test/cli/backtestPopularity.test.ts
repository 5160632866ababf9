import { expect, it } from 'vitest';
import { barometer } from '../support/cli';

const QUICK = ['backtest', 'popularity', '--dataset', 'sample', '--as-of', '2006-12-31'];

it('scores the three forecasters on the same polls', () => {
  const { stdout, status } = barometer([...QUICK, '--every', '6', '--json']);
  expect(status).toBe(0);
  const { horizons, published, lastMonth, origins } = JSON.parse(stdout);
  expect(origins).toEqual(['2006-02-28', '2006-08-31']);
  for (const scores of [horizons, published.horizons, lastMonth.horizons]) {
    expect(scores.map(({ months, count }) => [months, count])).toEqual([
      [1, 8],
      [3, 8],
      [6, 4],
    ]);
    expect(scores.every(({ crps, coverage80 }) => crps > 0.3 && crps < 20 && coverage80 <= 1)).toBe(
      true,
    );
  }
});

it('says when there is nothing to score', () => {
  const { stdout, stderr, status } = barometer([...QUICK, '--from', '2030-01-01']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('nothing to backtest');
});
