import { bandedSolver } from '../gp/banded/solver';
import { SolverFailure, type Solver, type SolverName } from '../gp/solver';
import type { Design } from '../models/model';
import type { SolverChoice } from './record';

export async function loadSolver(name: SolverName): Promise<Solver> {
  if (name === 'banded') return bandedSolver;
  throw new SolverFailure(`There is no ${name} solver in this thread`);
}

/** Decided once for a run, in one of its workers. */
export async function chooseSolver(design: Design): Promise<SolverChoice> {
  const wish = design.gp?.solver ?? 'auto';
  return {
    name: wish === 'auto' ? 'banded' : wish,
    reason: {
      en: 'The kernel has an exact banded form.',
      fr: 'Le noyau a une forme bande exacte.',
    },
    fellBack: false,
  };
}
