import type { Metric } from './metric';
import type { PhasePoint } from './phasePoint';
import type { Target } from './target';

/**
 * The two-stage splitting of Blanes, Casas and Sanz-Serna (2014). With 1/4 it would be two leapfrog
 * half steps; this weight gives a far smaller energy error on a well-scaled target.
 */
const OUTER_KICK = 0.211781;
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
