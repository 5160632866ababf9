import { sum } from '../../math/statistics';
import { correlations } from '../kernels';
import type { FactorProblem, Factoriser } from './factors';
import { denseFactoriser } from './solver';

/** Beside an eigenvalue of about 200, single precision loses the jitter, and the factor with it. */
const LARGEST_EIGENVALUE = 100;

/** The middle row's sum stands for the largest eigenvalue. */
function fitsSinglePrecision({ kernel, size }: FactorProblem, lengthScale: number): boolean {
  return 2 * sum(correlations(kernel, lengthScale).subarray(0, size / 2)) <= LARGEST_EIGENVALUE;
}

/** Leaves to the CPU the very long length scales, which a warm-up can stray into. */
export function withinSinglePrecision(device: Factoriser): Factoriser {
  return {
    batchSize: device.batchSize,
    factor(problem, lengthScales) {
      const fits = lengthScales.map((lengthScale) => fitsSinglePrecision(problem, lengthScale));
      if (!fits.includes(true)) return denseFactoriser.factor(problem, lengthScales);
      // The batch keeps its size, as another would compile every program again.
      const standIn = lengthScales[fits.indexOf(true)];
      const batch = lengthScales.map((lengthScale, index) => (fits[index] ? lengthScale : standIn));
      return device
        .factor(problem, batch)
        .map((factor, index) =>
          fits[index] ? factor : denseFactoriser.factor(problem, [lengthScales[index]])[0],
        );
    },
  };
}
