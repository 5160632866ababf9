/** Prior–data conflict: have the data pushed a parameter further than its prior could expect? */
import erfc from '@stdlib/math-base-special-erfc';
import gammainc from '@stdlib/math-base-special-gammainc';
import { normalQuantile } from '../math/normal';
import type { Prior } from '../math/priors';
import { mean, variance } from '../math/statistics';

/** Three standard deviations: a prior that is right raises a false alarm once in 370. */
const CONFLICT_SCORE = 3;
/** Below this, the variance that the data removed is mostly Monte Carlo noise. */
const LEAST_VARIANCE_REMOVED = 0.25;
const SMALLEST_TAIL = 1e-300;

/** Φ⁻¹ of the probability below, through the smaller tail so that far values keep their precision. */
function scoreOfTails(below: number, above: number): number {
  const score = normalQuantile(Math.max(SMALLEST_TAIL, Math.min(below, above)));
  return below < above ? score : -score;
}

/** The value on a scale where its prior is a standard normal. */
export function priorScore(prior: Prior, value: number): number {
  switch (prior.family) {
    case 'normal':
      return (value - prior.mean) / prior.sd;
    case 'log-normal':
      return Math.log(value / prior.median) / prior.logSd;
    case 'half-normal': {
      const above = erfc(value / (prior.sd * Math.SQRT2));
      return scoreOfTails(1 - above, above);
    }
    case 'exponential':
      return scoreOfTails(-Math.expm1(-value / prior.mean), Math.exp(-value / prior.mean));
    case 'gamma': {
      const tail = (upper: boolean): number =>
        gammainc(prior.rate * value, prior.shape, true, upper);
      return scoreOfTails(tail(false), tail(true));
    }
  }
}

const peaksAtZero = (prior: Prior): boolean =>
  prior.family === 'gamma'
    ? prior.shape <= 1
    : prior.family === 'half-normal' || prior.family === 'exponential';

/**
 * On the prior's normal scale, data drawn from the prior leave a posterior of variance v whose mean
 * is Normal(0, 1 − v), by the law of total variance. This is the mean in those standard deviations.
 */
export function conflictScore(prior: Prior, posterior: Float64Array): number {
  const scores = posterior.map((value) => priorScore(prior, value));
  return mean(scores) / Math.sqrt(Math.max(LEAST_VARIANCE_REMOVED, 1 - variance(scores)));
}

/** A value near zero is no surprise to a prior that is densest there. */
export function isConflict(prior: Prior, score: number): boolean {
  return score > CONFLICT_SCORE || (score < -CONFLICT_SCORE && !peaksAtZero(prior));
}
