import type { ReactNode } from 'react';

interface Props {
  tone?: 'info' | 'success' | 'warning' | 'error';
  /** Buttons that answer the notice. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', actions, children }: Props): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <div>{children}</div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}
