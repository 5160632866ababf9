import { useMemo, type ReactNode } from 'react';
import type { Format } from '../../text/format';
import { Table, type Column } from '../controls/Table';
import { useFormat, useText } from '../language';
import type { FigureProps, PlottedColumn, PlottedNumbers } from './types';

function written(value: number, kind: PlottedColumn['kind'], format: Format): string {
  if (Number.isNaN(value)) return '';
  if (kind === 'day') return format.shortDay(value);
  if (kind === 'percent') return format.percent(value, 1);
  if (kind === 'points') return format.signedPoints(value);
  // With no grouping below 10,000, a year reads as a year.
  if (Number.isInteger(value)) return value >= 0 && value < 1e4 ? `${value}` : format.number(value);
  return format.significant(value, 4);
}

export function NumbersTable({ title, table }: Pick<FigureProps, 'title' | 'table'>): ReactNode {
  const text = useText();
  const format = useFormat();
  const { columns, rows } = useMemo(() => table(), [table]);
  const shown = columns.map(({ header, kind }, index): Column<PlottedNumbers['rows'][number]> => ({
    header,
    numeric: kind !== 'day' && typeof rows[0]?.[index] === 'number',
    value: ({ [index]: cell }) => (typeof cell === 'number' ? cell : text(cell)),
    cell: ({ [index]: cell }) =>
      typeof cell === 'number' ? written(cell, kind, format) : text(cell),
  }));
  return <Table caption={title} columns={shown} rows={rows} pageSize={12} />;
}
