import { describe, expect, it } from 'vitest';
import { symmetricEigen } from '../../src/math/eigen';
import { identity, multiplyTransposed, tabulate } from '../../src/math/matrix';
import { createRandom } from '../../src/math/random';

const random = createRandom(1);
const noise = (size, rank = size) =>
  tabulate(size, (_, column) => (column < rank ? random.normal() : 0));
const gram = (factor, size) => multiplyTransposed(factor, factor, size);

describe('symmetricEigen', () => {
  it.each([
    ['a scalar', 1, Float64Array.of(-3)],
    ['zeros', 5, new Float64Array(25)],
    ['a repeated eigenvalue', 6, tabulate(6, (a, b) => (a === b ? 3 : 1))],
    ['an indefinite matrix', 2, Float64Array.of(0, 1, 1, 0)],
    ['full rank', 51, gram(noise(51), 51)],
    ['rank two', 51, gram(noise(51, 2), 51)],
    ['graded scales', 30, tabulate(30, (a, b) => 1e6 * Math.exp(-((a - b) ** 2) / 50))],
  ])('rebuilds %s from orthonormal vectors', (_, size, matrix) => {
    const { values, vectors } = symmetricEigen(matrix, size);
    const scale = Math.max(1, ...values.map(Math.abs));
    const rebuilt = tabulate(size, (a, b) =>
      values.reduce(
        (sum, value, k) => sum + value * vectors[k * size + a] * vectors[k * size + b],
        0,
      ),
    );
    const gap = (left, right) => Math.max(...left.map((value, k) => Math.abs(value - right[k])));
    expect(gap(rebuilt, matrix) / scale).toBeLessThan(1e-13);
    expect(gap(gram(vectors, size), identity(size))).toBeLessThan(1e-13);
  });
});
