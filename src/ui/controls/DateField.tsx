import { useState, type ReactNode } from 'react';
import { fromIso, toIso, type Day } from '../../data/day';
import type { Words } from '../language';
import { TEXT } from '../text';
import { Field, type FieldProps } from './Field';

interface Props extends FieldProps {
  value: Day | null;
  /** Called only with a day within the limits. */
  onChange: (day: Day) => void;
  /** Given when the field may be left empty. */
  onClear?: () => void;
  min?: Day;
  max?: Day;
}

const spelt = (day: Day | null | undefined): string => (typeof day === 'number' ? toIso(day) : '');

export function DateField({ value, onChange, onClear, min, max, ...field }: Props): ReactNode {
  const [refused, setRefused] = useState<{ typed: string; over: Day | null; why: Words }>();
  const shown = refused?.over === value ? refused : undefined;

  function faultIn(day: Day): Words | null {
    if (Number.isNaN(day)) return TEXT.notADate;
    if (min !== undefined && day < min) return TEXT.notBefore(min);
    return max !== undefined && day > max ? TEXT.notAfter(max) : null;
  }

  function enter({ value: typed, validity }: HTMLInputElement): void {
    const cleared = onClear && typed === '' && !validity.badInput;
    const why = cleared ? null : faultIn(fromIso(typed));
    setRefused(why ? { typed, over: value, why } : undefined);
    if (cleared) onClear();
    else if (!why) onChange(fromIso(typed));
  }

  return (
    <Field {...field} error={shown?.why}>
      {(attributes) => (
        <input
          {...attributes}
          type="date"
          value={shown?.typed ?? spelt(value)}
          min={spelt(min)}
          max={spelt(max)}
          onChange={(event) => enter(event.target)}
          // Emptying the last part of a half-typed date fires no change.
          onBlur={(event) => shown && enter(event.target)}
        />
      )}
    </Field>
  );
}
