import { useId, type ReactNode } from 'react';
import { useText } from '../language';
import type { ChoiceProps } from './Select';

/** Two to five short options, all in sight. They are native radio buttons. */
export function Segmented<Value extends string | number | null>(
  props: ChoiceProps<Value>,
): ReactNode {
  const text = useText();
  const name = useId();
  return (
    <fieldset className="field" disabled={props.disabled}>
      <legend className={props.hideLabel ? 'visually-hidden' : 'label'}>{text(props.label)}</legend>
      <div className="segmented">
        {props.options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === props.value}
              disabled={option.disabled}
              onChange={() => props.onChange(option.value)}
            />
            {text(option.label)}
          </label>
        ))}
      </div>
      {props.hint && <p className="hint">{text(props.hint)}</p>}
    </fieldset>
  );
}
