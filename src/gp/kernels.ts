import { exp, sinOfTurns } from '../math/portable';
import type { Process } from './solver';

/** A correlation as a function of r = distance / ℓ, and its derivative by log ℓ. */
interface Shape {
  value(r: number): number;
  slope(r: number): number;
}

const ROOT_3 = Math.sqrt(3);
const ROOT_5 = Math.sqrt(5);

const SHAPES = {
  matern12: { value: (r) => exp(-r), slope: (r) => r * exp(-r) },
  matern32: {
    value: (r) => (1 + ROOT_3 * r) * exp(-ROOT_3 * r),
    slope: (r) => 3 * r * r * exp(-ROOT_3 * r),
  },
  matern52: {
    value: (r) => (1 + ROOT_5 * r + (5 / 3) * r * r) * exp(-ROOT_5 * r),
    slope: (r) => (5 / 3) * r * r * (1 + ROOT_5 * r) * exp(-ROOT_5 * r),
  },
  'squared-exponential': {
    value: (r) => exp(-0.5 * r * r),
    slope: (r) => r * r * exp(-0.5 * r * r),
  },
  /** With α = 2. */
  'rational-quadratic': {
    value: (r) => 1 / (1 + 0.25 * r * r) ** 2,
    slope: (r) => (r * r) / (1 + 0.25 * r * r) / (1 + 0.25 * r * r) ** 2,
  },
} satisfies Record<string, Shape>;
export type ShapeName = keyof typeof SHAPES;

/** On a grid: k(lag) = share·shape(distances[lag] / ℓ) + fixed[lag], and k(0) = 1. */
export interface GridKernel {
  shape: ShapeName;
  share: number;
  distances: Float64Array;
  fixed: Float64Array;
}

/** The share of the trend-cycle kernel's variance that is trend. */
const TREND_SHARE = 0.5;

export function gridKernel(
  { kernel, period }: Pick<Process, 'kernel' | 'period'>,
  size: number,
): GridKernel {
  const lags = Float64Array.from({ length: size }, (_, lag) => lag);
  const plain = { share: 1, distances: lags, fixed: new Float64Array(size) };
  // Time wound on a circle of one period: short lags keep their length, so ℓ keeps its meaning.
  const radius = period / (2 * Math.PI);
  const chords = lags.map((lag) => 2 * radius * Math.abs(sinOfTurns(lag / (2 * period))));
  if (kernel === 'periodic') return { ...plain, shape: 'squared-exponential', distances: chords };
  if (kernel !== 'trend-cycle') return { ...plain, shape: kernel };
  const cycle = chords.map((chord) => SHAPES['squared-exponential'].value(chord / radius));
  const fixed = cycle.map((value) => (1 - TREND_SHARE) * value);
  return { shape: 'matern52', share: TREND_SHARE, distances: lags, fixed };
}

/** By lag. */
export function correlations(kernel: GridKernel, lengthScale: number): Float64Array {
  const { value } = SHAPES[kernel.shape];
  return kernel.distances.map(
    (distance, lag) => kernel.share * value(distance / lengthScale) + kernel.fixed[lag],
  );
}

/** The derivatives of `correlations` by log ℓ. */
export function correlationSlopes(kernel: GridKernel, lengthScale: number): Float64Array {
  const { slope } = SHAPES[kernel.shape];
  return kernel.distances.map((distance) => kernel.share * slope(distance / lengthScale));
}
