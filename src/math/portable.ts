/**
 * Elementary functions that give the same bits in every JavaScript engine. `Math.exp`, `Math.log`
 * and `**` do not, and a chain magnifies a last-bit difference into different draws. These use only
 * + − × ÷, which IEEE 754 fixes, and are within a few units of the last place.
 */

/** ln 2 in two parts; the first times an integer below 2²¹ is exact. */
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

const SMALLEST_NORMAL = 2.2250738585072014e-308;
const LARGEST_EXP_ARGUMENT = 709.782712893384;
const SMALLEST_EXP_ARGUMENT = -745.1332191019411;

/** 2^k is at `EXPONENT_OFFSET + k`; zero and infinity beyond the range of doubles. */
const EXPONENT_OFFSET = 1076;
const POWERS_OF_TWO = new Float64Array(EXPONENT_OFFSET + 1025).fill(1);
for (let k = EXPONENT_OFFSET + 1; k < POWERS_OF_TWO.length; k++)
  POWERS_OF_TWO[k] = 2 * POWERS_OF_TWO[k - 1];
for (let k = EXPONENT_OFFSET - 1; k >= 0; k--) POWERS_OF_TWO[k] = POWERS_OF_TWO[k + 1] / 2;

/** Table entries per doubling. */
const STEP_BITS = 8;
const STEPS = 1 << STEP_BITS;

/** 2^(j / STEPS), by Taylor's series. */
const ROOTS_OF_TWO = Float64Array.from({ length: STEPS }, (_, j) => {
  let series = 1;
  for (let term = 20; term > 0; term--) series = 1 + (series * ((j * Math.LN2) / STEPS)) / term;
  return series;
});

/** ln(j / STEPS) = 2 atanh((j − STEPS) / (j + STEPS)); read only between 1/√2 and √2. */
const LOGS = Float64Array.from({ length: 1.5 * STEPS }, (_, j) => {
  const ratio = (j - STEPS) / (j + STEPS);
  let series = 0;
  for (let odd = 25; odd > 0; odd -= 2) series = 1 / odd + series * ratio * ratio;
  return 2 * ratio * series;
});
const RECIPROCALS = LOGS.map((_, j) => STEPS / j);

/** e^x = 2^(k / STEPS) · e^r, with |r| ≤ ln 2 / (2 · STEPS). */
export function exp(x: number): number {
  if (!(x > SMALLEST_EXP_ARGUMENT && x <= LARGEST_EXP_ARGUMENT)) return x < 0 ? 0 : x * Infinity;
  const k = Math.floor(x * (STEPS / Math.LN2) + 0.5) | 0;
  const r = x - k * (LN2_HIGH / STEPS) - k * (LN2_LOW / STEPS);
  const root = ROOTS_OF_TWO[k & (STEPS - 1)];
  const mantissa = root + root * (r + r * r * (1 / 2 + r * (1 / 6 + r * (1 / 24))));
  // Two factors, so that neither overflows before their product does.
  const half = k >> (STEP_BITS + 1);
  const rest = (k >> STEP_BITS) - half;
  return mantissa * POWERS_OF_TWO[EXPONENT_OFFSET + half] * POWERS_OF_TWO[EXPONENT_OFFSET + rest];
}

const bits = new DataView(new ArrayBuffer(8));
const HIGH_WORD_OF_ROOT_HALF = 0x3fe6a09e;

/** x = 2^k · (j / STEPS) · (1 + r), with j / STEPS between 1/√2 and √2. */
export function log(x: number): number {
  if (!(x >= SMALLEST_NORMAL && x < Infinity)) return logOfExtreme(x);
  bits.setFloat64(0, x, true);
  const k = (bits.getInt32(4, true) - HIGH_WORD_OF_ROOT_HALF) >> 20;
  const mantissa = x * POWERS_OF_TWO[EXPONENT_OFFSET - k];
  const j = (mantissa * STEPS + 0.5) | 0;
  const r = (mantissa - j * (1 / STEPS)) * RECIPROCALS[j];
  const square = r * r;
  const tail = square * (r * (1 / 3) - 1 / 2 + square * (r * (1 / 5) - 1 / 4 - square * (1 / 6)));
  return k * LN2_HIGH + LOGS[j] + (r + (tail + k * LN2_LOW));
}

function logOfExtreme(x: number): number {
  if (x > 0 && x < SMALLEST_NORMAL) return log(x * 2 ** 64) - 64 * Math.LN2;
  // Zero, infinity, NaN or negative: the language fixes these results.
  return Math.log(x);
}

/** ln(1 + x). The second term restores what rounding took from the sum. */
export function log1p(x: number): number {
  const sum = 1 + x;
  return sum > 0 && sum < Infinity ? log(sum) + (x - (sum - 1)) / sum : log(sum);
}

/** e^x − 1. Near zero, Kahan's quotient cancels the rounding of e^x. */
export function expm1(x: number): number {
  const power = exp(x);
  if (power === 1) return x;
  return Math.abs(x) < 1 ? ((power - 1) * x) / log(power) : power - 1;
}

/** For a positive base. The error grows with the result's logarithm. */
export const power = (base: number, exponent: number): number => exp(exponent * log(base));

/** cos(2π · turns), with an absolute error below 10⁻¹⁵. */
export function cosOfTurns(turns: number): number {
  // cos 2πt = sin 2π(¼ − |t|), an angle within ±π/2 once t is within ±½.
  const angle = 2 * Math.PI * (0.25 - Math.abs(turns - Math.round(turns)));
  let series = 1;
  for (let even = 22; even > 0; even -= 2)
    series = 1 - (series * angle * angle) / (even * (even + 1));
  return angle * series;
}

export const sinOfTurns = (turns: number): number => cosOfTurns(turns - 0.25);
