import { expect, it } from 'vitest';
import {
  columnByChain,
  columnOf,
  drawCount,
  pooled,
  rowWidth,
  thinned,
} from '../../src/sampler/draws';

const layout = [
  { name: 'level', role: 'parameter' },
  { name: 'path', labels: ['a', 'b'], role: 'latent' },
];
const width = rowWidth(layout);
/** Cell value = 100 · pooled row + column. */
const chain = (first, rows) =>
  Float32Array.from(
    { length: rows * width },
    (_, cell) => 100 * (first + Math.floor(cell / width)) + (cell % width),
  );
const draws = { layout, chains: [chain(0, 3), chain(3, 0), chain(3, 4)] };

it('pools chains of unequal length', () => {
  expect(drawCount(draws)).toBe(7);
  expect([...pooled(draws, 'path', 1)]).toEqual([2, 102, 202, 302, 402, 502, 602]);
  expect(columnByChain(draws, 0).map((values) => values.length)).toEqual([3, 0, 4]);
});

it('thins to the same draws, by column or as a whole', () => {
  expect([...pooled(draws, 'level', 0, 4)]).toEqual([0, 200, 400, 600]);
  expect(pooled(thinned(draws, 4), 'level')).toEqual(pooled(draws, 'level', 0, 4));
});

it('names a missing quantity', () => {
  expect(() => columnOf(layout, 'slope')).toThrow('slope');
});
