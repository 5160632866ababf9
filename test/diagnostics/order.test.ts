import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Sorter } from '../../src/diagnostics/order';

it('sorts finite values of any spread as the built-in sort does', () => {
  const value = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.integer());
  const narrow = fc.double({ min: 0, max: 1e-310, noNaN: true });
  const lists = [value, narrow, fc.nat(5)].map((item) =>
    fc.array(item, { maxLength: 200, size: 'max' }),
  );
  fc.assert(
    fc.property(fc.oneof(...lists), (list) => {
      const values = Float64Array.from(list, (x) => x + 0);
      const sorter = new Sorter(values.length);
      expect(sorter.sort(values)).toBe(true);
      expect(sorter.sorted).toEqual(values.toSorted());
      expect(Float64Array.from(sorter.order, (index) => values[index])).toEqual(sorter.sorted);
      expect(new Set(sorter.order).size).toBe(values.length);
    }),
    { seed: 1, numRuns: 200 },
  );
});
