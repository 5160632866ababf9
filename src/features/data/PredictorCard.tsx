import { useMemo, useState, type ReactNode, type SyntheticEvent } from 'react';
import type { ApprovalData, Predictor } from '../../data/approval';
import { coverageNote } from '../../data/coverage';
import { verbatim } from '../../data/read/text';
import { useApprovalData } from '../../state/approvalData';
import { domainOf, Hover, Line, Plot } from '../../ui/chart';
import { Button, Card, Notice, Segmented, TextField } from '../../ui/controls';
import { Figure } from '../../ui/figure';
import { useFormat, useText } from '../../ui/language';
import { setPredictor } from './actions';
import { PREDICTOR, ROLE_LABELS } from './text';

export function PredictorCard({ data }: { data: ApprovalData }): ReactNode {
  const text = useText();
  const builtIn = useApprovalData(({ base }) => base?.predictor);
  const { predictor } = data;
  const uncovered = useMemo(() => coverageNote(data), [data]);
  return (
    <Card title={PREDICTOR.title} lead={PREDICTOR.lead}>
      {uncovered && <Notice tone="warning">{text(uncovered)}</Notice>}
      {predictor ? (
        <div className="with-aside">
          <PredictorFigure data={data} predictor={predictor} />
          <PredictorForm
            key={JSON.stringify([predictor.name, predictor.unit, predictor.scale])}
            predictor={predictor}
          />
        </div>
      ) : (
        <p>{text(PREDICTOR.none)}</p>
      )}
      <div className="row">
        {predictor && (
          <Button onClick={() => setPredictor('none')}>{text(PREDICTOR.remove)}</Button>
        )}
        {builtIn && builtIn !== predictor && (
          <Button onClick={() => setPredictor(null)}>{text(PREDICTOR.restore)}</Button>
        )}
      </div>
    </Card>
  );
}

function PredictorForm({ predictor }: { predictor: Predictor }): ReactNode {
  const text = useText();
  const [changes, setChanges] = useState<Partial<Omit<Predictor, 'points'>>>({});
  const draft = { ...predictor, ...changes };
  const positive = predictor.points.every(({ value }) => value > 0);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setPredictor(draft);
  }

  return (
    <form className="stack" onSubmit={submit}>
      <TextField
        label={PREDICTOR.name}
        value={text(draft.name)}
        onChange={(name) => setChanges({ ...changes, name: verbatim(name) })}
      />
      <TextField
        label={PREDICTOR.unit}
        value={draft.unit}
        onChange={(unit) => setChanges({ ...changes, unit })}
      />
      <Segmented
        label={PREDICTOR.scale}
        hint={positive ? undefined : PREDICTOR.notPositive}
        value={draft.scale}
        options={[
          { value: 'linear', label: PREDICTOR.scales.linear },
          { value: 'log', label: PREDICTOR.scales.log, disabled: !positive },
        ]}
        onChange={(scale) => setChanges({ ...changes, scale })}
      />
      <Button type="submit" disabled={Object.keys(changes).length === 0 || !draft.name.en.trim()}>
        {text(PREDICTOR.apply)}
      </Button>
    </form>
  );
}

function PredictorFigure({
  data,
  predictor,
}: {
  data: ApprovalData;
  predictor: Predictor;
}): ReactNode {
  const text = useText();
  const { quantity, shortDay } = useFormat();
  const { name, unit, points } = predictor;
  const [x, y] = useMemo(
    () => [points.map(({ date }) => date), points.map(({ value }) => value)],
    [points],
  );
  const [least, most] = domainOf([y], 0);
  return (
    <Figure
      id="predictor"
      title={text(name).replace(/^./, (initial) => initial.toUpperCase()) + (unit && ` (${unit})`)}
      alt={PREDICTOR.alt(name, quantity(least, unit), quantity(most, unit))}
      data={{ ...data, credit: predictor.credit ?? data.credit }}
      dataDate={x.at(-1)}
      height={220}
      table={() => ({
        columns: [{ header: ROLE_LABELS.date, kind: 'day' }, { header: name }],
        rows: points.map(({ date, value }) => [date, value]),
      })}
    >
      <Plot x={{ domain: domainOf([x], 0), kind: 'day' }} y={{ domain: domainOf([y]) }}>
        <Line x={x} y={y} />
        <Hover x={x} y={y} describe={(at) => `${shortDay(x[at])}: ${quantity(y[at], unit)}`} />
      </Plot>
    </Figure>
  );
}
