import type { ReactNode } from 'react';
import type { Run } from '../../../runs/record';
import { useAnswer } from '../../../state/answers';
import { openView } from '../../../state/view';
import { Button, Notice } from '../../../ui/controls';
import { useText } from '../../../ui/language';
import { Failure } from '../Failure';
import { CONFLICT } from './text';

export function Conflicts({ run, priorsView }: { run: Run; priorsView?: string }): ReactNode {
  const text = useText();
  const { value, error } = useAnswer(run, 'checks', 'priorConflicts', null);
  if (!value?.length) return <Failure error={error} />;
  const edit = priorsView && (
    <Button onClick={() => openView(priorsView)}>{text(CONFLICT.edit)}</Button>
  );
  return (
    <Notice tone="warning" actions={edit}>
      <div className="stack tight">
        {value.map((conflict) => (
          <p key={conflict.name}>
            <strong>{text(CONFLICT.title(conflict))}</strong> {text(CONFLICT.explanation(conflict))}
          </p>
        ))}
      </div>
    </Notice>
  );
}
