/** What polls would read, and how likely those that were taken are, from a fit's draws. */
import type { ApprovalPoll } from '../../../data/approval';
import { toIso } from '../../../data/day';
import { logistic, logit } from '../../../math/logOdds';
import { log, log1p } from '../../../math/portable';
import { drawPrior } from '../../../math/priors';
import type { Random } from '../../../math/random';
import { mean } from '../../../math/statistics';
import { drawCount, pooled, type Draws } from '../../../sampler/draws';
import type { Observations } from '../../model';
import { opinionShare } from '../selection';
import { approvalAt, stepOf, type Timeline } from '../steps';
import type { PlannedPoll } from '../types';
import { driftCorrelation, driftSdOf, locate } from './houses';
import type { PollsInputs } from './inputs';
import { DEGREES_OF_FREEDOM, HOUSE_DRIFT, HOUSE_SD } from './outline';
import { drawReading, houseKey, withOpinion } from './readings';
import { logGamma } from '../../../math/special';

const LOG_STUDENT_NORMALISER =
  logGamma((DEGREES_OF_FREEDOM + 1) / 2) -
  logGamma(DEGREES_OF_FREEDOM / 2) -
  0.5 * log(Math.PI * DEGREES_OF_FREEDOM);

const combinedSd = (leanSd: number, driftSd: number): number =>
  Math.sqrt(leanSd ** 2 + driftSd ** 2);

function effectBetweenKnots(draws: Draws, knot: number, share: number): Float64Array {
  const effects = pooled(draws, 'house_path', knot);
  if (share === 0) return effects;
  const later = pooled(draws, 'house_path', knot + 1);
  return effects.map((effect, draw) => effect + share * (later[draw] - effect));
}

/** Null where the one house of the data is the average pollster. */
function drawHouseEffects(
  { houses, priors }: PollsInputs,
  draws: Draws,
  poll: PlannedPoll,
  random: Random,
): Float64Array | null {
  const index = houses.indexByKey.get(houseKey(poll));
  if (houses.list.length === 1) {
    if (index !== undefined) return null;
    // Nothing was learnt about how houses differ, so the priors speak.
    return Float64Array.from({ length: drawCount(draws) }, () => {
      const sd = combinedSd(
        drawPrior(priors[HOUSE_SD], random),
        driftSdOf(drawPrior(priors[HOUSE_DRIFT], random)),
      );
      return sd * random.normal();
    });
  }
  const driftSds = pooled(draws, 'house_drift').map(driftSdOf);
  if (index === undefined) {
    return pooled(draws, 'house_sd').map(
      (leanSd, draw) => combinedSd(leanSd, driftSds[draw]) * random.normal(),
    );
  }
  const house = houses.list[index];
  const { knot, share } = locate(house, poll.date);
  const effects = effectBetweenKnots(draws, knot, share);
  const daysOutside = Math.max(house.firstDay - poll.date, poll.date - house.lastDay);
  if (daysOutside <= 0) return effects;
  const kept = driftCorrelation(daysOutside);
  const renewed = Math.sqrt(1 - kept * kept);
  return pooled(draws, 'house_lasting', index).map(
    (lean, draw) =>
      lean + kept * (effects[draw] - lean) + renewed * driftSds[draw] * random.normal(),
  );
}

function drawReadings(
  draws: Draws,
  logOdds: Float64Array,
  respondents: number,
  random: Random,
): Float64Array {
  const noises = pooled(draws, 'poll_noise');
  return logOdds.map((value, draw) => drawReading(value, respondents, noises[draw], random));
}

const expectedLogOdds = (approval: Float64Array, effects: Float64Array | null): Float64Array =>
  approval.map((share, draw) => logit(share) + (effects?.[draw] ?? 0));

export function pollPredictor(
  inputs: PollsInputs,
  timeline: Timeline,
): (draws: Draws, poll: PlannedPoll, random: Random) => Float64Array {
  const opinionRate = mean(inputs.readings.polls.map((poll) => poll.approve + poll.disapprove));
  return (draws, poll, random) => {
    const logOdds = expectedLogOdds(
      approvalAt(timeline, draws, stepOf(timeline, poll.date)),
      drawHouseEffects(inputs, draws, poll, random),
    );
    return drawReadings(draws, logOdds, opinionRate * poll.sampleSize, random);
  };
}

const describe = ({ date, pollster }: ApprovalPoll): string => `${toIso(date)} ${pollster}`.trim();

export function pollObservations({ readings, nodes, houses }: PollsInputs): Observations {
  const expected = (draws: Draws, item: number): Float64Array =>
    expectedLogOdds(
      pooled(draws, 'p', nodes[readings.node[item]]),
      houses.list.length > 1
        ? effectBetweenKnots(draws, readings.houseKnot[item], readings.houseShare[item])
        : null,
    );
  return {
    items: readings.polls.map((poll) => ({
      id: [poll.date, houseKey(poll), poll.approve, poll.disapprove, poll.sampleSize].join(' '),
      label: describe(poll),
      share: opinionShare(poll),
    })),
    logLikelihood(draws, item) {
      const observed = readings.logOdds[item];
      const share = logistic(observed);
      const root = Math.sqrt(readings.precisions[item]);
      const constant = LOG_STUDENT_NORMALISER + log(root / (share * (1 - share)));
      const noises = pooled(draws, 'poll_noise');
      return expected(draws, item).map((logOdds, draw) => {
        const score = ((observed - logOdds) * root) / noises[draw];
        const tail = log1p((score * score) / DEGREES_OF_FREEDOM);
        return constant - log(noises[draw]) - 0.5 * (DEGREES_OF_FREEDOM + 1) * tail;
      });
    },
    replicate: (draws, item, random) =>
      drawReadings(draws, expected(draws, item), withOpinion(readings.polls[item]), random),
  };
}
