import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { listPolls, type PollEntry } from '../../data/edits';
import { termIndexOn } from '../../data/terms';
import { editsOf, useApprovalData } from '../../state/approvalData';
import { Button, Card, DateField, Select, TextField } from '../../ui/controls';
import { useLanguage, useText } from '../../ui/language';
import { setExcluded } from './actions';
import { PollForm } from './PollForm';
import { type Filter, filterPolls, NO_FILTER, type Sort, sortPolls } from './pollList';
import { PollTable } from './PollTable';
import { TABLE } from './text';

const STATUSES = (['all', 'yours', 'excluded'] as const).map((value) => ({
  value,
  label: TABLE.statuses[value],
}));

export function PollsCard(): ReactNode {
  const text = useText();
  const language = useLanguage();
  const base = useApprovalData((state) => state.base);
  const loading = useApprovalData((state) => state.loading);
  const terms = useApprovalData(({ data }) => data?.terms);
  const edits = useApprovalData(editsOf);
  const [filter, setFilter] = useState(NO_FILTER);
  const [sort, setSort] = useState<Sort>({ field: 'date', descending: true });
  const [editing, setEditing] = useState<PollEntry | 'new' | null>(null);
  const change = (changes: Partial<Filter>): void => setFilter({ ...filter, ...changes });

  const entries = useMemo(() => listPolls(base, edits), [base, edits]);
  const applied = useDeferredValue(filter);
  const matching = useMemo(
    () => filterPolls(entries, applied, (day) => terms?.[termIndexOn(terms, day)].leader ?? ''),
    [entries, applied, terms],
  );
  const shown = useMemo(
    () => sortPolls(matching, sort, new Intl.Collator(language)),
    [matching, sort, language],
  );
  const anyInUse = shown.some(({ excluded }) => !excluded);
  const narrowed = shown.length > 0 && shown.length < entries.length;

  return (
    <Card title={TABLE.title}>
      <div className="poll-filters">
        <TextField
          label={TABLE.search}
          value={filter.words}
          onChange={(words) => change({ words })}
        />
        {(['from', 'to'] as const).map((end) => (
          <DateField
            key={end}
            label={TABLE[end]}
            value={filter[end]}
            onChange={(day) => change({ [end]: day })}
            onClear={() => change({ [end]: null })}
          />
        ))}
        <Select
          label={TABLE.show}
          value={filter.status}
          options={STATUSES}
          onChange={(status) => change({ status })}
        />
      </div>
      <div className="row">
        <Button variant="primary" disabled={loading} onClick={() => setEditing('new')}>
          {text(TABLE.add)}
        </Button>
        {narrowed && (
          <Button
            onClick={() =>
              setExcluded(
                shown.map(({ key }) => key),
                anyInUse,
              )
            }
          >
            {text(anyInUse ? TABLE.excludeShown : TABLE.restoreShown)}
          </Button>
        )}
        <span className="hint" role="status">
          {text(TABLE.tally(shown.length, entries.length, edits.excluded.length))}
        </span>
      </div>
      {entries.length > 0 && (
        <PollTable entries={shown} sort={sort} onSort={setSort} onCorrect={setEditing} />
      )}
      {editing && (
        <PollForm
          entry={editing === 'new' ? null : editing}
          entries={entries}
          onClose={() => setEditing(null)}
        />
      )}
    </Card>
  );
}
