/** Eigenvalues and eigenvectors of a symmetric, row-major matrix. */
import { dot, identity } from './matrix';

export interface Eigensystem {
  /** In no particular order. */
  values: Float64Array;
  /** Row k is the unit eigenvector of `values[k]`. */
  vectors: Float64Array;
}

/** rows ← (I − v·vᵀ)·rows, where v is zero before `from`. */
function reflect(rows: Float64Array, size: number, mirror: Float64Array, from: number): void {
  const overlap = new Float64Array(size);
  for (let row = from; row < size; row++) {
    for (let k = 0; k < size; k++) overlap[k] += mirror[row] * rows[row * size + k];
  }
  for (let row = from; row < size; row++) {
    for (let k = 0; k < size; k++) rows[row * size + k] -= mirror[row] * overlap[k];
  }
}

/** Householder reduction. Returns the off-diagonal; the diagonal stays in `matrix`. */
function tridiagonalise(matrix: Float64Array, size: number, basis: Float64Array): Float64Array {
  const offDiagonal = new Float64Array(size);
  const mirror = new Float64Array(size);
  const image = new Float64Array(size);
  for (let column = 0; column < size - 1; column++) {
    const from = column + 1;
    let squares = 0;
    for (let k = from; k < size; k++) squares += (mirror[k] = matrix[column * size + k]) ** 2;
    if (squares < 1e-290) continue;
    const length = mirror[from] > 0 ? -Math.sqrt(squares) : Math.sqrt(squares);
    offDiagonal[column] = length;
    const scale = 1 / Math.sqrt(squares - length * mirror[from]);
    mirror[from] -= length;
    for (let k = from; k < size; k++) mirror[k] *= scale;

    let curvature = 0;
    for (let row = from; row < size; row++) {
      let total = 0;
      for (let k = from; k < size; k++) total += matrix[row * size + k] * mirror[k];
      image[row] = total;
      curvature += total * mirror[row];
    }
    for (let k = from; k < size; k++) image[k] -= 0.5 * curvature * mirror[k];
    for (let row = from; row < size; row++) {
      for (let k = from; k < size; k++) {
        matrix[row * size + k] -= mirror[row] * image[k] + image[row] * mirror[k];
      }
    }
    reflect(basis, size, mirror, from);
  }
  return offDiagonal;
}

/** One implicit QR step with Wilkinson's shift, on the unreduced block from `first` to `last`. */
function chaseBulge(
  { values, vectors }: Eigensystem,
  offDiagonal: Float64Array,
  first: number,
  last: number,
): void {
  const size = values.length;
  const halfGap = (values[last - 1] - values[last]) / 2;
  const corner = offDiagonal[last - 1];
  const shift =
    values[last] -
    corner ** 2 / (halfGap + (halfGap < 0 ? -1 : 1) * Math.sqrt(halfGap ** 2 + corner ** 2));
  let lead = values[first] - shift;
  let bulge = offDiagonal[first];
  for (let row = first; row < last; row++) {
    const radius = Math.sqrt(lead * lead + bulge * bulge);
    const cos = lead / radius;
    const sin = bulge / radius;
    if (row > first) offDiagonal[row - 1] = radius;
    const gap = values[row + 1] - values[row];
    const moved = sin * (sin * gap + 2 * cos * offDiagonal[row]);
    values[row] += moved;
    values[row + 1] -= moved;
    lead = offDiagonal[row] = cos * sin * gap + (cos * cos - sin * sin) * offDiagonal[row];
    if (row + 1 < last) {
      bulge = sin * offDiagonal[row + 1];
      offDiagonal[row + 1] *= cos;
    }
    for (let k = row * size; k < (row + 1) * size; k++) {
      const upper = vectors[k];
      const lower = vectors[k + size];
      vectors[k] = cos * upper + sin * lower;
      vectors[k + size] = cos * lower - sin * upper;
    }
  }
}

/** Golub and Van Loan's symmetric QR algorithm. Errors are relative to the largest eigenvalue. */
export function symmetricEigen(matrix: Float64Array, size: number): Eigensystem {
  const reduced = matrix.slice();
  const vectors = identity(size);
  const offDiagonal = tridiagonalise(reduced, size, vectors);
  const values = Float64Array.from({ length: size }, (_, k) => reduced[k * size + k]);
  const system = { values, vectors };

  const negligible =
    Number.EPSILON * Math.sqrt(dot(values, values) + dot(offDiagonal, offDiagonal));
  const isCoupled = (row: number): boolean => Math.abs(offDiagonal[row]) > negligible;
  for (let last = size - 1; last > 0; last--) {
    while (isCoupled(last - 1)) {
      let first = last - 1;
      while (first > 0 && isCoupled(first - 1)) first--;
      chaseBulge(system, offDiagonal, first, last);
    }
  }
  return system;
}
