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

export const rowOf = (matrix: Float64Array, size: number, row: number): Float64Array =>
  matrix.subarray(row * size, (row + 1) * size);

/** matrix·vector. Four rows share each load of the vector; past the end, the last row stands in. */
export function multiply(
  matrix: Float64Array,
  vector: Float64Array,
  product: Float64Array = new Float64Array(vector.length),
): Float64Array {
  const size = vector.length;
  const last = size - 1;
  for (let row0 = 0; row0 < size; row0 += 4) {
    // prettier-ignore
    const row1 = Math.min(row0 + 1, last), row2 = Math.min(row0 + 2, last), row3 = Math.min(row0 + 3, last);
    // prettier-ignore
    const start0 = row0 * size, start1 = row1 * size, start2 = row2 * size, start3 = row3 * size;
    // prettier-ignore
    let sum0 = 0, sum1 = 0, sum2 = 0, sum3 = 0;
    for (let column = 0; column < size; column++) {
      const value = vector[column];
      sum0 += matrix[(start0 + column) | 0] * value;
      sum1 += matrix[(start1 + column) | 0] * value;
      sum2 += matrix[(start2 + column) | 0] * value;
      sum3 += matrix[(start3 + column) | 0] * value;
    }
    product[row0] = sum0;
    product[row1] = sum1;
    product[row2] = sum2;
    product[row3] = sum3;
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
