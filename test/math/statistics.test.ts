import fc from 'fast-check';
import { expect, it } from 'vitest';
import { centralInterval, quantileOfSorted, quantiles, variance } from '../../src/math/statistics';

it('gives the same quantiles as a full sort', () => {
  const value = fc.oneof(
    fc.double({ min: -1e6, max: 1e6, noNaN: true }),
    fc.integer({ min: -50, max: 50 }),
  );
  const probabilities = fc.array(fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100));
  fc.assert(
    fc.property(
      fc.array(value, { minLength: 1, maxLength: 400, size: 'max' }),
      probabilities,
      (values, wanted) => {
        const sorted = Float64Array.from(values).sort();
        expect(quantiles(values, wanted)).toEqual(
          wanted.map((probability) => quantileOfSorted(sorted, probability)),
        );
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

it('interpolates between order statistics', () => {
  expect(centralInterval([40, 0, 30, 10, 20], 0.75)).toEqual({ lower: 5, median: 20, upper: 35 });
  expect(variance([1, 2, 6])).toBe(7);
});
