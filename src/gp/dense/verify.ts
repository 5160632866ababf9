import { multiply, transpose } from '../../math/matrix';
import { createRandom } from '../../math/random';
import { correlations, correlationSlopes } from '../kernels';
import { SolverFailure } from '../solver';
import { JITTER, rowStart, type Factor, type FactorProblem, type Factoriser } from './factors';

/** Single precision stays below 1e-5, and half precision above 1e-4. */
const MAX_FACTOR_ERROR = 3e-5;
/** A derivative's error reaches the spline times 0.015 at most. */
const SLOPE_WEIGHT = 0.05;

/** Σ byLag[|i − j|]·vector[j] */
const convolve = (byLag: Float64Array, vector: Float64Array): Float64Array =>
  vector.map((_, row) =>
    vector.reduce((sum, value, column) => sum + value * byLag[Math.abs(row - column)], 0),
  );

/** L·Lᵀ·probe, and its derivative. */
function applyFactor(factor: Factor, probe: Float64Array): Float64Array[] {
  const [half, halfSlope, whole, wholeSlope] = [0, 1, 2, 3].map(() => probe.map(() => 0));
  for (let row = 0; row < probe.length; row++) {
    for (let column = 0, at = rowStart(row); column <= row; column++, at += 2) {
      half[column] += factor[at] * probe[row];
      halfSlope[column] += factor[at + 1] * probe[row];
    }
  }
  for (let row = 0; row < probe.length; row++) {
    for (let column = 0, at = rowStart(row); column <= row; column++, at += 2) {
      whole[row] += factor[at] * half[column];
      wholeSlope[row] += factor[at] * halfSlope[column] + factor[at + 1] * half[column];
    }
  }
  return [whole, wholeSlope];
}

/**
 * Freivalds' check, in float64 and O(n²) a factor: the covariance and its derivative times a random
 * vector, against what each factor gives. Returns the errors relative to the covariance's product.
 */
function factorErrors(
  { kernel, size, analysis }: FactorProblem,
  lengthScales: readonly number[],
  factors: readonly Factor[],
): number[] {
  const [probe, onSteps, expected] = [0, 1, 2].map(() => new Float64Array(size));
  createRandom(size).fillNormal(probe);
  multiply(transpose(analysis, size), probe, onSteps);
  return lengthScales.map((lengthScale, index) => {
    const values = correlations(kernel, lengthScale);
    values[0] += JITTER;
    const [found, foundSlope] = applyFactor(factors[index], probe);
    const missed = (byLag: Float64Array, product: Float64Array): number => {
      multiply(analysis, convolve(byLag, onSteps), expected);
      return Math.hypot(...product.map((value, row) => value - expected[row]));
    };
    const slopeError = missed(correlationSlopes(kernel, lengthScale), foundSlope);
    return Math.max(SLOPE_WEIGHT * slopeError, missed(values, found)) / Math.hypot(...found);
  });
}

/** A factoriser that throws rather than hand over a wrong factor, a NaN or a lost context's zeros. */
export function verified(factoriser: Factoriser): Factoriser {
  return {
    batchSize: factoriser.batchSize,
    factor(problem, lengthScales) {
      const factors = factoriser.factor(problem, lengthScales);
      const error = Math.max(...factorErrors(problem, lengthScales, factors));
      if (error <= MAX_FACTOR_ERROR) return factors;
      throw new SolverFailure(`A factor is off by ${error}`, 'imprecise');
    },
  };
}
