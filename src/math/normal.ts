import erfcinv from '@stdlib/math-base-special-erfcinv';

/** Φ⁻¹, the standard normal's quantile function. */
export const normalQuantile = (probability: number): number =>
  -Math.SQRT2 * erfcinv(2 * probability);
