import type { ReactNode } from 'react';
import type { PredictiveCheck } from '../../../models/checks/predictive';
import { Band, domainOf, Line, Plot, Rule, Spaghetti } from '../../../ui/chart';
import { Sentence } from '../../../ui/controls';
import type { PlottedNumbers } from '../../../ui/figure';
import { AnswerFigure } from '../AnswerFigure';
import { heightAxis, pointsOf } from '../axes';
import type { PanelProps } from '../subject';
import { PassProgress } from './PassProgress';
import { PREDICTIONS, TEXT } from './text';
import { usePass } from './usePass';

const HEIGHT = 300;
const PIT_FIELDS = ['level', 'excess', 'lower', 'upper'] as const;

function Overlay({ observed, simulated }: PredictiveCheck): ReactNode {
  const points = pointsOf(observed);
  return (
    <Plot
      x={{ domain: [observed.from, observed.to], kind: 'percent', label: TEXT.reading }}
      y={heightAxis([observed, ...simulated])}
    >
      <Spaghetti x={points} paths={simulated.map(({ heights }) => heights)} opacity={0.3} />
      <Line x={points} y={observed.heights} color="ink" width={2.5} />
    </Plot>
  );
}

const overlayTable = ({ observed, simulated }: PredictiveCheck): PlottedNumbers => ({
  columns: [
    { header: TEXT.reading, kind: 'percent' },
    { header: PREDICTIONS.real },
    ...simulated.map((_, set) => ({ header: PREDICTIONS.simulation(set + 1) })),
  ],
  rows: Array.from(pointsOf(observed), (share, point) => [
    share,
    ...[observed, ...simulated].map(({ heights }) => heights[point]),
  ]),
});

function Calibration({ pit }: PredictiveCheck): ReactNode {
  const [level, excess, lower, upper] = PIT_FIELDS.map((field) => pit.map((point) => point[field]));
  return (
    <Plot
      x={{ domain: [0, 1], kind: 'percent', label: PREDICTIONS.level }}
      y={{ domain: domainOf([excess, lower, upper]), kind: 'points', label: PREDICTIONS.excess }}
    >
      <Band x={level} lower={lower} upper={upper} color="grey" />
      <Rule y={0} />
      <Line x={level} y={excess} />
    </Plot>
  );
}

const calibrationTable = ({ pit }: PredictiveCheck): PlottedNumbers => ({
  columns: [
    { header: PREDICTIONS.level, kind: 'percent' },
    { header: PREDICTIONS.excess, kind: 'points' },
    { header: PREDICTIONS.envelopeFrom, kind: 'points' },
    { header: PREDICTIONS.envelopeTo, kind: 'points' },
  ],
  rows: pit.map((point) => PIT_FIELDS.map((field) => point[field])),
});

export function Predictions({ run }: PanelProps): ReactNode {
  const pass = usePass(run, 'predictiveCheck', {});
  const finding = pass.value && PREDICTIONS.finding(pass.value);
  return (
    <>
      <PassProgress pass={pass} />
      {finding && <Sentence phrase={finding} />}
      <div className="columns">
        <AnswerFigure
          id="predictive"
          title={PREDICTIONS.title}
          subtitle={PREDICTIONS.subtitle}
          alt={PREDICTIONS.alt}
          legend={[
            { label: PREDICTIONS.real, shape: 'line', color: 'ink' },
            { label: PREDICTIONS.simulated, shape: 'line', color: 'blue', opacity: 0.4 },
          ]}
          answer={pass}
          table={overlayTable}
          run={run}
          height={HEIGHT}
        >
          {(check) => <Overlay {...check} />}
        </AnswerFigure>
        <AnswerFigure
          id="loo-pit"
          title={PREDICTIONS.pitTitle}
          subtitle={PREDICTIONS.pitSubtitle}
          alt={finding ?? PREDICTIONS.pitTitle}
          legend={[
            { label: PREDICTIONS.line, shape: 'line', color: 'blue' },
            { label: PREDICTIONS.envelope, shape: 'band', color: 'grey' },
          ]}
          answer={pass}
          table={calibrationTable}
          run={run}
          height={HEIGHT}
        >
          {(check) => <Calibration {...check} />}
        </AnswerFigure>
      </div>
    </>
  );
}
