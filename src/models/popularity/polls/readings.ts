/** Polls as the likelihood sees them: log-odds with a Student-t error. */
import type { ApprovalPoll } from '../../../data/approval';
import type { Day } from '../../../data/day';
import { logistic } from '../../../math/logOdds';
import { log } from '../../../math/portable';
import type { Random } from '../../../math/random';
import { drawStudentT } from '../../../math/variates';
import { DEGREES_OF_FREEDOM, NON_SAMPLING_SD } from './outline';

/** Two polls of one house that share more of their days than this are taken to share respondents. */
const MAX_SHARED_DAYS = 0.25;

export const houseKey = ({ pollster, method }: Pick<ApprovalPoll, 'pollster' | 'method'>): string =>
  JSON.stringify([pollster, method]);

/**
 * Of a tracker's overlapping polls, keeps the latest, then the latest that does not overlap it,
 * and so on: each interview counts once.
 */
export function independentPolls(polls: readonly ApprovalPoll[]): ApprovalPoll[] {
  const coveredFrom = new Map<string, Day>();
  return polls
    .toReversed()
    .filter((poll) => {
      const house = houseKey(poll);
      const sharedDays = poll.date + 1 - (coveredFrom.get(house) ?? Infinity);
      if (sharedDays > MAX_SHARED_DAYS * (poll.date + 1 - poll.start)) return false;
      coveredFrom.set(house, poll.start);
      return true;
    })
    .reverse();
}

export const withOpinion = ({ approve, disapprove, sampleSize }: ApprovalPoll): number =>
  (approve + disapprove) * sampleSize;

/** Half a respondent on each side keeps a share of 0 or 1 finite. */
export const observedLogOdds = ({ approve, disapprove, sampleSize }: ApprovalPoll): number =>
  log((approve * sampleSize + 0.5) / (disapprove * sampleSize + 0.5));

/** The squared scale of a poll's error in log-odds, where `poll_noise` is 1. */
export function errorVariance(logOdds: number, respondents: number): number {
  const share = logistic(logOdds);
  return 1 / (respondents * share * (1 - share)) + NON_SAMPLING_SD ** 2;
}

/** The share that a poll reads where its house expects `logOdds`. */
export function drawReading(
  logOdds: number,
  respondents: number,
  noise: number,
  random: Random,
): number {
  const scale = noise * Math.sqrt(errorVariance(logOdds, respondents));
  return logistic(logOdds + scale * drawStudentT(DEGREES_OF_FREEDOM, random));
}
