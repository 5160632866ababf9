import { formatted } from '../text/format';
import type { Phrase } from '../text/phrase';
import type { ApprovalData } from './approval';

/** A predictor published this late, beyond its last period, is no cause for remark. */
const PUBLICATION_DELAY_DAYS = 92;

/** Says so when polls fall outside the predictor's span; null when none does. */
export function coverageNote({ polls, predictor }: ApprovalData): Phrase | null {
  if (!predictor?.points.length) return null;
  const { points } = predictor;
  const [first, last] = [points[0].date, points[points.length - 1].date];
  const period = last - (points.at(-2)?.date ?? last);
  const end = last + period + PUBLICATION_DELAY_DAYS;
  const outside = polls.filter(({ date }) => date < first || date > end).length;
  if (outside === 0) return null;
  return formatted({
    en: ({ month, number }) =>
      `The predictor runs from ${month(first)} to ${month(last)}. Polls outside that span (${number(outside)} of ${number(polls.length)}) take its nearest value.`,
    fr: ({ month, number }) =>
      `Le prédicteur couvre la période ${month(first)} – ${month(last)}. Les sondages hors de cette période (${number(outside)} sur ${number(polls.length)}) prennent sa valeur la plus proche.`,
  });
}
