/** What approval and election polls have in common: dates, two shares, a sample and a pollster. */
import type { Phrase } from '../../text/phrase';
import type { Day } from '../day';
import { sharesFault, sizeFault } from '../pollChecks';
import { cellReader } from './columns';
import { type Context, isMapped } from './context';
import type { DateReader } from './dateColumns';
import { parseNumber, surveyMarks } from './numbers';
import type { Shares } from './shares';
import { ASSUMED, EXCLUDED, FLAGGED } from './text';
import type { Role } from './types';
import { type Population, populationOf } from './vocabulary';
import { compact, groupBy, highest, isMissing, memoise, spread, tidy } from './words';

export const ASSUMED_SAMPLE_SIZE = 1000;
export const UNKNOWN_POLLSTER = 'Unknown';
const LONGEST_FIELDWORK_DAYS = 366;
const SURVEYED_ROWS = 300;

export interface PollRecord {
  /** Position in the table. */
  index: number;
  start: Day;
  end: Day;
  /** Fractions of all respondents. */
  first: number;
  second: number;
  /** NaN when the file gives none. */
  sampleSize: number;
  pollster: string;
  method: string;
  population: Population;
  /** The leader or state that the poll is about. */
  subject: string;
}

/** Reads a text column, giving every spelling of a name as the commonest one. */
export function nameReader(
  { table, mapping, log }: Context,
  role: Role,
): (index: number) => string {
  if (!mapping[role]?.length) return () => '';
  const cell = cellReader(mapping[role]);
  const tally = memoise((written) => ({ name: isMissing(written) ? '' : tidy(written), count: 0 }));
  const spellings = table.rows.map((row) => tally(cell(row)));
  const distinct = spellings.filter((spelling) => spelling.count++ === 0);
  // Names made of signs alone, such as "+" and "#", have no letters to compare.
  for (const group of groupBy(distinct, ({ name }) => compact(name) || name).values()) {
    // A capital inside a word, as in YouGov, is deliberate.
    const deliberate = group.find(({ name }) => /\p{Ll}\p{Lu}/u.test(name));
    const { name } = deliberate ?? highest(group, ({ count }) => count) ?? group[0];
    for (const spelling of group) {
      if (spelling.name !== name) log.assume(ASSUMED.sameName(spelling.name, name));
      spelling.name = name;
    }
  }
  return (index) => spellings[index].name;
}

/** "1,004 LV" holds a size and a population. */
function sampleReader({
  table,
  mapping,
}: Context): (row: string[]) => { size: number; label: string } {
  const cell = cellReader(mapping.sampleSize);
  const { mark } = surveyMarks(spread(table.rows, SURVEYED_ROWS).map(cell));
  const parse = memoise((text) => {
    if (/^\d+$/.test(text)) return { size: Number(text), label: '' };
    const [, figure = text, label = ''] =
      /^(?:n ?= ?)?(.*?\d) ?\(?(lv|rv|a|v)?\)?$/i.exec(tidy(text)) ?? [];
    return { size: Math.round(parseNumber(figure, mark ?? 'neither')), label };
  });
  return (row) => parse(cell(row));
}

/** Most polls decide for all, so that a slip in one row is excluded rather than rescaled. */
function unitOf(shares: Shares, context: Context): 'fractions' | 'percent' | 'counts' {
  const totals = spread([...shares.first.keys()], SURVEYED_ROWS)
    .map((at) => shares.first[at] + (shares.second[at] || 0))
    .sort((a, b) => a - b);
  const middle = totals[totals.length >> 1];
  if (middle > 150 && isMapped(context, 'sampleSize')) return 'counts';
  return middle > 1.5 ? 'percent' : 'fractions';
}

/** Makes 42.1 / 100 the same number as 0.421. */
const rounded = (fraction: number): number => Math.round(fraction * 1e9) / 1e9;

/** Checks each question, and excludes by name those that cannot be polls. */
export function readRecords(
  context: Context,
  dates: DateReader,
  shares: Shares,
  subjectOf: (index: number) => string,
): PollRecord[] {
  const { table, mapping, log } = context;
  const sampleOf = sampleReader(context);
  const pollsterOf = nameReader(context, 'pollster');
  const methodOf = nameReader(context, 'method');
  const populationCell = cellReader(mapping.population);
  const population = memoise(populationOf);
  const unit = unitOf(shares, context);
  let byPeriod = false;

  function read(index: number, at: number): PollRecord | Phrase {
    const row = table.rows[index];
    const last = dates.parse(dates.endCell(row));
    if (!last) return EXCLUDED.noDate(dates.endCell(row));
    const startCell = dates.startCell(row);
    const first =
      startCell === '' ? last : (dates.parse(startCell) ?? (isMissing(startCell) ? last : null));
    if (!first) return EXCLUDED.noDate(startCell);
    // A bare year among full dates is a slip.
    if (last.months === 12) return EXCLUDED.yearOnly;
    byPeriod ||= last.months > 0;
    const end = last.months > 0 ? last.start + 15 * last.months - 1 : last.end;
    const start = first.months > 0 ? end : first.start;
    if (start > end || end - start > LONGEST_FIELDWORK_DAYS) return EXCLUDED.fieldwork(start, end);

    const { size, label } = sampleOf(row);
    const asked = population(populationCell(row) || label);
    if (asked === 'partisan') return EXCLUDED.subgroup(populationCell(row));
    const whole = unit === 'counts' ? size : unit === 'percent' ? 100 : 1;
    const firstShare = rounded(shares.first[at] / whole);
    const secondShare = rounded(
      Number.isNaN(shares.second[at]) ? 1 - firstShare : shares.second[at] / whole,
    );
    return (
      sharesFault(firstShare, secondShare) ??
      (Number.isNaN(size) ? null : sizeFault(size)) ?? {
        index,
        start,
        end,
        first: firstShare,
        second: secondShare,
        sampleSize: size,
        pollster: pollsterOf(index) || UNKNOWN_POLLSTER,
        method: methodOf(index),
        population: asked,
        subject: subjectOf(index),
      }
    );
  }

  const records: PollRecord[] = [];
  shares.indices.forEach((index, at) => {
    const record = read(index, at);
    if ('index' in record) records.push(record);
    else log.exclude(table, index, record);
  });
  log.assume(ASSUMED.unit[unit]);
  if (byPeriod) log.assume(ASSUMED.midPeriod);
  if (!isMapped(context, 'pollster')) log.assume(ASSUMED.onePollster);
  return records;
}

/** A poll with no size gets the median of the file's, or a usual size when there is none. */
export function fillSampleSizes(records: readonly PollRecord[], context: Context): void {
  const unsized = records.filter(({ sampleSize }) => Number.isNaN(sampleSize));
  if (unsized.length === 0) return;
  // Typed arrays sort NaN last.
  const sizes = Float64Array.from(records, ({ sampleSize }) => sampleSize).sort();
  const known = records.length - unsized.length;
  const size = known > 0 ? sizes[known >> 1] : ASSUMED_SAMPLE_SIZE;
  const reason = FLAGGED.noSize(size);
  for (const record of unsized) {
    record.sampleSize = size;
    if (known > 0) context.log.flag(context.table, record.index, reason);
  }
  context.log.assume(known > 0 ? ASSUMED.someSizes(unsized.length, size) : ASSUMED.allSizes(size));
}

/** In date order, and in the file's order within a day. */
export const byDay = (records: readonly PollRecord[]): PollRecord[][] =>
  [...groupBy(records, ({ end }) => end).values()].sort((a, b) => a[0].end - b[0].end);
