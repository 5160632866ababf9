import { log, power } from './portable';
import type { Random } from './random';

/** Gamma with rate 1 (Marsaglia and Tsang, 2000). */
export function drawGamma(shape: number, random: Random): number {
  if (shape < 1) return drawGamma(shape + 1, random) * power(random.uniform(), 1 / shape);
  const shifted = shape - 1 / 3;
  const spread = 1 / Math.sqrt(9 * shifted);
  for (;;) {
    const normal = random.normal();
    const root = 1 + spread * normal;
    const cube = root * root * root;
    if (cube <= 0) continue;
    const logAcceptance = 0.5 * normal * normal + shifted * (1 - cube + log(cube));
    if (log(random.uniform()) < logAcceptance) return shifted * cube;
  }
}

export function drawBeta(alpha: number, beta: number, random: Random): number {
  const first = drawGamma(alpha, random);
  return first / (first + drawGamma(beta, random));
}

export function drawStudentT(degreesOfFreedom: number, random: Random): number {
  return (
    random.normal() * Math.sqrt(degreesOfFreedom / (2 * drawGamma(degreesOfFreedom / 2, random)))
  );
}

/** Exact, in O(log trials): the median of the trials' uniforms is a beta variate. */
export function drawBinomial(trials: number, probability: number, random: Random): number {
  if (trials > 16) {
    const rank = Math.ceil(trials / 2);
    const median = drawBeta(rank, trials + 1 - rank, random);
    return median < probability
      ? rank + drawBinomial(trials - rank, (probability - median) / (1 - median), random)
      : drawBinomial(rank - 1, probability / median, random);
  }
  let successes = 0;
  for (let trial = 0; trial < trials; trial++) if (random.uniform() < probability) successes++;
  return successes;
}
