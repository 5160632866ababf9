import { expect } from 'vitest';

/** Checks a target's gradient at `position` against central differences. */
export function expectGradient(target, position, { step = 1e-5, tolerance = 1e-5 } = {}) {
  const gradient = new Float64Array(target.dimension).fill(NaN);
  const scratch = new Float64Array(target.dimension);
  expect(Number.isFinite(target.logDensity(position, gradient))).toBe(true);
  const at = (index, shift) => {
    const moved = position.slice();
    moved[index] += shift;
    return target.logDensity(moved, scratch);
  };
  for (let index = 0; index < target.dimension; index++) {
    const numeric = (at(index, step) - at(index, -step)) / (2 * step);
    const error = Math.abs(numeric - gradient[index]) / (1 + Math.abs(numeric));
    expect(error, `coordinate ${index}: ${gradient[index]} against ${numeric}`).toBeLessThan(
      tolerance,
    );
  }
}
