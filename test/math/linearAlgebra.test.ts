import { expect, test } from 'vitest';
import { cholesky, solveLower, solveLowerTransposed } from '../../src/math/cholesky';
import { multiply, transpose } from '../../src/math/matrix';
import { createRandom } from '../../src/math/random';

const random = createRandom(1);
const noise = (length) => Float64Array.from({ length }, () => random.normal());
const times = (matrix, vector) =>
  vector.map((_, row) =>
    vector.reduce((sum, value, column) => sum + matrix[row * vector.length + column] * value, 0),
  );
const near = (values) => Array.from(values, (value) => expect.closeTo(value, 10));

test.each([1, 2, 3, 4, 5, 18])('products, factors and solves agree at size %d', (size) => {
  const matrix = noise(size * size).map((value, index) => value + (index % (size + 1) ? 0 : 30));
  const mirror = transpose(matrix, size);
  const symmetric = matrix.map((value, index) => value + mirror[index]);
  const vector = noise(size);
  const product = new Float64Array(size);
  multiply(symmetric, vector, product);
  expect([...product]).toEqual(near(times(symmetric, vector)));

  const factor = symmetric.slice();
  expect(cholesky(factor, size)).toBe(true);
  const rebuilt = times(factor, times(transpose(factor, size), vector));
  expect([...rebuilt]).toEqual(near(product));
  solveLower(factor, size, product);
  solveLowerTransposed(factor, size, product);
  expect([...product]).toEqual(near(vector));
});

test.each([
  [1, 2, 2, 1],
  [1, 0, NaN, 1],
  [Infinity, 0, 0, 1],
])('cholesky refuses %d %d %d %d', (...entries) => {
  expect(cholesky(Float64Array.from(entries), 2)).toBe(false);
});
