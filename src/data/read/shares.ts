import type { Phrase } from '../../text/phrase';
import { cellReader } from './columns';
import type { Context } from './context';
import { parseNumber } from './numbers';
import { EXCLUDED } from './text';
import { memoise, tidy } from './words';

/** The two figures of each question asked, as written: approve and disapprove, or two candidates. */
export interface Shares {
  /** Position in the table of the question's first row. */
  indices: number[];
  first: number[];
  second: number[];
}

/** One row per poll. Each side is the sum of its columns; a side with none is NaN. */
export function sharesFromColumns(
  { table, log }: Context,
  sides: readonly (readonly number[])[],
): Shares {
  const shares: Shares = { indices: [], first: [], second: [] };
  const parse = memoise((cell) => parseNumber(cell));
  const sum = (row: string[], positions: readonly number[]): number => {
    let total = positions.length > 0 ? 0 : NaN;
    for (const at of positions) total += parse(row[at] ?? '');
    return total;
  };
  const needed = sides.flat();
  table.rows.forEach((row, index) => {
    const first = sum(row, sides[0]);
    const second = sum(row, sides[1]);
    const suspect = Number.isNaN(first + second);
    const gap = suspect ? needed.find((at) => Number.isNaN(parse(row[at] ?? ''))) : undefined;
    if (gap !== undefined)
      return log.exclude(table, index, EXCLUDED.noShare(table.columns[gap], row[gap] ?? ''));
    shares.indices.push(index);
    shares.first.push(first);
    shares.second.push(second);
  });
  return shares;
}

export interface Answers {
  /** The answers that make up each side, tidied. */
  sides: readonly (readonly string[])[];
  /** Two rows with one slot belong to different questions: two Democrats, or one answer twice. */
  slotOf(answer: string): string;
  missing(answer: string): Phrase;
}

/** Rows of one question agree on all of these. */
const IDENTITY = [
  'question',
  'pollId',
  'date',
  'start',
  'pollster',
  'state',
  'population',
  'leader',
  'subgroup',
  'method',
] as const;

/** One row per answer or candidate, reassembled into questions. */
export function sharesFromRows({ table, mapping, log }: Context, answers: Answers): Shares {
  const answerCell = cellReader(mapping.answer);
  const valueCell = cellReader(mapping.value);
  const identity = cellReader(
    [...IDENTITY, 'sampleSize' as const].flatMap((role) => mapping[role] ?? []),
  );
  const name = memoise(tidy);
  const slotOf = memoise(answers.slotOf);
  const missing = memoise(answers.missing);

  /** Each question's rows, by slot. */
  const questions: Map<string, number>[] = [];
  const latest = new Map<string, Map<string, number>>();
  table.rows.forEach((row, index) => {
    const key = identity(row);
    const slot = slotOf(name(answerCell(row)));
    let question = latest.get(key);
    if (!question || question.has(slot)) {
      latest.set(key, (question = new Map()));
      questions.push(question);
    }
    question.set(slot, index);
  });

  const shares: Shares = { indices: [], first: [], second: [] };
  for (const question of questions) {
    let fault: Phrase | undefined;
    const valueOf = (answer: string): number => {
      const row = table.rows[question.get(slotOf(answer)) ?? -1];
      const asked = row !== undefined && name(answerCell(row)) === answer;
      const value = asked ? parseNumber(valueCell(row)) : NaN;
      if (Number.isNaN(value))
        fault ??= asked ? EXCLUDED.noShare(answer, valueCell(row)) : missing(answer);
      return value;
    };
    const [first, second] = answers.sides.map((side) =>
      side.reduce((sum, answer) => sum + valueOf(answer), 0),
    );
    if (fault) for (const index of question.values()) log.exclude(table, index, fault);
    else {
      const [index] = question.values();
      shares.indices.push(index);
      shares.first.push(first);
      shares.second.push(second);
    }
  }
  return shares;
}
