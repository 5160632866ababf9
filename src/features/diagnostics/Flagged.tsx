import type { ReactNode } from 'react';
import { useText } from '../../ui/language';
import { TEXT } from './text';

/** A figure in a table, marked by more than colour when it is past its limit. */
export function Flagged({ when, children }: { when: boolean; children: string }): ReactNode {
  const text = useText();
  if (!when) return children;
  return (
    <strong className="flagged">
      <span aria-hidden>! </span>
      {children}
      <span className="visually-hidden"> ({text(TEXT.pastLimit)})</span>
    </strong>
  );
}
