export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

export const mean = (values: ArrayLike<number>): number => sum(values) / values.length;

/** With Bessel's correction. */
export function variance(values: ArrayLike<number>): number {
  const centre = mean(values);
  let squares = 0;
  for (let index = 0; index < values.length; index++) squares += (values[index] - centre) ** 2;
  return squares / (values.length - 1);
}

export const standardDeviation = (values: ArrayLike<number>): number => Math.sqrt(variance(values));

/** Linear between order statistics, as in NumPy and R. */
export function quantileOfSorted(sorted: ArrayLike<number>, probability: number): number {
  const rank = (sorted.length - 1) * probability;
  const below = Math.floor(rank);
  return sorted[below] + (rank - below) * (sorted[Math.ceil(rank)] - sorted[below]);
}

export function quantiles(values: ArrayLike<number>, probabilities: readonly number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  return probabilities.map((probability) => quantileOfSorted(sorted, probability));
}

export interface Interval {
  median: number;
  lower: number;
  upper: number;
}

/** The median, and the equal-tailed interval that holds `mass`. */
export function centralInterval(values: ArrayLike<number>, mass = 0.8): Interval {
  const [lower, median, upper] = quantiles(values, [(1 - mass) / 2, 0.5, (1 + mass) / 2]);
  return { median, lower, upper };
}
