import type { ReactNode } from 'react';
import { LEAST_BFMI } from '../../../diagnostics/chainPlots';
import type { ChainStatistics, Energy as EnergyData } from '../../../models/checks/chains';
import { useAnswer } from '../../../state/answers';
import type { Format } from '../../../text/format';
import { Band, Line, Plot } from '../../../ui/chart';
import { Card, Table, type Column } from '../../../ui/controls';
import type { PlottedNumbers } from '../../../ui/figure';
import { useFormat } from '../../../ui/language';
import { AnswerFigure } from '../AnswerFigure';
import { heightAxis, pointsOf } from '../axes';
import { Flagged } from '../Flagged';
import type { PanelProps } from '../subject';
import { ENERGY, TEXT } from './text';

function EnergyPlot({ marginal, transition }: EnergyData): ReactNode {
  const points = pointsOf(marginal);
  return (
    <Plot
      x={{ domain: [marginal.from, marginal.to], label: ENERGY.title }}
      y={heightAxis([marginal, transition])}
    >
      <Band x={points} lower={points.map(() => 0)} upper={marginal.heights} />
      <Line x={points} y={marginal.heights} />
      <Line x={points} y={transition.heights} color="orange" dashed />
    </Plot>
  );
}

const tableOf = ({ marginal, transition }: EnergyData): PlottedNumbers => ({
  columns: [ENERGY.title, ENERGY.marginal, ENERGY.transition].map((header) => ({ header })),
  rows: Array.from(pointsOf(marginal), (level, point) => [
    level,
    marginal.heights[point],
    transition.heights[point],
  ]),
});

const chainColumns = (format: Format): Column<ChainStatistics>[] => [
  { header: TEXT.chain, cell: (row) => row.chain },
  {
    header: 'BFMI',
    numeric: true,
    cell: ({ bfmi }) => <Flagged when={bfmi < LEAST_BFMI}>{format.number(bfmi, 2)}</Flagged>,
  },
  { header: TEXT.divergences, numeric: true, cell: (row) => format.number(row.divergences) },
  { header: ENERGY.acceptance, numeric: true, cell: (row) => format.percent(row.acceptance) },
  { header: ENERGY.stepSize, numeric: true, cell: (row) => format.number(row.stepSize, 3) },
  { header: ENERGY.leapfrogs, numeric: true, cell: (row) => format.number(row.leapfrogs, 1) },
  { header: ENERGY.deepestTree, numeric: true, cell: (row) => row.deepestTree },
];

export function Energy({ run }: PanelProps): ReactNode {
  const format = useFormat();
  const answer = useAnswer(run, 'checks', 'energy', null);
  const chains = answer.value?.chains;
  return (
    <>
      <AnswerFigure
        id="energy"
        title={ENERGY.title}
        subtitle={ENERGY.subtitle}
        note={chains && ENERGY.lowest(Math.min(...chains.map(({ bfmi }) => bfmi)))}
        alt={ENERGY.alt}
        legend={[
          { label: ENERGY.marginal, shape: 'line', color: 'blue' },
          { label: ENERGY.transition, shape: 'dashed', color: 'orange' },
        ]}
        answer={answer}
        table={tableOf}
        run={run}
        diagnostic
        height={280}
      >
        {(energy) => <EnergyPlot {...energy} />}
      </AnswerFigure>
      {chains && (
        <Card title={ENERGY.chains}>
          <Table caption={ENERGY.chains} columns={chainColumns(format)} rows={chains} />
        </Card>
      )}
    </>
  );
}
