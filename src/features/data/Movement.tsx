import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { ApprovalData } from '../../data/approval';
import { applyEdits, type Edits, NO_EDITS } from '../../data/edits';
import type { Interval } from '../../math/statistics';
import type { PopularityJob } from '../../models/popularity/types';
import { useAnswer } from '../../state/answers';
import { editsOf, useApprovalData } from '../../state/approvalData';
import { usePopularity, usePopularityRun } from '../../state/popularity';
import { cancelRun, retryRun, setSlot, useSlot } from '../../state/runs';
import { UserError } from '../../text/phrase';
import { Card, Segmented, Sentence, Stat } from '../../ui/controls';
import { FitStatus } from '../../ui/fit/FitStatus';
import { useFormat, useText } from '../../ui/language';
import { MovementFigure } from './MovementFigure';
import { MOVEMENT } from './text';

const SLOT = 'before-edits';
const FINAL = { provisional: false };
const BASELINES = (['last', 'first'] as const).map((value) => ({
  value,
  label: MOVEMENT.baselines[value],
}));

/** Width of a normal's 80% interval, and standard error of its median, per unit of the mean's. */
const INTERVAL_SDS = 2.563;
const MEDIAN_ERROR = 1.253;

/** Two standard errors of the difference between two medians, each from `draws` effective draws. */
const samplingNoise = (a: Interval, b: Interval, draws: number): number =>
  (2 * MEDIAN_ERROR * Math.hypot(a.upper - a.lower, b.upper - b.lower)) /
  (INTERVAL_SDS * Math.sqrt(draws));

function dataWith(base: ApprovalData | null, edits: Edits): ApprovalData | null {
  try {
    return applyEdits(base, edits);
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}

/** After an edit, the present fit against one of the earlier data with the same settings. */
export function Movement(): ReactNode {
  const state = useApprovalData();
  const { base, data, active, past } = state;
  const [since, setSince] = useState<'last' | 'first'>('last');
  const previous =
    past.length > 0 ? editsOf({ choices: past[past.length - 1], active }) : editsOf(state);
  const hasChoice = base !== null && previous !== NO_EDITS;
  const edits = since === 'first' && hasChoice ? NO_EDITS : previous;
  const edited = previous !== editsOf(state);
  const before = useMemo(() => (edited ? dataWith(base, edits) : null), [edited, base, edits]);
  if (!data || !before) return null;
  return (
    <Card title={MOVEMENT.title}>
      {hasChoice && (
        <Segmented label={MOVEMENT.since} value={since} options={BASELINES} onChange={setSince} />
      )}
      <Comparison before={before} />
    </Card>
  );
}

function Comparison({ before }: { before: ApprovalData }): ReactNode {
  const text = useText();
  const format = useFormat();
  const { settings, sampling } = usePopularity(({ choices }) => choices);
  useEffect(
    () => setSlot(SLOT, { job: { kind: 'popularity', data: before, settings }, sampling }),
    [before, settings, sampling],
  );
  useEffect(() => () => setSlot(SLOT, null), []);

  const [earlier, later] = [useSlot<PopularityJob>(SLOT), usePopularityRun()];
  const ready =
    earlier?.status === 'converged' &&
    later?.status === 'converged' &&
    earlier.request.job.data.digest === before.digest;
  const was = useAnswer(ready ? earlier : null, 'popularity', 'estimate', FINAL).value;
  const now = useAnswer(ready ? later : null, 'popularity', 'estimate', FINAL).value;

  if (!ready || !was || !now) {
    const stuck = [earlier, later].find((run) => run && run.status !== 'converged');
    return (
      <>
        <p className="hint">{text(MOVEMENT.waiting)}</p>
        {stuck && <FitStatus run={stuck} onCancel={cancelRun} onRetry={retryRun} />}
      </>
    );
  }

  const [from, to] = [was, now].map(({ series }) => series[series.length - 1]);
  const draws = Math.min(
    ...[earlier, later].map(({ convergence }) => convergence?.minEssBulk ?? 1),
  );
  const noise = samplingNoise(from, to, draws);
  // Rounded as shown, so that the three figures add up.
  const [fromShare, toShare] = [from, to].map(({ median }) => Math.round(1000 * median) / 1000);
  const sentence = MOVEMENT.sentence(fromShare, toShare, Math.abs(toShare - fromShare) <= noise);
  return (
    <>
      <div className="stats">
        <Stat
          label={MOVEMENT.before}
          value={format.percent(fromShare, 1)}
          detail={MOVEMENT.range(from.lower, from.upper, was.lastPoll)}
        />
        <Stat
          label={MOVEMENT.after}
          value={format.percent(toShare, 1)}
          detail={MOVEMENT.range(to.lower, to.upper, now.lastPoll)}
        />
        <Stat
          label={MOVEMENT.change}
          value={format.signedPoints(toShare - fromShare)}
          detail={MOVEMENT.noise(Math.max(noise, 0.001))}
        />
      </div>
      <Sentence phrase={sentence} />
      <MovementFigure earlier={earlier} later={later} was={was} now={now} alt={sentence} />
    </>
  );
}
