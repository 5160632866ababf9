import { bandedSolver } from './banded/solver';
import type { Factoriser } from './dense/factors';
import { trialLengthScales, trialProblem } from './dense/trial';
import { LOG_LENGTH_SCALE, type KernelName } from './solver';

/** In milliseconds. */
export type Clock = () => number;

/** Browsers round their clocks, to as much as a millisecond. */
const SHORTEST_SPAN = 50;
/** Beside a run this long, compiling counts for little. */
const LONG_RUN = 2000;

/** Milliseconds per call. The first round only compiles the shaders, or the script. */
function timeCalls(call: () => void, now: Clock): number {
  const round = (): number => {
    const start = now();
    for (let calls = 1; ; calls++) {
      call();
      const span = now() - start;
      if (span >= SHORTEST_SPAN) return span / calls;
    }
  };
  const cold = round();
  return cold > LONG_RUN ? cold : round();
}

/** Milliseconds for the covariances, factors and derivatives at `count` length scales. */
export function timeFactors(
  factoriser: Factoriser,
  kernel: KernelName,
  size: number,
  count: number,
  now: Clock,
): number {
  const problem = trialProblem(kernel, size);
  return timeCalls(() => factoriser.factor(problem, trialLengthScales(count)), now);
}

/** The same for the banded Matérn-5/2, which factors and differentiates as it whitens. */
export function timeBanded(size: number, count: number, now: Clock): number {
  const process = { kernel: 'matern52', period: size, segments: [size], futureSteps: 0 } as const;
  const whitener = bandedSolver.whitener(process, new Float64Array(size).fill(1));
  const [scalars, scalarGradient] = [0, 1].map(() => new Float64Array(3));
  const [residuals, path, residualGradient] = [0, 1, 2].map(() => new Float64Array(size));
  const white = new Float64Array(whitener.dimension).fill(1);
  const whiteGradient = white.slice();
  const lengthScales = trialLengthScales(count);
  return timeCalls(() => {
    for (const lengthScale of lengthScales) {
      scalars[LOG_LENGTH_SCALE] = Math.log(lengthScale);
      whitener.forward(scalars, residuals, white, path);
      whitener.backward(path, scalarGradient, residualGradient, whiteGradient);
    }
  }, now);
}
