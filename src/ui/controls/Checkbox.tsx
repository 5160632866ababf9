import type { ReactNode } from 'react';
import { useText } from '../language';
import type { FieldProps } from './Field';

interface Props extends Omit<FieldProps, 'hint'> {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hideLabel, onChange, ...input }: Props): ReactNode {
  const text = useText();
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} onChange={(event) => onChange(event.target.checked)} />
      <span className={hideLabel ? 'visually-hidden' : undefined}>{text(label)}</span>
    </label>
  );
}
