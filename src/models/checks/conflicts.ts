import { conflictScore, isConflict } from '../../diagnostics/conflict';
import { drawPrior } from '../../math/priors';
import { createRandom } from '../../math/random';
import { centralInterval, type Interval } from '../../math/statistics';
import { pooled } from '../../sampler/draws';
import type { Fit } from '../model';

const DRAWS = 4000;
const INTERVAL_MASS = 0.95;

export interface Conflict {
  name: string;
  /** In standard deviations; positive where the data pull the parameter above its prior. */
  score: number;
  /** Of the two central intervals. */
  mass: number;
  prior: Interval;
  posterior: Interval;
}

/** The parameters whose prior the data contradict, the gravest first. */
export function priorConflicts({ design, draws }: Fit): Conflict[] {
  const conflicts = Object.entries(design.priors).flatMap(([name, prior]) => {
    const values = pooled(draws, name, 0, DRAWS);
    const score = conflictScore(prior, values);
    if (!isConflict(prior, score)) return [];
    const random = createRandom(0);
    const expected = new Float64Array(DRAWS).map(() => drawPrior(prior, random));
    return {
      name,
      score,
      mass: INTERVAL_MASS,
      prior: centralInterval(expected, INTERVAL_MASS),
      posterior: centralInterval(values, INTERVAL_MASS),
    };
  });
  return conflicts.sort((a, b) => Math.abs(b.score) - Math.abs(a.score));
}
