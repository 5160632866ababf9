import { correlations, correlationSlopes } from '../kernels';
import { JITTER, rowStart, type Factor, type FactorProblem, type Factoriser } from './factors';

/** Float64. Correlations past the last lag at which one exceeds `cutoff` count as zero. */
export function cpuFactoriser(cutoff: number): Factoriser {
  function factorOne(problem: FactorProblem, lengthScale: number): Factor {
    const values = correlations(problem.kernel, lengthScale);
    const slopes = correlationSlopes(problem.kernel, lengthScale);
    const bandwidth = values.findLastIndex((value) => value > cutoff);
    values[0] += JITTER;
    const factor = project(problem, values, slopes, bandwidth);
    factorWithSlopes(factor, problem.size);
    return factor;
  }
  return {
    batchSize: 1,
    factor: (problem, lengthScales) => lengthScales.map((scale) => factorOne(problem, scale)),
  };
}

/** A·K·Aᵀ and its derivative, laid out as a factor. Two rows share each load. */
function project(
  { analysis, size }: FactorProblem,
  values: Float64Array,
  slopes: Float64Array,
  bandwidth: number,
): Factor {
  const packed = new Float64Array(rowStart(size));
  /** Per step: a row of A·K, its derivative, and the same for the next row. */
  const images = new Float64Array(4 * size);
  for (let row = 0; row < size; row += 2) {
    const next = Math.min(row + 1, size - 1);
    for (let step = 0; step < size; step++) {
      // prettier-ignore
      let value = 0, slope = 0, nextValue = 0, nextSlope = 0;
      const end = Math.min(size, step + bandwidth + 1);
      for (let other = Math.max(0, step - bandwidth); other < end; other++) {
        const lag = Math.abs(step - other);
        const entry = analysis[row * size + other];
        const nextEntry = analysis[next * size + other];
        value += entry * values[lag];
        slope += entry * slopes[lag];
        nextValue += nextEntry * values[lag];
        nextSlope += nextEntry * slopes[lag];
      }
      images[4 * step] = value;
      images[4 * step + 1] = slope;
      images[4 * step + 2] = nextValue;
      images[4 * step + 3] = nextSlope;
    }
    for (let column = 0; column <= next; column++) {
      // prettier-ignore
      let value = 0, slope = 0, nextValue = 0, nextSlope = 0;
      for (let step = 0; step < size; step++) {
        const entry = analysis[column * size + step];
        value += entry * images[4 * step];
        slope += entry * images[4 * step + 1];
        nextValue += entry * images[4 * step + 2];
        nextSlope += entry * images[4 * step + 3];
      }
      packed[rowStart(next) + 2 * column] = nextValue;
      packed[rowStart(next) + 2 * column + 1] = nextSlope;
      if (column > row) continue;
      packed[rowStart(row) + 2 * column] = value;
      packed[rowStart(row) + 2 * column + 1] = slope;
    }
  }
  return packed;
}

/** Cholesky in place, carrying each entry's derivative along. */
function factorWithSlopes(packed: Factor, size: number): void {
  for (let row = 0; row < size; row++) {
    const start = rowStart(row);
    for (let column = 0; column <= row; column++) {
      const otherStart = rowStart(column);
      const offset = 2 * column;
      let value = packed[start + offset];
      let slope = packed[start + offset + 1];
      for (let k = 0; k < offset; k += 2) {
        const own = packed[start + k];
        const other = packed[otherStart + k];
        value -= own * other;
        slope -= own * packed[otherStart + k + 1] + packed[start + k + 1] * other;
      }
      if (column < row) {
        const pivot = packed[otherStart + offset];
        value /= pivot;
        slope = (slope - value * packed[otherStart + offset + 1]) / pivot;
      } else {
        value = Math.sqrt(value);
        slope /= 2 * value;
      }
      packed[start + offset] = value;
      packed[start + offset + 1] = slope;
    }
  }
}
