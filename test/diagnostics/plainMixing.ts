/** The plain twin of SplitChains: the paper's formulas, with no care for speed. */
import erfcinv from '@stdlib/math-base-special-erfcinv';
import { mean, quantiles, sum, variance } from '../../src/math/statistics';

type Chains = number[][];

function split(chains: Chains): Chains {
  const half = Math.floor(chains[0].length / 2);
  return chains.flatMap((chain) => [chain.slice(0, half), chain.slice(-half)]);
}

const mapDraws = (chains: Chains, change: (value: number) => number) =>
  chains.map((chain) => chain.map(change));

function normalScores(chains: Chains): Chains {
  const sorted = chains.flat().sort((a, b) => a - b);
  return mapDraws(chains, (value) => {
    const rank = (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2 + 1;
    return -Math.SQRT2 * erfcinv((2 * (rank - 3 / 8)) / (sorted.length + 1 / 4));
  });
}

function variances(chains: Chains) {
  const { length } = chains[0];
  const within = mean(chains.map(variance));
  return { within, pooled: (within * (length - 1)) / length + variance(chains.map(mean)) };
}

function rHat(chains: Chains) {
  const { within, pooled } = variances(chains);
  return Math.sqrt(pooled / within);
}

function ess(chains: Chains) {
  const { length } = chains[0];
  const size = chains.length * length;
  const { within, pooled } = variances(chains);
  if (pooled === 0) return size;
  const correlations = chains[0].map((_, lag) => {
    const covariances = chains.map((chain) => {
      const centre = mean(chain);
      return sum(chain.slice(lag).map((x, at) => (x - centre) * (chain[at] - centre))) / length;
    });
    return lag === 0 ? 1 : 1 - (within - mean(covariances)) / pooled;
  });
  const pair = (lag: number) => correlations[lag] + correlations[lag + 1];
  const pairs: number[] = [];
  let lag = 0;
  for (; lag + 4 < length && pair(lag) > 0; lag += 2) pairs.push(Math.min(pair(lag), ...pairs));
  const last = pair(lag) >= 0 ? correlations[lag] : Math.max(0, correlations[lag]);
  return size / Math.max(2 * sum(pairs) - 1 + last, 1 / Math.log10(size));
}

export function plainMixing(chains: Chains) {
  const halves = split(chains);
  const sorted = halves.flat().sort((a, b) => a - b);
  const median = (sorted[sorted.length / 2 - 1] + sorted[sorted.length / 2]) / 2;
  const folded = mapDraws(halves, (value) => Math.abs(value - median));
  const tails = quantiles(chains.flat(), [0.05, 0.95]).map((quantile) =>
    ess(mapDraws(halves, (value) => Number(value <= quantile))),
  );
  return {
    rHat: Math.max(rHat(normalScores(halves)), rHat(normalScores(folded))),
    essBulk: ess(normalScores(halves)),
    essTail: Math.min(...tails),
  };
}
