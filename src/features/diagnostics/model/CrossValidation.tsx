import { memo, type ReactNode } from 'react';
import type { CrossValidation as Result } from '../../../models/checks/crossValidation';
import { domainOf, Dots, Hover, Plot, Rule } from '../../../ui/chart';
import { Stat } from '../../../ui/controls';
import { useFormat, useText } from '../../../ui/language';
import { AnswerFigure } from '../AnswerFigure';
import { useWatched } from '../quantities';
import type { PanelProps } from '../subject';
import { PassProgress } from './PassProgress';
import { LOO, TEXT } from './text';
import { usePass } from './usePass';

const ParetoPlot = memo(function ParetoPlot({
  result,
  monthly,
}: {
  result: Result;
  monthly: boolean;
}): ReactNode {
  const { observations, paretoLimit } = result;
  const format = useFormat();
  const text = useText();
  const places = observations.map((_, item) => item + 1);
  const domain = domainOf([observations.map(({ paretoK }) => paretoK), [0, 1]]);
  // An infinite k is drawn at the top.
  const shapes = observations.map(({ paretoK }) => Math.min(paretoK, domain[1]));
  return (
    <Plot
      x={{ domain: [0, places.length + 1], label: TEXT.inOrder(monthly) }}
      y={{ domain, label: TEXT.paretoK }}
    >
      <Dots
        x={places}
        y={shapes.map((k) => (k <= paretoLimit ? k : NaN))}
        color="blue"
        radius={places.length > 2000 ? 1.3 : 2.5}
      />
      <Dots
        x={places}
        y={shapes.map((k) => (k > paretoLimit ? k : NaN))}
        color="red"
        radius={3.5}
        opacity={0.9}
      />
      <Rule y={paretoLimit} color="ink" dashed />
      <Hover
        x={places}
        y={shapes}
        describe={(item) => (
          <>
            <strong>{observations[item].label}</strong>
            <p>
              {format.percent(observations[item].share, 1)} · {text(TEXT.paretoK)}{' '}
              {format.number(observations[item].paretoK, 2)}
            </p>
          </>
        )}
      />
    </Plot>
  );
});

export function CrossValidation(props: PanelProps): ReactNode {
  const { run, subject } = props;
  const format = useFormat();
  // The influence panel watches the same estimate, so one pass serves both.
  const pass = usePass(run, 'crossValidate', { watched: useWatched(props).watched });
  const { value } = pass;
  const finding = value ? LOO.finding(value) : undefined;
  return (
    <>
      <PassProgress pass={pass} />
      {value && (
        <div className="stats">
          <Stat
            label={LOO.elpd}
            value={format.number(value.elpd.estimate, 1)}
            detail={TEXT.standardError(value.elpd.standardError)}
          />
          <Stat label={LOO.pLoo} value={format.number(value.pLoo, 1)} detail="p_loo" />
          <Stat
            label={LOO.unreliable}
            value={format.number(value.unreliable)}
            detail={LOO.outOf(value.observations.length)}
          />
        </div>
      )}
      <AnswerFigure
        id="pareto-k"
        title={LOO.title}
        subtitle={LOO.subtitle}
        note={finding}
        alt={finding ?? LOO.title}
        legend={[
          { label: LOO.reliable, shape: 'dot', color: 'blue' },
          { label: LOO.unreliable, shape: 'dot', color: 'red', opacity: 0.9 },
        ]}
        answer={pass}
        table={({ observations }) => ({
          columns: [
            { header: TEXT.observation(subject.monthly) },
            { header: TEXT.reading, kind: 'percent' },
            { header: 'elpd' },
            { header: 'p_loo' },
            { header: TEXT.paretoK },
          ],
          rows: observations.map(({ label, share, elpd, pLoo, paretoK }) => [
            label,
            share,
            elpd,
            pLoo,
            paretoK,
          ]),
        })}
        run={run}
      >
        {(result) => <ParetoPlot result={result} monthly={subject.monthly} />}
      </AnswerFigure>
    </>
  );
}
