/**
 * R-hat and effective sample sizes of one quantity, after Vehtari, Gelman, Simpson, Carpenter and
 * Bürkner (2021), with ArviZ's conventions. Each chain is split in two halves.
 */
import { normalQuantile } from '../math/normal';
import { quantileOfSorted, variance } from '../math/statistics';
import { autocovariance, eventAutocovariance, type Autocovariance } from './autocovariance';
import { Sorter } from './order';

export interface Mixing {
  rHat: number;
  essBulk: number;
  essTail: number;
}

const UNKNOWN: Mixing = { rHat: NaN, essBulk: NaN, essTail: NaN };
const FEWEST_DRAWS = 4;
const TAIL_MASS = 0.05;

/** Autocorrelations are summed in pairs while these stay positive and falling (Geyer, 1992). */
function effectiveSize(covariance: Autocovariance, means: Float64Array, length: number): number {
  const size = means.length * length;
  const spread = covariance(0);
  const within = (spread * length) / (length - 1);
  const pooled = spread + variance(means);
  if (pooled === 0) return size;

  let even = 1;
  let pair = even + 1 - (within - covariance(1)) / pooled;
  let smallestPair = Infinity;
  let time = -1;
  for (let lag = 2; lag < length - 2 && pair > 0; lag += 2) {
    smallestPair = Math.min(smallestPair, pair);
    time += 2 * smallestPair;
    even = 1 - (within - covariance(lag)) / pooled;
    pair = even + 1 - (within - covariance(lag + 1)) / pooled;
  }
  if (even > 0 || pair >= 0) time += even;
  return size / Math.max(time, 1 / Math.log10(size));
}

/** Φ⁻¹((rank − 3/8) / (size + 1/4)), at index first + last for ties from place first to place last. */
function normalScoreTable(size: number): Float64Array {
  const table = new Float64Array(Math.max(0, 2 * size - 1));
  for (let index = 0; index < size; index++) {
    table[index] = normalQuantile((index / 2 + 5 / 8) / (size + 1 / 4));
    table[table.length - 1 - index] = -table[index];
  }
  return table;
}

/** Buffers for quantities of one shape, so that thousands of them allocate next to nothing. */
class SplitChains {
  /** Draws per half-chain. */
  private readonly length: number;
  /** The half-chains end to end, then the middle draws of odd chains, which only quantiles use. */
  private readonly values: Float64Array;
  private readonly sorter: Sorter;
  private readonly normalScores: Float64Array;
  private readonly series: Float64Array;
  private readonly means: Float64Array;
  private readonly order: Int32Array;
  private readonly ordered: Float64Array;

  constructor(
    private readonly chainCount: number,
    private readonly drawsPerChain: number,
  ) {
    this.length = drawsPerChain >> 1;
    const size = 2 * chainCount * this.length;
    this.values = new Float64Array(chainCount * drawsPerChain);
    this.sorter = new Sorter(this.values.length);
    this.normalScores = normalScoreTable(size);
    this.series = new Float64Array(size);
    this.means = new Float64Array(2 * chainCount);
    this.order = new Int32Array(size);
    this.ordered = new Float64Array(size);
  }

  /** Takes a quantity's draws, chain after chain. */
  load(pooled: Float64Array): void {
    const { values, length, drawsPerChain } = this;
    for (let chain = 0; chain < this.chainCount; chain++) {
      const start = chain * drawsPerChain;
      const end = start + drawsPerChain;
      values.set(pooled.subarray(start, start + length), 2 * chain * length);
      values.set(pooled.subarray(end - length, end), (2 * chain + 1) * length);
      if (drawsPerChain % 2) values[this.series.length + chain] = pooled[start + length];
    }
  }

  /** All the draws in rising order, once `mixing` has given numbers. */
  get sorted(): Float64Array {
    return this.sorter.sorted;
  }

  /** NaN with under four draws a chain or a draw that is not finite; R-hat also with one chain. */
  mixing(): Mixing {
    const { sorter, means, length } = this;
    if (this.drawsPerChain < FEWEST_DRAWS || !sorter.sort(this.values)) return UNKNOWN;
    const essTail = Math.min(this.tailEss(TAIL_MASS), this.tailEss(1 - TAIL_MASS));

    const { order, sorted } = this.withoutMiddleDraws();
    this.scoreRanks(order, sorted);
    const bulkRHat = this.centreAndCompare();
    const essBulk = effectiveSize(autocovariance(this.series, length), means, length);

    this.fold(order, sorted);
    this.scoreRanks(this.order, this.ordered);
    // A quantity with two equally frequent values folds to a constant, which says nothing.
    const rHat = Math.max(bulkRHat, this.centreAndCompare() || 0);
    return { rHat: this.chainCount > 1 ? rHat : NaN, essBulk, essTail };
  }

  /** Effective draws for the mean; with a `centre`, for the mean squared distance from it. */
  essOfMean(centre?: number): number {
    const { series, values, length } = this;
    if (this.drawsPerChain < FEWEST_DRAWS) return NaN;
    if (centre === undefined) series.set(values.subarray(0, series.length));
    else for (let at = 0; at < series.length; at++) series[at] = (values[at] - centre) ** 2;
    this.centreAndCompare();
    return effectiveSize(autocovariance(series, length), this.means, length);
  }

  /** Of the indicator of lying at or below a quantile. Its rarer value is taken as the event. */
  private tailEss(probability: number): number {
    const { series: flags, means, length, order: events } = this;
    const { order, sorted } = this.sorter;
    const quantile = quantileOfSorted(sorted, probability);
    let atOrBelow = Math.floor((sorted.length - 1) * probability);
    while (atOrBelow < sorted.length && sorted[atOrBelow] <= quantile) atOrBelow++;
    const rare =
      2 * atOrBelow < sorted.length ? order.subarray(0, atOrBelow) : order.subarray(atOrBelow);

    flags.fill(0);
    means.fill(0);
    let count = 0;
    for (let place = 0; place < rare.length; place++) {
      const index = rare[place];
      if (index >= flags.length) continue;
      events[count++] = index;
      flags[index] = 1;
      means[(index / length) | 0]++;
    }
    for (let half = 0; half < means.length; half++) means[half] /= length;
    return effectiveSize(
      eventAutocovariance(flags, events.subarray(0, count), means),
      means,
      length,
    );
  }

  private withoutMiddleDraws(): { order: Int32Array; sorted: Float64Array } {
    if (this.drawsPerChain % 2 === 0) return this.sorter;
    const { order, sorted } = this.sorter;
    const size = this.series.length;
    return {
      order: order.filter((index) => index < size),
      sorted: sorted.filter((_, place) => order[place] < size),
    };
  }

  /** Writes each draw's normal score to `series`. Ties share their mean rank. */
  private scoreRanks(order: Int32Array, sorted: Float64Array): void {
    const { series, normalScores } = this;
    const size = series.length;
    for (let first = 0; first < size;) {
      let last = first;
      while (last + 1 < size && sorted[last + 1] === sorted[first]) last++;
      const score = normalScores[first + last];
      for (; first <= last; first++) series[order[first]] = score;
    }
  }

  /** Orders the draws by distance from the median, merging inwards from both ends of their order. */
  private fold(order: Int32Array, sorted: Float64Array): void {
    const { order: foldedOrder, ordered: distances } = this;
    const size = sorted.length;
    const median = (sorted[size / 2 - 1] + sorted[size / 2]) / 2;
    for (let place = size - 1, low = 0, high = size - 1; place >= 0; place--) {
      // Arithmetic in place of a branch that would be mispredicted half the time.
      const takesLow = +(median - sorted[low] > sorted[high] - median);
      const taken = high + ((low - high) & -takesLow);
      foldedOrder[place] = order[taken];
      distances[place] = Math.abs(sorted[taken] - median);
      low += takesLow;
      high -= 1 - takesLow;
    }
  }

  /** Moves each half-chain's mean from `series` to `means`, and returns the series' plain R-hat. */
  private centreAndCompare(): number {
    const { series, means, length } = this;
    let squares = 0;
    for (let half = 0; half < means.length; half++) {
      const start = half * length;
      const end = start + length;
      // Summing departures from the first draw keeps a stuck chain's variance at exactly zero.
      const origin = series[start];
      let departures = 0;
      for (let index = start; index < end; index++) departures += series[index] - origin;
      const centre = origin + departures / length;
      means[half] = centre;
      for (let index = start; index < end; index++) {
        const centred = series[index] - centre;
        series[index] = centred;
        squares += centred * centred;
      }
    }
    const within = squares / (means.length * (length - 1));
    return Math.sqrt(variance(means) / within + (length - 1) / length);
  }
}

let lastUsed: { shape: string; chains: SplitChains } | undefined;

/** The buffers for a shape. The last ones are kept, with their table of normal scores. */
export function splitChainsFor(chainCount: number, drawsPerChain: number): SplitChains {
  const shape = `${chainCount}×${drawsPerChain}`;
  if (lastUsed?.shape !== shape) {
    lastUsed = { shape, chains: new SplitChains(chainCount, drawsPerChain) };
  }
  return lastUsed.chains;
}
