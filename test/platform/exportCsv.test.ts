import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { toCsv } from '../../src/platform/exportCsv';

const readBack = (row) => Papa.parse(toCsv([row]), { delimiter: ',' }).data[0];

it.each(['=1+1', '+1', '-1+1', '@SUM(A1)', '\t=1', '=1+1\nx'])('keeps %j as text', (name) => {
  expect(readBack([name])).toEqual([`'${name}`]);
});

it('leaves numbers, commas, quotes and accents as they are', () => {
  expect(readBack([-0.5, 'a, "b"', 'Institut É'])).toEqual(['-0.5', 'a, "b"', 'Institut É']);
});
