/** Small dense matrices, square and row-major. */
import { cholesky, solveLower, solveLowerTransposed } from './cholesky';

export function dot(left: ArrayLike<number>, right: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < left.length; index++) total += left[index] * right[index];
  return total;
}

export function tabulate(
  size: number,
  entry: (row: number, column: number) => number,
): Float64Array {
  const matrix = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) matrix[row * size + column] = entry(row, column);
  }
  return matrix;
}

export const identity = (size: number): Float64Array =>
  tabulate(size, (row, column) => Number(row === column));

export const transpose = (matrix: Float64Array, size: number): Float64Array =>
  tabulate(size, (row, column) => matrix[column * size + row]);

/** matrix·vector */
export function multiply(
  matrix: Float64Array,
  vector: Float64Array,
  product: Float64Array = new Float64Array(vector.length),
): Float64Array {
  const size = vector.length;
  for (let row = 0; row < size; row++) {
    let total = 0;
    for (let k = 0; k < size; k++) total += matrix[row * size + k] * vector[k];
    product[row] = total;
  }
  return product;
}

/** left·rightᵀ */
export function multiplyTransposed(
  left: Float64Array,
  right: Float64Array,
  size: number,
): Float64Array {
  const product = new Float64Array(size * size);
  for (let start = 0; start < product.length; start += size) {
    multiply(right, left.subarray(start, start + size), product.subarray(start, start + size));
  }
  return product;
}

/** matrix⁻¹·vector for each of the `vectors`, laid end to end. The matrix is positive definite. */
export function solve(matrix: Float64Array, size: number, vectors: Float64Array): Float64Array {
  const factor = matrix.slice();
  if (!cholesky(factor, size)) throw new Error('The matrix is not positive definite');
  const solutions = vectors.slice();
  for (let start = 0; start < solutions.length; start += size) {
    const solution = solutions.subarray(start, start + size);
    solveLower(factor, size, solution);
    solveLowerTransposed(factor, size, solution);
  }
  return solutions;
}
