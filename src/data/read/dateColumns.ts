import { cellReader } from './columns';
import { type Context, requireColumn } from './context';
import { type DateOrder, parsePeriod, type Period, SERIAL_DATE } from './dates';
import { ASSUMED, DATE_ORDERS, DATE_SYSTEMS, QUESTIONS } from './text';
import { compact, memoise, tidy } from './words';

type Row = readonly string[];

export interface DateReader {
  endCell(row: Row): string;
  startCell(row: Row): string;
  parse(cell: string): Period | null;
}

/** The order that more cells need wins; the other cells are then unreadable, and named. */
function chooseOrder(cells: Iterable<string>, { log }: Context): DateOrder {
  let dayFirstLead = 0;
  let example: string | undefined;
  for (const cell of cells) {
    if (/^\d{4}/.test(cell)) continue;
    const [dayFirst, monthFirst] = (['dmy', 'mdy'] as const).map((order) =>
      parsePeriod(cell, { order, from1904: false }),
    );
    if (dayFirst?.end === monthFirst?.end && dayFirst?.start === monthFirst?.start) continue;
    dayFirstLead += Number(dayFirst !== null) - Number(monthFirst !== null);
    example ??= tidy(cell);
  }
  if (example === undefined) return 'dmy';
  const implied = dayFirstLead === 0 ? undefined : dayFirstLead > 0 ? 'dmy' : 'mdy';
  const order = log.ask(
    'dateOrder',
    QUESTIONS.dateOrder(example),
    DATE_ORDERS,
    implied,
  ) as DateOrder;
  log.assume(ASSUMED.dateOrder[order]);
  return order;
}

/** Settles how the whole file spells its dates. */
export function dateReader(context: Context): DateReader {
  const { table, mapping, log } = context;
  const positions = requireColumn(context, 'date', context.columns);
  const quarterly =
    positions.length === 2 && /^(quart|trim)/.test(compact(table.columns[positions[1]]));
  const joined = cellReader(positions);
  const endCell = quarterly ? (row: Row): string => joined(row).replace(/ (?=\d$)/, ' Q') : joined;
  const startCell = cellReader(mapping.start);

  const cells = new Set<string>();
  for (const row of table.rows) cells.add(endCell(row)).add(startCell(row));
  const order = chooseOrder(cells, context);
  const spelt = (pattern: RegExp): boolean => [...cells].some((cell) => pattern.test(cell));
  if (spelt(/^\d\d?([-./])\w+\1\d\d$/)) log.assume(ASSUMED.century);

  let from1904 = table.from1904;
  if (spelt(SERIAL_DATE)) {
    const system = log.ask(
      'dateSystem',
      QUESTIONS.dateSystem,
      DATE_SYSTEMS,
      from1904 ? '1904' : '1900',
    );
    from1904 = system === '1904';
    log.assume(ASSUMED.serialDates(system));
  }
  return { endCell, startCell, parse: memoise((cell) => parsePeriod(cell, { order, from1904 })) };
}
