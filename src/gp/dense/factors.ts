import { exp, log } from '../../math/portable';
import type { GridKernel } from '../kernels';

/** Added to the correlation at lag 0, so that single precision can factor every kernel. */
export const JITTER = 1e-5;

/** The covariance to factor is A·(K + JITTER·I)·Aᵀ, where A is `analysis`. */
export interface FactorProblem {
  kernel: GridKernel;
  size: number;
  analysis: Float64Array;
}

/**
 * A lower Cholesky factor, row after row without its zeros. Each entry is followed by its
 * derivative by log ℓ.
 */
export type Factor = Float64Array;

export const rowStart = (row: number): number => row * (row + 1);

/** The O(n³) work, which is all that differs between the CPU and the GPU. */
export interface Factoriser {
  /** How many length scales it is worth factoring together. */
  readonly batchSize: number;
  factor(problem: FactorProblem, lengthScales: readonly number[]): Factor[];
}

/** Knots are this far apart in log ℓ. */
const KNOT_SPACING = 0.1;
/** Below this every kernel has reached its limit. */
const MIN_LOG_LENGTH_SCALE = log(0.01);
export const MAX_LOG_LENGTH_SCALE = log(1e5);

/**
 * The factor at any length scale, as a cubic Hermite spline in log ℓ. Knots are factored when first
 * needed, in batches fixed in advance, so no value depends on what was asked before. Whatever its
 * error, an interpolated factor is the exact factor of some covariance, and has an exact derivative.
 */
export class FactorSpline {
  /** The knots on each side of the last `moveTo`. */
  below: Factor = new Float64Array();
  above: Factor = new Float64Array();
  /** Of an entry below, its derivative, the entry above, and its derivative. */
  readonly weights = new Float64Array(4);
  /** The derivatives of `weights` by log ℓ. */
  readonly weightSlopes = new Float64Array(4);
  private readonly knots = new Map<number, Factor>();

  constructor(
    private readonly factoriser: Factoriser,
    private readonly problem: FactorProblem,
  ) {}

  moveTo(logLengthScale: number): void {
    const { weights, weightSlopes } = this;
    const position = Math.max(logLengthScale, MIN_LOG_LENGTH_SCALE) / KNOT_SPACING;
    const index = Math.floor(position);
    this.below = this.knot(index);
    this.above = this.knot(index + 1);
    const past = position - index;
    const left = 1 - past;
    weights[0] = left * left * (1 + 2 * past);
    weights[1] = KNOT_SPACING * past * left * left;
    weights[2] = 1 - weights[0];
    weights[3] = -KNOT_SPACING * past * past * left;
    weightSlopes[0] = (-6 * past * left) / KNOT_SPACING;
    weightSlopes[1] = left * (1 - 3 * past);
    weightSlopes[2] = -weightSlopes[0];
    weightSlopes[3] = past * (1 - 3 * left);
    if (logLengthScale < MIN_LOG_LENGTH_SCALE) weightSlopes.fill(0);
  }

  private knot(index: number): Factor {
    const known = this.knots.get(index);
    if (known) return known;
    const { batchSize } = this.factoriser;
    const first = Math.floor(index / batchSize) * batchSize;
    const lengthScales = Array.from({ length: batchSize }, (_, offset) =>
      exp((first + offset) * KNOT_SPACING),
    );
    const factors = this.factoriser.factor(this.problem, lengthScales);
    factors.forEach((factor, offset) => this.knots.set(first + offset, factor));
    return factors[index - first];
  }
}
