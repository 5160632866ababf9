import { describe, expect, it } from 'vitest';
import { assessConvergence } from '../../src/diagnostics/convergence';
import { summariseColumns } from '../../src/diagnostics/summary';
import { createRandom } from '../../src/math/random';
import type { Block } from '../../src/sampler/draws';
import { autoregressive, drawsOf } from './synthetic';

const layout: Block[] = [
  { name: 'baseline', role: 'parameter' },
  { name: 'p', labels: ['May', 'June'], role: 'latent' },
  { name: 'future', role: 'derived' },
];
const random = createRandom(3);
const column = (correlation = 0, lengths = [1000, 1000, 1000, 1000]) =>
  lengths.map((length) => autoregressive(length, correlation, random));
const withJune = (june, divergences = 0) =>
  drawsOf(layout, [column(), column(), june, column(0.999)], divergences);

describe('assessConvergence', () => {
  it('passes well-mixed draws, whatever the derived ones do, and gives the extremes', () => {
    const draws = withJune(column(0.4));
    const rows = summariseColumns(draws, ['parameter', 'latent']);
    expect(assessConvergence(draws)).toMatchObject({
      converged: true,
      draws: 4000,
      minEssBulk: Math.min(...rows.map((row) => row.essBulk)),
      minEssTail: Math.min(...rows.map((row) => row.essTail)),
      maxRHat: Math.max(...rows.map((row) => row.rHat)),
    });
  });

  it.each([
    ['is slow', () => column(0.9)],
    ['has one wide chain', () => column().map((chain, at) => chain.map((x) => (at ? x : 2 * x)))],
    ['is stuck apart in each chain', () => column().map((chain, at) => chain.fill(at))],
    ['holds a NaN', () => column().map((chain) => chain.fill(NaN, 7, 8))],
    ['is always infinite', () => column().map((chain) => chain.fill(Infinity))],
  ])('names a quantity that %s', (_, june) => {
    expect(assessConvergence(withJune(june()))).toMatchObject({
      converged: false,
      worst: 'p[June]',
    });
  });

  it('skips a constant, unless nothing moves at all', () => {
    const constant = column().map((chain) => chain.fill(2));
    expect(assessConvergence(withJune(constant)).converged).toBe(true);
    expect(assessConvergence(drawsOf(layout, Array(4).fill(constant))).converged).toBe(false);
  });

  it('allows divergences in one draw of 400', () => {
    expect(assessConvergence(withJune(column(), 10))).toMatchObject({
      divergences: 10,
      converged: true,
    });
    expect(assessConvergence(withJune(column(), 11)).converged).toBe(false);
  });

  it.each([
    [[4000], false],
    [[0, 10], false],
    [[], false],
    [[1000, 1200, 1001], true],
  ])('judges chains of lengths %j', (lengths, converged) => {
    const draws = drawsOf(
      layout,
      [0, 1, 2, 3].map(() => column(0, lengths)),
    );
    expect(assessConvergence(draws).converged).toBe(converged);
  });
});
