import type { ApprovalPoll, TimelineEvent } from '../approval';
import { DAYS_PER_MONTH } from '../day';
import { inferTerms, leaderName, termIndexOn } from '../terms';
import { cellReader, type Column, unmapped } from './columns';
import { type Context, freeNumbers, isMapped, requireColumn } from './context';
import { dateReader } from './dateColumns';
import { choicesOf } from './log';
import { parseNumber } from './numbers';
import { byDay, fillSampleSizes, nameReader, type PollRecord, readRecords } from './records';
import { countOnce } from './repeats';
import { chooseSeries, keepEveryone, seriesColumns } from './series';
import { type Shares, sharesFromColumns, sharesFromRows } from './shares';
import { ASSUMED, EXCLUDED, QUESTIONS, verbatim } from './text';
import type { Content } from './types';
import { isDegree, stanceOf } from './vocabulary';
import { fold, groupBy, highest, isMissing, memoise, tidy } from './words';

const STRAY_GAP_DAYS = 120 * DAYS_PER_MONTH;

interface Answer {
  name: string;
  mean: number;
}

/** The answers that make up approval, then disapproval: their degrees added up, or else the plainest. */
function pickSides<T extends Answer>(answers: readonly T[]): T[][] {
  const sides = (['approve', 'disapprove'] as const).map((stance) =>
    answers.filter(({ name }) => stanceOf(name) === stance),
  );
  const total = sides.flat().reduce((sum, { mean }) => sum + mean, 0);
  const exclusive = total <= 1.03 || (total > 10 && total <= 103);
  if (exclusive && sides.flat().some(({ name }) => isDegree(name))) return sides;
  const plainness = ({ name }: T): number =>
    -name.length - 100 * Number(/^n |\bcount\b/.test(fold(name)));
  return sides.map((side) => {
    const plainest = highest(
      side.filter(({ name }) => !isDegree(name)),
      plainness,
    );
    return plainest ? [plainest] : side;
  });
}

const holdsAnswers = ({ holds, cells }: Column): boolean =>
  holds === 'text' && new Set([...new Set(cells)].map(stanceOf).filter(Boolean)).size === 2;

/** Maps the columns of shares, or of answers in a long file. False when there are none. */
export function mapApproval(context: Context): boolean {
  const { columns, mapping } = context;
  const [approve, disapprove] = pickSides(freeNumbers(context)).map((side) =>
    side.map(({ at }) => at),
  );
  if (approve.length > 0 || isMapped(context, 'approve')) {
    mapping.approve ??= approve;
    mapping.disapprove ??= disapprove;
    return true;
  }
  const answers = columns.find(holdsAnswers);
  if (answers && context.log.options.answer === undefined) mapping.answer = [answers.at];
  return answers !== undefined;
}

function readLongShares(context: Context): Shares {
  const valueCell = cellReader(requireColumn(context, 'value', freeNumbers(context)));
  const answerCell = cellReader(context.mapping.answer);
  const clean = memoise(tidy);
  const answers = Array.from(
    groupBy(context.table.rows, (row) => clean(answerCell(row))),
    ([name, rows]) => {
      const values = rows.map((row) => parseNumber(valueCell(row))).filter(Number.isFinite);
      return { name, mean: values.reduce((sum, value) => sum + value, 0) / values.length };
    },
  );
  const sides = pickSides(answers).map((side) => side.map(({ name }) => name));
  context.log.assume(ASSUMED.sides(sides[0].join(' + '), sides[1].join(' + ')));
  return sharesFromRows(context, { sides, slotOf: (answer) => answer, missing: EXCLUDED.noRow });
}

function readShares(context: Context): Shares {
  const { table, mapping, log } = context;
  if (!isMapped(context, 'approve') && isMapped(context, 'answer')) {
    const [only, ...others] = freeNumbers(context);
    if (only && others.length === 0) mapping.value ??= [only.at];
    return readLongShares(context);
  }
  const numbers = context.columns.filter(
    ({ at, holds }) => holds === 'numbers' && !mapping.date?.includes(at),
  );
  const approve = requireColumn(context, 'approve', numbers);
  const disapprove = mapping.disapprove ?? [];
  if (disapprove.length === 0) log.assume(ASSUMED.noDisapproval);
  const names = [approve, disapprove].map((side) =>
    side.map((at) => table.columns[at]).join(' + '),
  );
  if (approve.length > 1 || disapprove.length > 1 || !table.headed)
    log.assume(ASSUMED.sides(names[0], names[1]));
  return sharesFromColumns(context, [approve, disapprove]);
}

/** A few polls ten years or more before or after all the others have a mistyped date. */
function withoutStrays(records: PollRecord[], { table, log }: Context): PollRecord[] {
  const gaps = [...records.keys()].filter(
    (at) => at > 0 && records[at].end - records[at - 1].end > STRAY_GAP_DAYS,
  );
  const few =
    records.length < 4 ? 0 : Math.max(1, Math.min(records.length / 5, 3), records.length / 100);
  const from = gaps.findLast((at) => at <= few) ?? 0;
  const to = gaps.find((at) => records.length - at <= few) ?? records.length;
  for (const { index, end } of [...records.slice(0, from), ...records.slice(to)])
    log.exclude(table, index, EXCLUDED.stray(end));
  return records.slice(from, to);
}

/** Leaders in succession are terms. Leaders rated side by side are series, of which one is read. */
function oneLeaderAtATime(records: PollRecord[], { table, log }: Context): PollRecord[] {
  const leaders = new Set(records.map(({ subject }) => subject).filter(Boolean));
  if (leaders.size < 2) return records;
  const named = byDay(records)
    .flat()
    .filter(({ subject }) => subject);
  const changes = named.filter(
    (record, at) => at > 0 && record.subject !== named[at - 1].subject,
  ).length;
  if (changes < 2 * leaders.size - 1 || changes < named.length / 20) return records;
  const chosen = log.ask('series', QUESTIONS.leader, choicesOf(leaders));
  const kept = records.filter(({ subject }) => subject === chosen);
  log.assume(ASSUMED.series(chosen, table.rows.length - kept.length));
  return kept;
}

/** A poll on the outgoing leader, taken after the handover, would count for the successor. */
function withinOwnTerm(records: PollRecord[], { table, log }: Context): PollRecord[] {
  const terms = inferTerms(records.map(({ end, subject }) => ({ date: end, leader: subject })));
  const nameOf = memoise(leaderName);
  return records.filter(({ index, end, subject }) => {
    const { leader } = terms[termIndexOn(terms, end)];
    const own = subject === '' || nameOf(subject) === leader;
    if (!own) log.exclude(table, index, EXCLUDED.afterHandover(subject, leader));
    return own;
  });
}

function readEvents(records: readonly PollRecord[], { table, mapping }: Context): TimelineEvent[] {
  if (!mapping.event?.length) return [];
  const cell = cellReader(mapping.event);
  return records
    .map(({ index, end }) => ({ date: end, label: verbatim(tidy(cell(table.rows[index]))) }))
    .filter(({ label }, at, all) => !isMissing(label.en) && label.en !== all[at - 1]?.label.en);
}

export function readApproval(context: Context): Content {
  const { mapping, log } = context;
  const parts = [mapping.subgroup, mapping.state].filter(
    (positions) => !keepEveryone(context, positions),
  );
  const wording = unmapped(context.columns, { ...mapping, question: [] }).filter(
    ({ at, holds }) =>
      holds === 'text' && mapping.question?.includes(at) && !isMapped(context, 'pollster'),
  );
  chooseSeries(context, [
    ...seriesColumns(context),
    ...parts.flatMap((part) => part ?? []),
    ...wording.map(({ at }) => at),
  ]);

  const read = readRecords(
    context,
    dateReader(context),
    readShares(context),
    nameReader(context, 'leader'),
  );
  const once = countOnce(oneLeaderAtATime(read, context), context, {
    populations: ['adults', 'unknown', 'registered', 'likely'],
    statement: ASSUMED.approvalRepeats,
  });
  const dated = withoutStrays(once, context);
  const records = isMapped(context, 'leader') ? withinOwnTerm(dated, context) : dated;
  if (!isMapped(context, 'leader')) log.assume(ASSUMED.oneLeader);
  fillSampleSizes(records, context);

  const { lines } = context.table;
  const polls = records.map((record): ApprovalPoll => ({
    row: lines[record.index],
    date: record.end,
    start: record.start,
    approve: record.first,
    disapprove: record.second,
    sampleSize: record.sampleSize,
    pollster: record.pollster,
    method: record.method,
    population: record.population === 'unknown' ? '' : record.population,
    leader: record.subject,
  }));
  return { kind: 'approval', polls, events: readEvents(records, context) };
}
