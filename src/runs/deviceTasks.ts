/** Timing the solvers where fits run: in a worker. */
import { describeFault } from '../gp/choice';
import { denseFactoriser } from '../gp/dense/solver';
import { SolverFailure, type SolverName } from '../gp/solver';
import { timeBanded, timeFactors } from '../gp/timing';
import type { Phrase } from '../text/phrase';
import { machine } from './solvers';

export interface Trial {
  solver: SolverName;
  size: number;
  /** Length scales factored together. */
  count: number;
}

/** `milliseconds` is for the whole batch; `renderer` names the GPU. */
export type Timing = { milliseconds: number; renderer?: string } | { fault: Phrase };

export async function timeSolver({ solver, size, count }: Trial): Promise<Timing> {
  if (solver === 'banded') return { milliseconds: timeBanded(size, count, machine.now) };
  try {
    const gpu = solver === 'webgl' ? await machine.openGpu() : undefined;
    const factoriser = gpu?.factoriser ?? denseFactoriser;
    const milliseconds = timeFactors(factoriser, 'matern52', size, count, machine.now);
    return { milliseconds, renderer: gpu?.renderer };
  } catch (error) {
    if (!(error instanceof SolverFailure)) throw error;
    return { fault: describeFault(error.fault) };
  }
}
