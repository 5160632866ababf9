import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { barometer } from '../support/cli';

const folder = mkdtempSync(join(tmpdir(), 'barometer-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, ...rows) {
  writeFileSync(join(folder, name), rows.join('\n'), 'latin1');
  return join(folder, name);
}

const polls = write(
  'polls.csv',
  'Date;Qui;Échantillon;Oui;Non',
  '01/02/2024;Institut É;1 004;31,5 %;64,0 %',
  '03/04/20244;B;900;33;62',
);

it('names the option that answers a question', () => {
  const { status, stdout, stderr } = barometer(['inspect', polls, '--json']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/01\/02\/2024.*--date-order/);
});

it('prints rows as understood, and those excluded', () => {
  const { stdout } = barometer([
    'inspect',
    polls,
    '--json',
    '--date-order',
    'dmy',
    '--column',
    'pollster=Qui',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    kind: 'approval',
    rows: [
      {
        date: '2024-02-01',
        approve: 0.315,
        disapprove: 0.64,
        sampleSize: 1004,
        pollster: 'Institut É',
      },
    ],
    excluded: [{ row: 3, reason: '“03/04/20244” is not a date.' }],
  });
});

it('keeps the predictor’s options apart from the polls’', () => {
  const rates = write('rates.csv', 'geo,time,value', 'DE,2024-01,3.1', 'FR,2024-01,7.5');
  const { status, stderr } = barometer([
    'popularity',
    '--polls',
    polls,
    '--date-order',
    'dmy',
    '--unemployment',
    rates,
  ]);
  expect(status).toBe(1);
  expect(stderr).toContain('polls.csv: Row 3 excluded');
  expect(stderr).toMatch(/--unemployment-series.*\n {2}DE\n {2}FR/);
});

it('says when there is no such file', () => {
  expect(barometer(['inspect', join(folder, 'none.csv')]).stderr).toContain(
    'none.csv: There is no such file.',
  );
});
