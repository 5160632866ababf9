import { verdictOn, type Verdict } from '../../diagnostics/verdict';
import type { Run } from '../../runs/record';

/** Null unless the run sampled to its end. */
export function verdictOf({ status, convergence, request }: Run): Verdict | null {
  const ended = status === 'converged' || status === 'unconverged';
  return ended && convergence ? verdictOn(convergence, request.sampling) : null;
}
