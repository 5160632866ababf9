/** Scores of a forecast against what happened. Lower is better. */

/**
 * Continuous ranked probability score, E|X − y| − ½·E|X − X′|, in the outcome's unit. With the
 * n draws sorted and i counted from 0, the second term is Σ (2i + 1 − n)·xᵢ / n².
 */
export function crps(draws: ArrayLike<number>, outcome: number): number {
  const sorted = Float64Array.from(draws).sort();
  const count = sorted.length;
  let total = 0;
  for (let index = 0; index < count; index++) {
    const error = sorted[index] - outcome;
    total += Math.abs(error) - ((2 * index + 1 - count) * error) / count;
  }
  return total / count;
}
