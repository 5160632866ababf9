import { exp, log } from './portable';
import type { Random } from './random';
import { drawGamma } from './variates';
import { logGamma } from './special';

export type Prior =
  | { family: 'normal'; mean: number; sd: number }
  | { family: 'half-normal'; sd: number }
  | { family: 'log-normal'; median: number; logSd: number }
  | { family: 'gamma'; shape: number; rate: number }
  | { family: 'exponential'; mean: number };

const LOG_ROOT_TWO_PI = 0.5 * log(2 * Math.PI);

export const isPositive = (prior: Prior): boolean => prior.family !== 'normal';

/** The sampler moves positive parameters on the log scale. */
export const constrain = (prior: Prior, free: number): number =>
  isPositive(prior) ? exp(free) : free;

export const unconstrain = (prior: Prior, value: number): number =>
  isPositive(prior) ? log(value) : value;

/**
 * Log density of `position[index]` on the sampler's scale, Jacobian included, up to a constant.
 * Adds its derivative to `gradient[index]`.
 */
export function addPrior(
  prior: Prior,
  position: Float64Array,
  gradient: Float64Array,
  index: number,
): number {
  const free = position[index];
  switch (prior.family) {
    case 'normal': {
      const score = (free - prior.mean) / prior.sd;
      gradient[index] -= score / prior.sd;
      return -0.5 * score * score;
    }
    case 'log-normal': {
      const score = (free - log(prior.median)) / prior.logSd;
      gradient[index] -= score / prior.logSd;
      return -0.5 * score * score;
    }
    case 'half-normal': {
      const squared = (exp(free) / prior.sd) ** 2;
      gradient[index] += 1 - squared;
      return free - 0.5 * squared;
    }
    case 'gamma': {
      const scaled = prior.rate * exp(free);
      gradient[index] += prior.shape - scaled;
      return prior.shape * free - scaled;
    }
    case 'exponential': {
      const scaled = exp(free) / prior.mean;
      gradient[index] += 1 - scaled;
      return free - scaled;
    }
  }
}

function logNormaliser(prior: Prior): number {
  switch (prior.family) {
    case 'normal':
      return -log(prior.sd) - LOG_ROOT_TWO_PI;
    case 'log-normal':
      return -log(prior.logSd) - LOG_ROOT_TWO_PI;
    case 'half-normal':
      return log(2 / prior.sd) - LOG_ROOT_TWO_PI;
    case 'gamma':
      return prior.shape * log(prior.rate) - logGamma(prior.shape);
    case 'exponential':
      return -log(prior.mean);
  }
}

/** Normalised density on the parameter's own scale. */
export function priorDensity(prior: Prior, value: number): number {
  if (isPositive(prior) && value <= 0) return 0;
  const free = Float64Array.of(unconstrain(prior, value));
  const density = exp(addPrior(prior, free, new Float64Array(1), 0) + logNormaliser(prior));
  return isPositive(prior) ? density / value : density;
}

export function drawPrior(prior: Prior, random: Random): number {
  switch (prior.family) {
    case 'normal':
      return prior.mean + prior.sd * random.normal();
    case 'log-normal':
      return prior.median * exp(prior.logSd * random.normal());
    case 'half-normal':
      return prior.sd * Math.abs(random.normal());
    case 'gamma':
      return drawGamma(prior.shape, random) / prior.rate;
    case 'exponential':
      return -prior.mean * log(random.uniform());
  }
}
