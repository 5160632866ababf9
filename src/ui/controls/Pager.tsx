import type { ReactNode } from 'react';
import { useText } from '../language';
import { TEXT } from '../text';
import { Button } from './Button';

interface Props {
  /** Counted from 0. */
  page: number;
  pageSize: number;
  total: number;
  onChange: (page: number) => void;
}

export function Pager({ page, pageSize, total, onChange }: Props): ReactNode {
  const text = useText();
  if (total <= pageSize) return null;
  const last = Math.min(total, (page + 1) * pageSize);
  return (
    <div className="row">
      <Button disabled={page === 0} onClick={() => onChange(page - 1)}>
        {text(TEXT.previous)}
      </Button>
      <Button disabled={last === total} onClick={() => onChange(page + 1)}>
        {text(TEXT.next)}
      </Button>
      <span className="hint" aria-live="polite">
        {text(TEXT.pageOf(page * pageSize + 1, last, total))}
      </span>
    </div>
  );
}
