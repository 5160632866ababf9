import { useMemo } from 'react';
import type { ApprovalData, ApprovalPoll } from '../../data/approval';
import type { Estimate, pollBand } from '../../models/popularity/questions';
import { select } from '../../models/popularity/selection';
import type { PopularityJob } from '../../models/popularity/types';
import { hasNumbers, type Run } from '../../runs/record';
import { useAnswer } from '../../state/answers';
import { useView } from '../../state/view';
import type { Phrase } from '../../text/phrase';

export type PollBand = ReturnType<typeof pollBand>;

/** A fit's estimate, with the data that it was made from. */
export interface Reading extends Estimate {
  data: ApprovalData;
  polls: readonly ApprovalPoll[];
}

export interface ReadingState {
  run: Run<PopularityJob> | null;
  /** Null whenever the run has no numbers that may be shown. */
  reading: Reading | null;
  /** Null until the fit has converged, and when it is switched off. */
  pollBand: PollBand | null;
  /** The reading is not yet the one made from all the draws of a converged fit. */
  provisional: boolean;
  pending: boolean;
  error: Phrase | null;
}

export function useReading(run: Run<PopularityJob> | null): ReadingState {
  const usable = run && hasNumbers(run) ? run : null;
  const converged = run?.status === 'converged';
  const estimate = useAnswer(usable, 'popularity', 'estimate', { provisional: !converged });
  const wantsBand = useView(({ choices }) => choices.pollBand);
  const band = useAnswer(converged && wantsBand ? run : null, 'popularity', 'pollBand', null);

  const job = estimate.value && usable?.request.job;
  const polls = useMemo(() => job && select(job.data, job.settings).polls, [job]);
  const reading = useMemo(
    () => (estimate.value && job && polls ? { ...estimate.value, data: job.data, polls } : null),
    [estimate.value, job, polls],
  );
  return {
    run,
    reading,
    pollBand: band.value,
    provisional: !converged || estimate.pending,
    pending: estimate.pending || band.pending,
    error: estimate.error ?? band.error,
  };
}

export const currentPoint = ({ series }: Reading): Reading['series'][number] =>
  series[series.length - 1];
