/**
 * Autocovariances of equally long chains laid end to end, each about its own mean, averaged over
 * chains and divided by the length. Chains that mix well need a few lags, which are summed directly.
 */

/** By lag. To be asked in rising order. */
export type Autocovariance = (lag: number) => number;

/** Past this many lags, Fourier transforms of the whole series cost less than further sums. */
const DIRECT_LAGS = 96;

/** Radix 2, in place. The length is a power of two. */
function fourierTransform(real: Float64Array, imaginary: Float64Array): void {
  const size = real.length;
  for (let index = 1, reversed = 0; index < size; index++) {
    let bit = size >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed ^= bit;
    if (index >= reversed) continue;
    const swappedReal = real[index];
    const swappedImaginary = imaginary[index];
    real[index] = real[reversed];
    imaginary[index] = imaginary[reversed];
    real[reversed] = swappedReal;
    imaginary[reversed] = swappedImaginary;
  }
  for (let half = 1; half < size; half *= 2) {
    const stepCosine = Math.cos(Math.PI / half);
    const stepSine = -Math.sin(Math.PI / half);
    for (let start = 0; start < size; start += 2 * half) {
      for (let even = start, cosine = 1, sine = 0; even < start + half; even++) {
        const odd = even + half;
        const turnedReal = real[odd] * cosine - imaginary[odd] * sine;
        const turnedImaginary = real[odd] * sine + imaginary[odd] * cosine;
        real[odd] = real[even] - turnedReal;
        imaginary[odd] = imaginary[even] - turnedImaginary;
        real[even] += turnedReal;
        imaginary[even] += turnedImaginary;
        const nextCosine = cosine * stepCosine - sine * stepSine;
        sine = cosine * stepSine + sine * stepCosine;
        cosine = nextCosine;
      }
    }
  }
}

/**
 * Every lag, as the transform of the summed power spectra. Chains go in pairs, as real and imaginary
 * parts: their cross terms are odd in frequency, so they leave the real part of the result alone.
 */
function allLags(series: Float64Array, length: number, means?: Float64Array): Float64Array {
  const padded = 2 ** Math.ceil(Math.log2(2 * length));
  const parts = [new Float64Array(padded), new Float64Array(padded)];
  const [real, imaginary] = parts;
  const power = new Float64Array(padded);
  for (let first = 0; first * length < series.length; first += 2) {
    parts.forEach((part, offset) => {
      const chain = first + offset;
      part.fill(0).set(series.subarray(chain * length, (chain + 1) * length));
      if (means) for (let draw = 0; draw < length; draw++) part[draw] -= means[chain];
    });
    fourierTransform(real, imaginary);
    for (let bin = 0; bin < padded; bin++) {
      power[bin] += (real[bin] * real[bin] + imaginary[bin] * imaginary[bin]) / padded;
    }
  }
  fourierTransform(power, imaginary.fill(0));
  return power;
}

/** Sums of products at four lags from `lag`, in one pass that reads each value twice. */
function sumFourLags(centred: Float64Array, length: number, lag: number, sums: Float64Array): void {
  let sum0 = 0;
  let sum1 = 0;
  let sum2 = 0;
  let sum3 = 0;
  for (let start = 0; start < centred.length; start += length) {
    let back1 = 0;
    let back2 = 0;
    let back3 = 0;
    for (let index = start + lag, end = start + length; index < end; index++) {
      const value = centred[index];
      const back0 = centred[index - lag];
      sum0 += value * back0;
      sum1 += value * back1;
      sum2 += value * back2;
      sum3 += value * back3;
      back3 = back2;
      back2 = back1;
      back1 = back0;
    }
  }
  sums[0] = sum0;
  sums[1] = sum1;
  sums[2] = sum2;
  sums[3] = sum3;
}

const fourSums = new Float64Array(4);

/** Of an even number of chains that are already centred. */
export function autocovariance(centred: Float64Array, length: number): Autocovariance {
  let summedFrom = -Infinity;
  let transformed: Float64Array | undefined;
  return (lag) => {
    if (lag >= DIRECT_LAGS) return (transformed ??= allLags(centred, length))[lag] / centred.length;
    if (lag >= summedFrom + 4) sumFourLags(centred, length, (summedFrom = lag), fourSums);
    return fourSums[lag - summedFrom] / centred.length;
  };
}

/**
 * Of a series of zeros with ones at `events`, in time proportional to the events. With chain mean m,
 * Σ (xᵢ − m)(xᵢ₊ₜ − m) = pairs − m·(events that lead a pair's span + those that end one) + (n − t)·m².
 */
export function eventAutocovariance(
  flags: Float64Array,
  events: Int32Array,
  means: Float64Array,
): Autocovariance {
  const length = flags.length / means.length;
  const squaredMeans = means.reduce((total, chainMean) => total + chainMean * chainMean, 0);
  let transformed: Float64Array | undefined;
  return (lag) => {
    if (lag >= DIRECT_LAGS)
      return (transformed ??= allLags(flags, length, means))[lag] / flags.length;
    let total = (length - lag) * squaredMeans;
    for (let event = 0; event < events.length; event++) {
      const index = events[event];
      const chain = (index / length) | 0;
      const draw = index - chain * length;
      if (draw + lag < length) total += flags[index + lag] - means[chain];
      if (draw >= lag) total -= means[chain];
    }
    return total / flags.length;
  };
}
