/** LOO-PIT: where each observation falls in its own forecast. A calibrated model spreads them evenly. */
import betainc from '@stdlib/math-base-special-betainc';
import { HDI_MASS } from './summary';

export interface PitPoint {
  level: number;
  /** The share of values at or below `level`, minus `level`. */
  excess: number;
  /** Where the excess of uniform values lies, at this one level, with probability `HDI_MASS`. */
  lower: number;
  upper: number;
}

const MOST_STEPS = 100;
const BISECTIONS = 36;

/**
 * The weight of the replicates below the observation, plus `tieShare` of those equal to it. With
 * a uniform `tieShare` the result is uniform for counts too.
 */
export function probabilityIntegral(
  replicates: Float64Array,
  weights: Float64Array,
  observed: number,
  tieShare: number,
): number {
  let below = 0;
  for (let draw = 0; draw < replicates.length; draw++) {
    if (replicates[draw] === observed) below += tieShare * weights[draw];
    else below += +(replicates[draw] < observed) * weights[draw];
  }
  return Math.min(1, below);
}

function betaQuantile(probability: number, alpha: number, beta: number): number {
  let quantile = 0.5;
  for (let step = 0, stride = 0.25; step < BISECTIONS; step++, stride /= 2) {
    quantile += betainc(quantile, alpha, beta, true, false) < probability ? stride : -stride;
  }
  return quantile;
}

/** The empirical distribution's distance from uniform, with ArviZ's envelope. */
export function pitCurve(values: Float64Array): PitPoint[] {
  const sorted = values.toSorted();
  const count = sorted.length;
  const steps = Math.min(MOST_STEPS, count);
  let atOrBelow = 0;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const rank = Math.round((step * count) / steps);
    const level = rank / count;
    while (sorted[atOrBelow] <= level) atOrBelow++;
    const [lower, upper] = [(1 - HDI_MASS) / 2, (1 + HDI_MASS) / 2].map(
      (probability) => betaQuantile(probability, rank + 1, count - rank + 1) - level,
    );
    return { level, excess: atOrBelow / count - level, lower, upper };
  });
}
