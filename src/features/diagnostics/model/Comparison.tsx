import { cumsum } from 'd3';
import type { ReactNode } from 'react';
import type { Comparison as Result } from '../../../models/checks/crossValidation';
import { runKey, type Run, type RunRequest } from '../../../runs/record';
import { pinRun, unpinRun, usePinnedRun } from '../../../state/pinned';
import { cancelRun, retryRun } from '../../../state/runs';
import type { Phrase } from '../../../text/phrase';
import { domainOf, Hover, Line, Plot, Rule } from '../../../ui/chart';
import { Button, Card, Notice, Sentence, Stat } from '../../../ui/controls';
import type { PlottedNumbers } from '../../../ui/figure';
import { FitStatus } from '../../../ui/fit/FitStatus';
import { useFormat, useText } from '../../../ui/language';
import { AnswerFigure } from '../AnswerFigure';
import type { PanelProps } from '../subject';
import { PassProgress } from './PassProgress';
import { ASPECTS, COMPARISON, TEXT } from './text';
import { usePass } from './usePass';

function differences(first: RunRequest, second: RunRequest): Phrase[] {
  const [ours, theirs] = [first, second].map(({ job, sampling }): Record<string, unknown> => ({
    ...job.settings,
    data: job.data.digest,
    sampling,
  }));
  return Object.keys(ASPECTS)
    .filter((aspect) => JSON.stringify(ours[aspect]) !== JSON.stringify(theirs[aspect]))
    .map((aspect) => ASPECTS[aspect]);
}

const runningTotal = ({ gains }: Result): Float64Array => cumsum(gains, ({ gain }) => gain);

function GainPlot({ result, monthly }: { result: Result; monthly: boolean }): ReactNode {
  const format = useFormat();
  const totals = runningTotal(result);
  const places = totals.map((_, item) => item + 1);
  return (
    <Plot
      x={{ domain: [1, totals.length], label: TEXT.inOrder(monthly) }}
      y={{ domain: domainOf([totals, [0]]), label: 'elpd' }}
    >
      <Rule y={0} />
      <Line x={places} y={totals} />
      <Hover
        x={places}
        describe={(item) => (
          <>
            <strong>{result.gains[item].label}</strong>
            <p>{format.signed(result.gains[item].gain, 2)}</p>
          </>
        )}
      />
    </Plot>
  );
}

function tableOf(result: Result, monthly: boolean): PlottedNumbers {
  const totals = runningTotal(result);
  return {
    columns: [TEXT.observation(monthly), COMPARISON.difference, COMPARISON.runningTotal].map(
      (header) => ({ header }),
    ),
    rows: result.gains.map(({ label, gain }, item) => [label, gain, totals[item]]),
  };
}

function Scores({
  run,
  reference,
  monthly,
}: {
  run: Run;
  reference: Run;
  monthly: boolean;
}): ReactNode {
  const format = useFormat();
  const text = useText();
  const pass = usePass(run, 'compare', {}, reference);
  const { value } = pass;
  return (
    <>
      <PassProgress pass={pass} />
      {value && (
        <>
          <Sentence phrase={COMPARISON.finding(value)} />
          <div className="stats">
            <Stat
              label={COMPARISON.thisRun}
              value={format.number(value.elpd.estimate, 1)}
              detail={TEXT.standardError(value.elpd.standardError)}
            />
            <Stat
              label={COMPARISON.reference}
              value={format.number(value.otherElpd.estimate, 1)}
              detail={TEXT.standardError(value.otherElpd.standardError)}
            />
            <Stat
              label={COMPARISON.difference}
              value={format.signed(value.difference.estimate)}
              detail={TEXT.standardError(value.difference.standardError)}
            />
          </div>
          {value.unshared > 0 && (
            <p className="hint">{text(COMPARISON.unshared(value.unshared))}</p>
          )}
          {value.unreliable > 0 && (
            <p className="hint">{text(COMPARISON.unreliable(value.unreliable))}</p>
          )}
        </>
      )}
      <AnswerFigure
        id="elpd-difference"
        title={COMPARISON.chartTitle}
        subtitle={COMPARISON.chartSubtitle}
        note={COMPARISON.differsIn(differences(run.request, reference.request))}
        alt={value ? COMPARISON.finding(value) : COMPARISON.chartTitle}
        answer={pass}
        table={(result) => tableOf(result, monthly)}
        run={[run, reference]}
        height={280}
      >
        {(result) => <GainPlot result={result} monthly={monthly} />}
      </AnswerFigure>
    </>
  );
}

/** The reference stays pinned when the view closes, so that settings can be changed elsewhere. */
export function Comparison({ run, subject }: PanelProps): ReactNode {
  const text = useText();
  const { kind } = run.request.job;
  const reference = usePinnedRun(kind);
  const pin = (request: RunRequest): void => pinRun({ ...run, request });
  const rivals = subject.rivals.map(({ label, job }) => ({
    label,
    request: { ...run.request, job },
  }));
  const same = reference?.key === run.key;
  return (
    <>
      <Card title={COMPARISON.title} lead={COMPARISON.lead}>
        <div className="row" role="group" aria-label={text(COMPARISON.compareWith)}>
          {rivals.map(({ label, request }) => (
            <Button
              key={text(label)}
              aria-pressed={reference?.key === runKey(request)}
              onClick={() => pin(request)}
            >
              {text(label)}
            </Button>
          ))}
          <Button aria-pressed={same} onClick={() => pin(run.request)}>
            {text(COMPARISON.keep)}
          </Button>
          {reference && (
            <Button variant="quiet" onClick={() => unpinRun(kind)}>
              {text(COMPARISON.forget)}
            </Button>
          )}
        </div>
        {same && <Notice>{text(COMPARISON.same)}</Notice>}
        {reference && reference.status !== 'converged' && (
          <FitStatus
            run={reference}
            onCancel={cancelRun}
            onRetry={retryRun}
            onRemedy={(change) =>
              pin({
                ...reference.request,
                sampling: { ...reference.request.sampling, ...change },
              })
            }
          />
        )}
      </Card>
      {reference?.status === 'converged' && !same && (
        <Scores run={run} reference={reference} monthly={subject.monthly} />
      )}
    </>
  );
}
