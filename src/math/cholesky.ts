/** Dense Cholesky factors and triangular solves. Matrices are square and row-major. */

/**
 * Overwrites a symmetric matrix with the lower-triangular L such that L·Lᵀ is that matrix. Reads the
 * lower triangle only. Returns false, leaving rubbish, unless the matrix is positive definite.
 */
export function cholesky(matrix: Float64Array, size: number): boolean {
  for (let row = 0; row < size; row++) {
    const rowStart = row * size;
    for (let column = 0; column <= row; column++) {
      const columnStart = column * size;
      let rest = matrix[rowStart + column];
      for (let k = 0; k < column; k++) rest -= matrix[rowStart + k] * matrix[columnStart + k];
      if (column < row) matrix[rowStart + column] = rest / matrix[columnStart + column];
      else if (rest > 0 && rest < Infinity) matrix[rowStart + row] = Math.sqrt(rest);
      else return false;
    }
    for (let column = row + 1; column < size; column++) matrix[rowStart + column] = 0;
  }
  return true;
}

/** vector ← L⁻¹·vector */
export function solveLower(factor: Float64Array, size: number, vector: Float64Array): void {
  for (let row = 0; row < size; row++) {
    const start = row * size;
    let rest = vector[row];
    for (let column = 0; column < row; column++) rest -= factor[start + column] * vector[column];
    vector[row] = rest / factor[start + row];
  }
}

/** vector ← L⁻ᵀ·vector */
export function solveLowerTransposed(
  factor: Float64Array,
  size: number,
  vector: Float64Array,
): void {
  for (let row = size - 1; row >= 0; row--) {
    const start = row * size;
    const solved = (vector[row] /= factor[start + row]);
    for (let column = 0; column < row; column++) vector[column] -= factor[start + column] * solved;
  }
}
