import { expect, it } from 'vitest';
import { crps } from '../../src/diagnostics/scores';
import { createRandom } from '../../src/math/random';
import { mean } from '../../src/math/statistics';
import { autoregressive } from './synthetic';

it('equals the definition, summed over all pairs', () => {
  const draws = autoregressive(101, 0, createRandom(1)).map((x) => Math.round(40 + 5 * x));
  const distance = (to: number) => mean(draws.map((draw) => Math.abs(draw - to)));
  for (const outcome of [10, 40, 42.5]) {
    expect(crps(draws, outcome)).toBeCloseTo(distance(outcome) - mean(draws.map(distance)) / 2, 10);
  }
});

it('is the absolute error of a point forecast', () => {
  expect(crps([3], 5)).toBe(2);
});
