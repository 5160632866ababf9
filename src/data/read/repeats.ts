import type { Phrase } from '../../text/phrase';
import { cellReader } from './columns';
import type { Context } from './context';
import { byDay, type PollRecord, UNKNOWN_POLLSTER } from './records';
import { EXCLUDED, FLAGGED } from './text';
import type { Population } from './vocabulary';
import { groupBy } from './words';

/** Equal figures from one pollster this many days apart may be one poll dated twice. */
const NEAR_DAYS = 3;
/** Bounds the work when a pollster has thousands of rows on one day. */
const COMPARED_POLLS = 50;

export interface RepeatRule {
  /** The preferred population first. */
  populations: readonly Population[];
  statement: Phrase;
}

const sameFigures = (a: PollRecord, b: PollRecord): boolean =>
  a.first === b.first && a.second === b.second && Object.is(a.sampleSize, b.sampleSize);

/**
 * One record per poll, in date order. Rows with one pollster, subject and fieldwork are one poll
 * when their figures are equal, or the file gives them one id, or they differ by population,
 * subgroup or question. Any others are kept, and flagged.
 */
export function countOnce(
  records: readonly PollRecord[],
  context: Context,
  rule: RepeatRule,
): PollRecord[] {
  const { table, mapping, log } = context;
  const idCell = cellReader(mapping.pollId);
  const variantCell = cellReader([...(mapping.question ?? []), ...(mapping.subgroup ?? [])]);

  function samePoll(a: PollRecord, b: PollRecord): boolean {
    if (a.start !== b.start) return false;
    if (sameFigures(a, b)) return true;
    const [rowA, rowB] = [table.rows[a.index], table.rows[b.index]];
    if (idCell(rowA) && idCell(rowB)) return idCell(rowA) === idCell(rowB);
    return a.population !== b.population || variantCell(rowA) !== variantCell(rowB);
  }
  const preferred = (a: PollRecord, b: PollRecord): number =>
    rule.populations.indexOf(a.population) - rule.populations.indexOf(b.population) ||
    (b.sampleSize || 0) - (a.sampleSize || 0) ||
    b.first + b.second - a.first - a.second;

  const kept: PollRecord[] = [];
  const excludedBefore = log.excluded.length;
  /** Per subject and pollster, the polls kept from the last few days. */
  const recent = new Map<string, Map<string, PollRecord[]>>();

  function admit(record: PollRecord): void {
    let houses = recent.get(record.subject);
    if (!houses) recent.set(record.subject, (houses = new Map()));
    let earlier = houses.get(record.pollster);
    if (!earlier) houses.set(record.pollster, (earlier = []));
    while (earlier.length > COMPARED_POLLS || earlier[0]?.end < record.end - NEAR_DAYS)
      earlier.shift();

    let near: PollRecord | undefined;
    for (const other of earlier) {
      const sameDay = other.end === record.end;
      if (sameDay && samePoll(other, record))
        return log.exclude(table, record.index, EXCLUDED.repeat(table.lines[other.index]));
      const sameFieldwork =
        sameDay && other.start === record.start && record.pollster !== UNKNOWN_POLLSTER;
      if (sameFieldwork || (sameFigures(other, record) && record.sampleSize > 0)) near ??= other;
    }
    if (near) log.flag(table, record.index, FLAGGED.nearRepeat(table.lines[near.index]));
    earlier.push(record);
    kept.push(record);
  }

  for (const day of byDay(records)) {
    if (day.length === 1) admit(day[0]);
    else
      for (const house of groupBy(day, ({ pollster }) => pollster).values())
        house.sort(preferred).forEach(admit);
  }
  if (log.excluded.length > excludedBefore) log.assume(rule.statement);
  return kept;
}
