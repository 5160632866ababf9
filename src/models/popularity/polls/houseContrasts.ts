/**
 * A normal approximation of the house effects' posterior that needs no curve: polls close in time
 * are compared with one another. It sets coordinates only, so it may be rough.
 */
import { groups, range, sort } from 'd3-array';
import { DAYS_PER_MONTH } from '../../../data/day';
import { EnvelopeMatrix } from './envelope';
import type { PollsInputs } from './inputs';
import { markovPrecision } from './markov';

/** Polls are compared within blocks of one leader that last at least this long and hold this many. */
const BLOCK_DAYS = 28;
const BLOCK_POLLS = 5;
/** Typical variance, in log-odds, that approval gains in a month. */
const WANDER_PER_MONTH = 0.008;
/** The houses with fewer polls than these are taken as independent, which bounds the envelope. */
const MAX_COUPLED_HOUSES = 16;
const LONG_LIVED_KNOTS = 6;

function cutIntoBlocks({ readings: { polls, node }, nodes, steps }: PollsInputs): number[][] {
  const leaderOf = (poll: number): number => steps[nodes[node[poll]]].leader;
  const blocks: number[][] = [];
  polls.forEach(({ date }, poll) => {
    const block = blocks.at(-1);
    const joins =
      block &&
      leaderOf(block[0]) === leaderOf(poll) &&
      (block.length < BLOCK_POLLS || date - polls[block[0]].date < BLOCK_DAYS);
    if (joins) block.push(poll);
    else blocks.push([poll]);
  });
  return blocks;
}

export class HouseContrasts {
  /** Each knot's row in the matrix: coupled knots come in date order, which keeps it narrow. */
  private readonly rows: Int32Array;
  private readonly firstColumns: Int32Array;
  private readonly blocks: number[][];
  /** Per row; rows of different groups are taken as independent. */
  private readonly groups: Int32Array;
  private readonly scratch: Float64Array;
  private matrix: EnvelopeMatrix;

  constructor(private readonly inputs: PollsInputs) {
    const { list, days, correlations } = inputs.houses;
    const groupOfKnot = new Int32Array(days.length);
    sort(list, (house) => -house.pollCount).forEach(({ firstKnot, endKnot }, rank) =>
      groupOfKnot.fill(rank < MAX_COUPLED_HOUSES ? 0 : rank, firstKnot, endKnot),
    );
    const order = sort(
      range(days.length),
      (knot) => groupOfKnot[knot],
      (knot) => days[knot],
    );
    this.groups = Int32Array.from(order, (knot) => groupOfKnot[knot]);
    this.rows = new Int32Array(days.length);
    order.forEach((knot, row) => (this.rows[knot] = row));
    this.firstColumns = Int32Array.from(
      order,
      (knot) => this.rows[correlations[knot] > 0 ? knot - 1 : knot],
    );
    this.blocks = cutIntoBlocks(inputs);
    for (const block of this.blocks) {
      const touched = block.flatMap((poll) => this.loadings(poll).map(([row]) => row));
      for (const rows of this.byGroup(touched))
        for (const row of rows) this.firstColumns[row] = Math.min(this.firstColumns[row], rows[0]);
    }
    this.scratch = new Float64Array(days.length);
    this.matrix = new EnvelopeMatrix(this.firstColumns);
  }

  /**
   * Factors the precision L·Lᵀ. Returns Newton's step from effects that leave the polls these
   * `gaps`, and where the log prior has this gradient.
   */
  step(
    gaps: Float64Array,
    precisions: Float64Array,
    priorGradient: Float64Array,
    leanSd: number,
    driftSd: number,
  ): Float64Array {
    const { rows, scratch } = this;
    const { polls } = this.inputs.readings;
    const matrix = (this.matrix = new EnvelopeMatrix(this.firstColumns));
    this.addPrior(leanSd, driftSd);
    rows.forEach((row, knot) => (scratch[row] = priorGradient[knot]));
    for (const block of this.blocks) {
      const months = (polls[block[block.length - 1]].date - polls[block[0]].date) / DAYS_PER_MONTH;
      // A random walk's variance about its own mean is a sixth of what it gains.
      const weights = block.map(
        (poll) => 1 / (1 / precisions[poll] + (WANDER_PER_MONTH * months) / 6),
      );
      const total = weights.reduce((sum, weight) => sum + weight);
      const level = block.reduce((sum, poll, at) => sum + weights[at] * gaps[poll], 0) / total;
      const sums = new Map<number, number>();
      block.forEach((poll, at) => {
        const loadings = this.loadings(poll);
        for (const [row, loading] of loadings) {
          const weight = weights[at] * loading;
          sums.set(row, (sums.get(row) ?? 0) + weight);
          scratch[row] += weight * (gaps[poll] - level);
          for (const [column, other] of loadings) matrix.add(row, column, weight * other);
        }
      });
      for (const group of this.byGroup(sums.keys())) {
        const groupSums = group.map((row) => sums.get(row) ?? 0);
        group.forEach((row, at) => {
          for (let before = 0; before <= at; before++)
            matrix.add(row, group[before], (-groupSums[at] * groupSums[before]) / total);
        });
      }
    }
    matrix.factor();
    matrix.solveLower(scratch);
    const step = new Float64Array(rows.length);
    this.colour(scratch, step);
    return step;
  }

  /** effects ← L⁻ᵀ·white */
  colour(white: Float64Array, effects: Float64Array): void {
    const { rows, scratch } = this;
    scratch.set(white);
    this.matrix.solveLowerTransposed(scratch);
    for (let knot = 0; knot < rows.length; knot++) effects[knot] = scratch[rows[knot]];
  }

  /** The transpose of `colour`. */
  pullBack(effectGradient: Float64Array, whiteGradient: Float64Array): void {
    const { rows } = this;
    for (let knot = 0; knot < rows.length; knot++) whiteGradient[rows[knot]] = effectGradient[knot];
    this.matrix.solveLower(whiteGradient);
  }

  /**
   * Lean plus drift, as one Markov process with their variance and their neighbours' covariance.
   * That would let a long-lived house wander too freely, so its lean counts for less.
   */
  private addPrior(leanSd: number, driftSd: number): void {
    const { rows, matrix } = this;
    const { list, correlations } = this.inputs.houses;
    for (const { firstKnot, endKnot } of list) {
      const leanVariance = leanSd ** 2 / (1 + ((endKnot - firstKnot) / LONG_LIVED_KNOTS) ** 2);
      const variance = leanVariance + driftSd ** 2;
      const { diagonal, beside } = markovPrecision(
        correlations
          .subarray(firstKnot, endKnot)
          .map((drift) => drift && (leanVariance + drift * driftSd ** 2) / variance),
      );
      rows.subarray(firstKnot, endKnot).forEach((row, at) => {
        matrix.add(row, row, diagonal[at] / variance);
        if (at > 0) matrix.add(row, rows[firstKnot + at - 1], beside[at] / variance);
      });
    }
  }

  /** The rows that a poll reads, with their shares. */
  private loadings(poll: number): [row: number, share: number][] {
    const { houseKnot, houseShare } = this.inputs.readings;
    const share = houseShare[poll];
    const loadings: [number, number][] = [[this.rows[houseKnot[poll]], 1 - share]];
    if (share > 0) loadings.push([this.rows[houseKnot[poll] + 1], share]);
    return loadings;
  }

  /** Distinct rows in rising order, split by group. */
  private byGroup(rows: Iterable<number>): number[][] {
    return groups(sort(new Set(rows)), (row) => this.groups[row]).map(([, own]) => own);
  }
}
