import type { ReactNode } from 'react';
import type { Day } from '../../data/day';
import type { Content } from '../../data/read/types';
import type { Format } from '../../text/format';
import { Table } from '../../ui/controls';
import { useFormat, useText, type Words } from '../../ui/language';
import { COUNTS, IMPORT, ROLE_LABELS } from './text';

const SHOWN_ROWS = 3;

export type Importable = Extract<Content, { kind: 'approval' | 'predictor' | 'election' }>;

interface Outline {
  summary: Words;
  headers: Words[];
  rows: string[][];
}

function outline(content: Importable, { shortDay, percent, number, significant }: Format): Outline {
  function of<Row>(
    all: readonly Row[],
    dateOf: (row: Row) => Day,
    columns: [Words, (row: Row) => string][],
  ): Outline {
    const count = content.kind === 'predictor' ? COUNTS.values : COUNTS.polls;
    return {
      summary: IMPORT.span(count(all.length), dateOf(all[0]), dateOf(all[all.length - 1])),
      headers: [ROLE_LABELS.date, ...columns.map(([header]) => header)],
      rows: all
        .slice(-SHOWN_ROWS)
        .map((row) => [shortDay(dateOf(row)), ...columns.map(([, cell]) => cell(row))]),
    };
  }
  switch (content.kind) {
    case 'approval':
      return of(content.polls, (poll) => poll.date, [
        [ROLE_LABELS.pollster, (poll) => poll.pollster],
        [ROLE_LABELS.sampleSize, (poll) => number(poll.sampleSize)],
        [ROLE_LABELS.approve, (poll) => percent(poll.approve, 1)],
        [ROLE_LABELS.disapprove, (poll) => percent(poll.disapprove, 1)],
      ]);
    case 'election':
      return of(content.cycle.polls, (poll) => poll.end, [
        [ROLE_LABELS.state, (poll) => poll.state],
        [ROLE_LABELS.pollster, (poll) => poll.pollster],
        [IMPORT.dem, (poll) => percent(poll.dem, 1)],
        [IMPORT.rep, (poll) => percent(poll.rep, 1)],
      ]);
    case 'predictor':
      return of(content.predictor.points, (point) => point.date, [
        [content.predictor.name, (point) => significant(point.value, 7)],
      ]);
  }
}

/** How much was read, and its latest rows, to check against the file. */
export function Understood({ content }: { content: Importable }): ReactNode {
  const { summary, headers, rows } = outline(content, useFormat());
  const columns = headers.map((header, at) => ({ header, cell: (row: string[]) => row[at] }));
  return (
    <div className="understood stack tight">
      <p className="label" role="status">
        {useText()(summary)}
      </p>
      <Table caption={IMPORT.understood} columns={columns} rows={rows} />
    </div>
  );
}
