import type { Phrase } from '../../text/phrase';
import { type Day, toDate } from '../day';
import type { ElectionPoll } from '../election';
import { electionDay, placeCode } from '../unitedStates';
import { cellReader, keepRows } from './columns';
import { type Context, freeNumbers, isMapped, requireColumn } from './context';
import { dateReader, type DateReader } from './dateColumns';
import { choicesOf } from './log';
import { type Candidate, chooseMatchup, partyOf } from './matchup';
import { isNumber } from './numbers';
import { byDay, fillSampleSizes, type PollRecord, readRecords } from './records';
import { countOnce } from './repeats';
import { chooseSeries, keepEveryone, seriesColumns } from './series';
import { type Shares, sharesFromColumns, sharesFromRows } from './shares';
import { ASSUMED, EXCLUDED, QUESTIONS } from './text';
import type { Content } from './types';
import { isDecoy } from './vocabulary';
import { compact, fold, groupBy, memoise, tidy } from './words';

/** Columns of a wide file that hold no candidate. */
const NOT_A_CANDIDATE =
  /^(others?|undecided|cycle|year|moe|lead|spread|column\d+|.*iteration|seatnumber)$/;

/** Publishers' own marks on rows that are not polls of the general election: column, then value. */
const MARKED_OUT: [RegExp, RegExp][] = [
  [/^include$/, /^(false|faux|falsch|falso|no|0)$/],
  [/^stage$/, /primary|caucus/],
  [/^rankedchoicereallocated$/, /^true$/],
];

const candidateColumns = (context: Context): Context['columns'] =>
  freeNumbers(context).filter(({ name }) => !isDecoy(name) && !NOT_A_CANDIDATE.test(compact(name)));

export function looksLikeElection(context: Context): boolean {
  const parties = new Set(candidateColumns(context).map(({ name }) => partyOf(name)));
  const isPoll = isMapped(context, 'pollster') || isMapped(context, 'sampleSize');
  const byCandidate = isMapped(context, 'answer') || isMapped(context, 'state');
  return (parties.has('dem') && parties.has('rep')) || (isPoll && byCandidate);
}

function dropMarkedRows(context: Context): void {
  for (const { at, name } of context.columns) {
    const [, mark] = MARKED_OUT.find(([column]) => column.test(compact(name))) ?? [];
    if (!mark) continue;
    const { table, log } = context;
    const reasonFor = memoise((cell) =>
      mark.test(fold(cell)) ? EXCLUDED.marked(name, cell) : null,
    );
    context.table = keepRows(table, (row, index) => {
      const reason = reasonFor(row[at] ?? '');
      if (reason) log.exclude(table, index, reason);
      return !reason;
    });
  }
}

function nextElection(day: Day): number {
  const year = Math.ceil(toDate(day).getUTCFullYear() / 4) * 4;
  return day > electionDay(year) ? year + 4 : year;
}

/** The election that four polls in five lead up to; the user chooses when there is none. */
function chooseYear(days: readonly Day[], { log }: Context): number {
  const years = new Map<number, number>();
  for (const [day, { length }] of groupBy(days.filter(Number.isFinite), (day) => day))
    years.set(nextElection(day), (years.get(nextElection(day)) ?? 0) + length);
  const ranked = [...years].sort((a, b) => b[1] - a[1]);
  const total = ranked.reduce((sum, [, count]) => sum + count, 0);
  const [likeliest, runnerUp] = ranked;
  const clear =
    likeliest && (!runnerUp || runnerUp[1] <= Math.max(1, total / 5)) && likeliest[1] > total / 2;
  return Number(
    log.ask(
      'year',
      QUESTIONS.year,
      choicesOf(ranked.map(([year]) => String(year))),
      clear ? String(likeliest[0]) : undefined,
    ),
  );
}

function readShares(context: Context, dates: DateReader): { shares: Shares; year: number } {
  const { table, mapping } = context;
  const days = table.rows.map((row) => dates.parse(dates.endCell(row))?.end ?? NaN);
  const year = chooseYear(days, context);
  const [from, to] = [electionDay(year - 4), electionDay(year)];
  const polledIn = (indices: number[]): Day[] =>
    indices.map((index) => days[index]).filter((day) => day > from && day <= to);
  const indices = [...table.rows.keys()];

  if (!isMapped(context, 'answer') && !(isMapped(context, 'party') && isMapped(context, 'value'))) {
    const hasShare = memoise(isNumber);
    const candidates = candidateColumns(context).map(({ name, at }): Candidate => ({
      name,
      party: partyOf(name),
      polled: polledIn(indices.filter((index) => hasShare(table.rows[index][at] ?? ''))),
    }));
    const { dem, rep } = chooseMatchup(candidates, year, context);
    return {
      year,
      shares: sharesFromColumns(
        context,
        [dem, rep].map((name) => [table.columns.indexOf(name)]),
      ),
    };
  }

  if (!isMapped(context, 'answer')) mapping.answer = mapping.party ?? [];
  requireColumn(context, 'value', freeNumbers(context));
  const [nameCell, partyCell] = [mapping.answer, mapping.party].map(cellReader);
  const clean = memoise(tidy);
  const candidates = Array.from(
    groupBy(indices, (index) => clean(nameCell(table.rows[index]))),
    ([name, rows]): Candidate => ({
      name,
      party: partyOf(partyCell(table.rows[rows[0]]) || name),
      polled: polledIn(rows),
    }),
  );
  const { dem, rep } = chooseMatchup(candidates, year, context);
  const parties = new Map(candidates.map(({ name, party }) => [name, party]))
    .set(dem, 'dem')
    .set(rep, 'rep');
  const shares = sharesFromRows(context, {
    sides: [[dem], [rep]],
    // Question ids part the match-ups; without them, a second candidate of one party does.
    slotOf: (name) => (isMapped(context, 'question') ? name : (parties.get(name) ?? name)),
    missing: EXCLUDED.otherMatchup,
  });
  return { year, shares };
}

export function readElection(context: Context): Content {
  const { mapping, log } = context;
  dropMarkedRows(context);
  const subgroups = keepEveryone(context, mapping.subgroup) ? [] : (mapping.subgroup ?? []);
  chooseSeries(context, [...seriesColumns(context), ...subgroups]);
  const dates = dateReader(context);
  const { shares, year } = readShares(context, dates);
  const { table } = context;
  const stateCell = cellReader(mapping.state);
  const codeOf = memoise(placeCode);
  if (!isMapped(context, 'state')) log.assume(ASSUMED.national);

  const keep = (
    records: PollRecord[],
    faultOf: (record: PollRecord) => Phrase | null,
  ): PollRecord[] =>
    records.filter((record) => {
      const fault = faultOf(record);
      if (fault) log.exclude(table, record.index, fault);
      return !fault;
    });
  const toPoll = (record: PollRecord): ElectionPoll => ({
    row: table.lines[record.index],
    state: record.subject,
    start: record.start,
    end: record.end,
    dem: record.first,
    rep: record.second,
    sampleSize: record.sampleSize,
    pollster: record.pollster,
    population: record.population,
    method: record.method,
  });

  const readable = keep(
    readRecords(context, dates, shares, (index) => codeOf(stateCell(table.rows[index])) ?? ''),
    ({ index, subject }) => (subject ? null : EXCLUDED.noState(stateCell(table.rows[index]))),
  );
  const rows = byDay(readable)
    .flat()
    .filter(({ sampleSize }) => sampleSize > 0)
    .map(toPoll);
  const [from, to] = [electionDay(year - 4), electionDay(year)];
  const inCampaign = keep(readable, ({ end }) =>
    end > to
      ? EXCLUDED.afterElection(end, to)
      : end <= from
        ? EXCLUDED.beforeCampaign(end, year)
        : null,
  );
  const records = countOnce(inCampaign, context, {
    populations: ['likely', 'registered', 'unknown', 'adults'],
    statement: ASSUMED.electionRepeats,
  });
  fillSampleSizes(records, context);
  return { kind: 'election', cycle: { year, polls: records.map(toPoll), rows } };
}
