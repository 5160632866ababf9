/**
 * On a regular grid, a Matérn process of smoothness order − 1/2 is ARMA(order, order − 1):
 * f = b(B)·w, where (1 − φB)^order·w = ε is white noise and B is the lag.
 *
 * The band's lags of w are nearly equal at long length scales, which costs a precision matrix every
 * digit. The state therefore holds their damped differences, a cascade of first-order filters:
 * s₀ ← φs₀ + ε, s₁ ← φs₁ + s₀, s₂ ← φs₂ + s₁, and f = taps·s.
 */
import { exp, expm1 } from '../../math/portable';
import type { KernelName } from '../solver';

export const MAX_ORDER = 3;
export const ARMA_ORDERS: Readonly<Partial<Record<KernelName, number>>> = {
  matern12: 1,
  matern32: 2,
  matern52: 3,
};

/** A coefficient vector holds φ, the taps, and the Cholesky factor of the stationary state. */
export const DECAY = 0;
export const TAPS = 1;
export const STATE_FACTOR = TAPS + MAX_ORDER;
export const COEFFICIENT_COUNT = STATE_FACTOR + MAX_ORDER * MAX_ORDER;

/** Beyond this decay per step the process is white noise to ten digits. */
const MAX_RATE = 30;

/** The θ < 1 for which offset + cos ω = |1 + θ·exp(iω)|² / 2θ. */
const movingAverageRoot = (offset: number): number => 1 / (offset + Math.sqrt(offset * offset - 1));

/**
 * With D = cosh λ − cos ω, the spectrum of b is (2φ)^order times
 *   1/2: sinh λ;   3/2: λ sinh²λ − αD;   5/2: βD² − αλ sinh λ·D + ⅔λ² sinh³λ,
 * where α = λ cosh λ − sinh λ and β = λ² sinh λ / 3 − α. Both cancel for small λ, so they are summed
 * from their series, whose terms are all positive.
 */
function writeTaps(order: number, rate: number, coefficients: Float64Array): void {
  const decay = coefficients[DECAY];
  if (order === 1) {
    coefficients[TAPS] = Math.sqrt(-expm1(-2 * rate));
    return;
  }
  let sinh = rate;
  let alpha = 0;
  let beta = 0;
  for (let k = 1, term = rate; term > 1e-17 * beta; k++) {
    term *= (rate * rate) / (2 * k * (2 * k + 1));
    sinh += term;
    alpha += 2 * k * term;
    beta += (4 / 3) * k * (k - 1) * term;
  }
  const cosh = sinh + decay;
  // Each factor 1 + θB of b is (1 + θ/φ) − (θ/φ)·(1 − φB).
  if (order === 2) {
    const ratio = movingAverageRoot((rate * sinh * sinh) / alpha - cosh) / decay;
    const gain = Math.sqrt((2 * decay * alpha) / ratio);
    coefficients[TAPS] = -gain * ratio;
    coefficients[TAPS + 1] = gain * (1 + ratio);
    return;
  }
  const rootSum = (alpha * rate * sinh) / beta;
  const rootProduct = ((2 / 3) * rate * rate * sinh * sinh * sinh) / beta;
  const largerRoot = 0.5 * (rootSum + Math.sqrt(rootSum * rootSum - 4 * rootProduct));
  const first = movingAverageRoot(largerRoot - cosh) / decay;
  const second = movingAverageRoot(rootProduct / largerRoot - cosh) / decay;
  const gain = Math.sqrt((2 * decay * beta) / (first * second));
  coefficients[TAPS] = gain * first * second;
  coefficients[TAPS + 1] = -gain * (first + second + 2 * first * second);
  coefficients[TAPS + 2] = gain * (1 + first) * (1 + second);
}

/** The factor is Pascal's triangle, scaled: entry (i, j) is C(i, j)·φʲ / (1 − φ²)^(i + 1/2). */
function writeStateFactor(order: number, rate: number, coefficients: Float64Array): void {
  const variance = -1 / expm1(-2 * rate);
  let rowScale = Math.sqrt(variance);
  for (let row = 0; row < order; row++, rowScale *= variance) {
    let entry = rowScale;
    for (let column = 0; column <= row; column++) {
      coefficients[STATE_FACTOR + row * MAX_ORDER + column] = entry;
      entry *= (coefficients[DECAY] * (row - column)) / (column + 1);
    }
  }
}

/** Entries past `order` are left alone, and must be zero. */
export function writeCoefficients(
  order: number,
  lengthScale: number,
  amplitude: number,
  coefficients: Float64Array,
): void {
  const rate = Math.min(Math.sqrt(2 * order - 1) / lengthScale, MAX_RATE);
  coefficients[DECAY] = exp(-rate);
  writeTaps(order, rate, coefficients);
  for (let tap = 0; tap < order; tap++) coefficients[TAPS + tap] *= amplitude;
  writeStateFactor(order, rate, coefficients);
}

/** state ← (stationary factor)·noise */
export function startState(
  order: number,
  coefficients: Float64Array,
  noise: Float64Array,
  state: Float64Array,
): void {
  for (let row = 0; row < MAX_ORDER; row++) {
    let sum = 0;
    for (let column = 0; column < order; column++) {
      sum += coefficients[STATE_FACTOR + row * MAX_ORDER + column] * noise[column];
    }
    state[row] = sum;
  }
}

/** Runs the process on from `state`, replacing each innovation in `values` with its f. */
export function simulate(
  coefficients: Float64Array,
  state: Float64Array,
  values: Float64Array,
): void {
  const decay = coefficients[DECAY];
  let s0 = state[0];
  let s1 = state[1];
  let s2 = state[2];
  for (let step = 0; step < values.length; step++) {
    s0 = decay * s0 + values[step];
    s1 = decay * s1 + s0;
    s2 = decay * s2 + s1;
    values[step] =
      coefficients[TAPS] * s0 + coefficients[TAPS + 1] * s1 + coefficients[TAPS + 2] * s2;
  }
}
