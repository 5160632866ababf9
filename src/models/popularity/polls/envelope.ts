/** A symmetric matrix that stores each row from its first non-zero column to the diagonal. */
export class EnvelopeMatrix {
  /** Entry (row, column) is `entries[origins[row] + column]`. */
  private readonly origins: Int32Array;
  private readonly entries: Float64Array;

  constructor(private readonly firstColumns: Int32Array) {
    let size = 0;
    this.origins = firstColumns.map((first, row) => (size += row + 1 - first) - row - 1);
    this.entries = new Float64Array(size);
  }

  /** Entries above the diagonal mirror those below, and are ignored. */
  add(row: number, column: number, value: number): void {
    if (column <= row) this.entries[this.origins[row] + column] += value;
  }

  /** Becomes its Cholesky factor L, which has the same envelope; the diagonal holds 1 / Lᵢᵢ. */
  factor(): void {
    const { firstColumns, origins, entries } = this;
    for (let row = 0; row < origins.length; row++) {
      const origin = origins[row];
      for (let column = firstColumns[row]; column <= row; column++) {
        const other = origins[column];
        let rest = entries[origin + column];
        for (let k = Math.max(firstColumns[row], firstColumns[column]); k < column; k++)
          rest -= entries[origin + k] * entries[other + k];
        entries[origin + column] =
          column < row ? rest * entries[other + column] : 1 / Math.sqrt(rest);
      }
    }
  }

  /** vector ← L⁻¹·vector */
  solveLower(vector: Float64Array): void {
    const { firstColumns, origins, entries } = this;
    for (let row = 0; row < origins.length; row++) {
      const origin = origins[row];
      let rest = vector[row];
      for (let column = firstColumns[row]; column < row; column++)
        rest -= entries[origin + column] * vector[column];
      vector[row] = rest * entries[origin + row];
    }
  }

  /** vector ← L⁻ᵀ·vector */
  solveLowerTransposed(vector: Float64Array): void {
    const { firstColumns, origins, entries } = this;
    for (let row = origins.length - 1; row >= 0; row--) {
      const origin = origins[row];
      const solved = (vector[row] *= entries[origin + row]);
      for (let column = firstColumns[row]; column < row; column++)
        vector[column] -= entries[origin + column] * solved;
    }
  }
}
