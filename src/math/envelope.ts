/** Cholesky elimination of a sparse symmetric matrix whose rows each start at a known column. */
import { log } from './portable';

/** The lower triangle, each row from column `first[row]` to the diagonal. Fill-in stays inside. */
export interface Envelope {
  first: Int32Array;
  /** Entry (row, column) is `entries[origin[row] + column]`. */
  origin: Int32Array;
  entries: Float64Array;
}

export function createEnvelope(first: Int32Array): Envelope {
  let length = 0;
  const origin = first.map((column, row) => {
    const rowOrigin = length - column;
    length += row + 1 - column;
    return rowOrigin;
  });
  return { first, origin, entries: new Float64Array(length) };
}

/** Adds to the entry in the lower triangle, whichever index is the larger. */
export function addEntry({ origin, entries }: Envelope, a: number, b: number, value: number): void {
  entries[origin[Math.max(a, b)] + Math.min(a, b)] += value;
}

/** Σ entries[left + k]·entries[right + k] for k in [from, to). Four sums keep the adder busy. */
function overlap(
  entries: Float64Array,
  left: number,
  right: number,
  from: number,
  to: number,
): number {
  let sum0 = 0;
  let sum1 = 0;
  let sum2 = 0;
  let sum3 = 0;
  let k = from;
  for (; k + 3 < to; k += 4) {
    sum0 += entries[left + k] * entries[right + k];
    sum1 += entries[left + k + 1] * entries[right + k + 1];
    sum2 += entries[left + k + 2] * entries[right + k + 2];
    sum3 += entries[left + k + 3] * entries[right + k + 3];
  }
  for (; k < to; k++) sum0 += entries[left + k] * entries[right + k];
  return sum0 + sum1 + sum2 + sum3;
}

/**
 * Eliminates the first `pivots` unknowns in place. Their columns then hold the Cholesky factor L,
 * with 1 / Lᵢᵢ on the diagonal; what remains is the matrix for the other unknowns. Returns log det L.
 */
export function eliminate({ first, origin, entries }: Envelope, pivots: number): number {
  let logDeterminant = 0;
  for (let row = 0; row < first.length; row++) {
    const start = origin[row];
    for (let column = first[row]; column <= row; column++) {
      const from = Math.max(first[row], first[column]);
      const rest =
        entries[start + column] -
        overlap(entries, start, origin[column], from, Math.min(column, pivots));
      if (column >= pivots) entries[start + column] = rest;
      else if (column < row) entries[start + column] = rest * entries[origin[column] + column];
      else entries[start + column] = 1 / Math.sqrt(rest);
    }
    if (row < pivots) logDeterminant -= log(entries[start + row]);
  }
  return logDeterminant;
}

/** Turns the b of Q·u = b into L⁻¹b, followed by the right-hand side for the remaining unknowns. */
export function substituteForward(matrix: Envelope, vector: Float64Array, pivots: number): void {
  const { first, origin, entries } = matrix;
  for (let row = 0; row < first.length; row++) {
    const start = origin[row];
    let rest = vector[row];
    const end = Math.min(row, pivots);
    for (let column = first[row]; column < end; column++) {
      rest -= entries[start + column] * vector[column];
    }
    vector[row] = row < pivots ? rest * entries[start + row] : rest;
  }
}

/** Turns L⁻¹b followed by chosen values of the remaining unknowns into the whole solution. */
export function substituteBack(matrix: Envelope, vector: Float64Array, pivots: number): void {
  const { first, origin, entries } = matrix;
  for (let row = first.length - 1; row >= 0; row--) {
    const start = origin[row];
    if (row < pivots) vector[row] *= entries[start + row];
    const solved = vector[row];
    const end = Math.min(row, pivots);
    let column = first[row];
    for (; column + 3 < end; column += 4) {
      vector[column] -= entries[start + column] * solved;
      vector[column + 1] -= entries[start + column + 1] * solved;
      vector[column + 2] -= entries[start + column + 2] * solved;
      vector[column + 3] -= entries[start + column + 3] * solved;
    }
    for (; column < end; column++) vector[column] -= entries[start + column] * solved;
  }
}
