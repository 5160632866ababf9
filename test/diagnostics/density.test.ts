import { expect, it } from 'vitest';
import { bandwidthOf, densityCurve } from '../../src/diagnostics/density';
import { createRandom } from '../../src/math/random';
import { mean, sum } from '../../src/math/statistics';
import { autoregressive } from './synthetic';

it('matches a plain reflected kernel estimate, and has area 1', () => {
  const values = autoregressive(500, 0, createRandom(1)).map(Math.abs);
  const { from, to, heights } = densityCurve(values);
  const bandwidth = bandwidthOf(values);
  const spacing = (to - from) / (heights.length - 1);
  const kernel = (distance: number) =>
    Math.exp(-0.5 * (distance / bandwidth) ** 2) / (bandwidth * Math.sqrt(2 * Math.PI));
  heights.forEach((height, point) => {
    const x = from + point * spacing;
    const plain = values.map((value) =>
      sum([value, 2 * from - value, 2 * to - value].map((at) => kernel(x - at))),
    );
    expect(height).toBeCloseTo(mean(plain), 2);
  });
  expect(spacing * (sum(heights) - (heights[0] + heights[heights.length - 1]) / 2)).toBeCloseTo(
    1,
    3,
  );
});

it.each([[[]], [[2]], [[2, 2]], [[1, NaN, Infinity]]])('stays finite on %j', (values) => {
  const { from, to, heights } = densityCurve(values);
  expect([from, to, ...heights].every(Number.isFinite)).toBe(true);
});
