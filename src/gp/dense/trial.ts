/** Made-up problems, for checking and timing a factoriser. */
import { tabulate } from '../../math/matrix';
import { gridKernel } from '../kernels';
import { SolverFailure, type KernelName } from '../solver';
import { rowStart, type FactorProblem, type Factoriser } from './factors';

/** Its basis is the cosine transform: as full as a fit's, and known in closed form. */
export function trialProblem(kernel: KernelName, size: number): FactorProblem {
  const analysis = tabulate(
    size,
    (row, step) =>
      Math.sqrt((row === 0 ? 1 : 2) / size) * Math.cos((Math.PI * row * (step + 0.5)) / size),
  );
  return { kernel: gridKernel({ kernel, period: 60 }, size), size, analysis };
}

export const trialLengthScales = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => 3 + index);

export const KNOWN_ANSWER_SIZE = 48;
/** Jitter alone moves these entries by 3e-5; half precision moves them by 5e-4 or more. */
const KNOWN_ANSWER_TOLERANCE = 1e-4;

/**
 * On the steps themselves, Matérn-1/2 has the factor Lᵢⱼ = φ^(i − j)·√(1 − φ²), where φ = exp(−1/ℓ),
 * and Lᵢ₀ = φⁱ. Throws a `SolverFailure` unless the factoriser finds it.
 */
export function checkKnownAnswer(factoriser: Factoriser): void {
  const size = KNOWN_ANSWER_SIZE;
  const problem = trialProblem('matern12', size);
  const analysis = tabulate(size, (row, column) => Number(row === column));
  const lengthScales = trialLengthScales(factoriser.batchSize);
  factoriser.factor({ ...problem, analysis }, lengthScales).forEach((factor, index) => {
    const decay = Math.exp(-1 / lengthScales[index]);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column <= row; column++) {
        const known = decay ** (row - column) * (column === 0 ? 1 : Math.sqrt(1 - decay * decay));
        const found = factor[rowStart(row) + 2 * column];
        if (Math.abs(found - known) <= KNOWN_ANSWER_TOLERANCE) continue;
        throw new SolverFailure(`Found ${found} where the answer is ${known}`, 'imprecise');
      }
    }
  });
}
