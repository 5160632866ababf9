/** Filtering and sorting, quick enough for every keystroke at 50,000 polls. */
import type { Day } from '../../data/day';
import type { PollEntry } from '../../data/edits';
import { fold, groupBy, memoise } from '../../data/read/words';

export interface Filter {
  words: string;
  from: Day | null;
  to: Day | null;
  status: 'all' | 'yours' | 'excluded';
}

export const NO_FILTER: Filter = { words: '', from: null, to: null, status: 'all' };

export interface Sort {
  field: 'date' | 'pollster' | 'method' | 'sampleSize' | 'approve' | 'disapprove';
  descending: boolean;
}

/** `leaderOn` names the leader on a day. */
export function filterPolls(
  entries: readonly PollEntry[],
  { words, from, to, status }: Filter,
  leaderOn: (day: Day) => string,
): PollEntry[] {
  const sought = fold(words);
  const holds = memoise((name) => fold(name).includes(sought));
  return entries.filter(
    ({ poll, origin, corrected, excluded }) =>
      (status === 'all' || (status === 'excluded' ? excluded : corrected || origin !== 'base')) &&
      poll.date >= (from ?? -Infinity) &&
      poll.date <= (to ?? Infinity) &&
      (sought === '' || holds(poll.pollster) || holds(poll.method) || holds(leaderOn(poll.date))),
  );
}

/** `entries` are in date order, which equal values keep. Only the distinct values are compared. */
export function sortPolls(
  entries: readonly PollEntry[],
  { field, descending }: Sort,
  collator: Intl.Collator,
): PollEntry[] {
  if (field === 'date') return descending ? entries.toReversed() : [...entries];
  const groups = [...groupBy(entries, ({ poll }) => poll[field])].sort(([a], [b]) =>
    typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b)),
  );
  const sorted: PollEntry[] = [];
  for (const [, group] of groups) for (const entry of group) sorted.push(entry);
  return descending ? sorted.reverse() : sorted;
}
