import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { summarise, summariseColumns } from '../../src/diagnostics/summary';
import { createRandom } from '../../src/math/random';
import { columnByChain } from '../../src/sampler/draws';
import fixture from '../fixtures/arviz/summary.json';
import { plainMixing } from './plainMixing';
import { autoregressive, drawsOf } from './synthetic';

function expectFigures(actual, expected) {
  for (const [name, value] of Object.entries<number | null>(expected)) {
    if (value === null) expect(actual[name], name).toBeNaN();
    else expect(Math.abs(actual[name] - value), name).toBeLessThanOrEqual(1e-9 * Math.abs(value));
  }
}

describe('summarise', () => {
  it.each(Object.entries(fixture.cases))('equals ArviZ: %s', (_, { chains, expected }) => {
    expectFigures(summarise(chains.map((chain) => Float64Array.from(chain))), expected);
  });

  it('equals its plain twin on chains of any shape', () => {
    const shapes = [(x) => x, (x) => Math.round(3 * x), (x) => Math.exp(9 * x), (x) => 1e9 + x];
    const cases = fc.record({
      seed: fc.nat(),
      count: fc.integer({ min: 2, max: 5 }),
      length: fc.integer({ min: 20, max: 320 }),
      correlation: fc.constantFrom(-0.9, 0, 0.5, 0.999),
      shape: fc.constantFrom(...shapes),
    });
    fc.assert(
      fc.property(cases, ({ seed, count, length, correlation, shape }) => {
        const random = createRandom(seed);
        const chains = Array.from({ length: count }, () =>
          autoregressive(length, correlation, random).map(shape),
        );
        const plain = plainMixing(chains.map((chain) => [...chain]));
        fc.pre(plain.rHat < 1e6);
        expectFigures(summarise(chains), plain);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it.each([
    ['too few draws', [1, 2, 3]],
    ['a NaN', [1, 2, NaN, 4, 5, 6]],
    ['an infinity', [1, 2, Infinity, 4, 5, 6]],
  ])('gives no figure for %s', (_, values) => {
    const summary = summarise([Float64Array.from(values), Float64Array.from(values)]);
    expectFigures(summary, { rHat: null, essBulk: null, essTail: null, hdiLower: null });
  });
});

describe('summariseColumns', () => {
  it('names and summarises the columns of the roles asked for', () => {
    const random = createRandom(2);
    const labels = Array.from({ length: 20 }, (_, month) => `m${month}`);
    const draws = drawsOf(
      [
        { name: 'baseline', role: 'parameter' },
        { name: 'future', role: 'derived' },
        { name: 'p', labels, role: 'latent' },
      ],
      Array.from({ length: 22 }, () => [0, 1].map(() => autoregressive(51, 0.3, random))),
    );
    expect(summariseColumns(draws, ['parameter', 'latent'])).toEqual([
      { name: 'baseline', ...summarise(columnByChain(draws, 0)) },
      ...labels.map((label, at) => ({
        name: `p[${label}]`,
        ...summarise(columnByChain(draws, 2 + at)),
      })),
    ]);
  });
});
