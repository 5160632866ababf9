import type { Metric } from './metric';
import type { PhasePoint } from './phasePoint';
import type { Target } from './target';

/**
 * A two-stage splitting (Blanes, Casas and Sanz-Serna, 2014); b = 1/4 would be two leapfrog half
 * steps. On a standard normal the energy error of a step h vanishes where
 * 2b²(½ − b)h² + 4b² − 6b + 1 = 0, which puts b near 0.2 for the longest step that we take.
 */
const OUTER_KICK = 0.2;
export const GRADIENTS_PER_STEP = 2;

/** One step from `from` to `to`, backward in time when `stepSize` is negative. */
export function integrate(
  target: Target,
  metric: Metric,
  from: PhasePoint,
  to: PhasePoint,
  stepSize: number,
): void {
  const outer = OUTER_KICK * stepSize;
  metric.kickAndDrift(from, to, outer, stepSize / 2);
  if (!Number.isFinite(target.logDensity(to.position, to.gradient))) {
    to.energy = Infinity;
    return;
  }
  metric.kickAndDrift(to, to, stepSize - 2 * outer, stepSize / 2);
  to.logDensity = target.logDensity(to.position, to.gradient);
  metric.kick(to, outer);

  const { momentum, momentumSum } = to;
  const previousSum = from.momentumSum;
  const crossed = stepSize > 0 ? momentum : from.momentum;
  const sign = Math.sign(stepSize);
  let squaredSpeed = 0;
  for (let index = 0; index < momentum.length; index++) {
    squaredSpeed += momentum[index] * momentum[index];
    momentumSum[index] = previousSum[index] + sign * crossed[index];
  }
  to.energy = 0.5 * squaredSpeed - to.logDensity;
}
