/** The numbers behind the rank and energy plots. */
import { mean, variance } from '../math/statistics';
import { Sorter } from './order';

/**
 * For each chain, its draws in each of `bins` equal spans of the ranks among all chains. Ties share
 * their mean rank. Chains that agree have flat histograms.
 */
export function rankHistograms(chains: readonly Float64Array[], bins: number): number[][] {
  const pooled = Float64Array.from(chains.flatMap((chain) => [...chain]));
  const chainOf = chains.flatMap((chain, index) => new Array<number>(chain.length).fill(index));
  const counts = chains.map(() => new Array<number>(bins).fill(0));
  const sorter = new Sorter(pooled.length);
  if (!sorter.sort(pooled)) return counts;
  const { order, sorted } = sorter;
  for (let first = 0; first < sorted.length;) {
    let last = first;
    while (sorted[last + 1] === sorted[first]) last++;
    const bin = Math.floor((bins * (first + last + 1)) / (2 * sorted.length));
    for (; first <= last; first++) counts[chainOf[order[first]]][bin]++;
  }
  return counts;
}

export const successiveChanges = (values: Float64Array): Float64Array =>
  values.subarray(1).map((value, index) => value - values[index]);

/** Below this, fresh momenta move the energy too little for a chain to reach the tails. */
export const LEAST_BFMI = 0.3;

/** Bayesian fraction of missing information of one chain's energies (Betancourt, 2016). */
export const bfmi = (energies: Float64Array): number =>
  mean(successiveChanges(energies).map((change) => change * change)) / variance(energies);
