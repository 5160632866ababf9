import type { ReactNode } from 'react';
import { useFormat } from '../language';
import { Field, type FieldProps } from './Field';

interface Props extends FieldProps {
  value: number;
  min: number;
  max: number;
  step: number;
  /** Called throughout a drag. */
  onChange: (value: number) => void;
  /** The value as shown and as spoken. */
  display?: (value: number) => string;
  /** A stretch of the track to mark, such as the range seen in the data. Name it in the hint. */
  marked?: readonly [number, number];
}

export function Slider(props: Props): ReactNode {
  const { value, min, max, step, onChange, display, marked, ...field } = props;
  const format = useFormat();
  const shown = display?.(value) ?? format.significant(value);
  const along = (position: number): number => (100 * (position - min)) / (max - min);
  return (
    <Field {...field}>
      {(attributes) => (
        <>
          <div className="slider">
            <div className="slider-track">
              {marked && (
                <span
                  className="slider-marked"
                  style={{ left: `${along(marked[0])}%`, right: `${100 - along(marked[1])}%` }}
                />
              )}
            </div>
            <input
              {...attributes}
              {...{ value, min, max, step }}
              type="range"
              aria-valuetext={shown}
              onChange={(event) => onChange(event.target.valueAsNumber)}
            />
          </div>
          <span className="slider-value" aria-hidden>
            {shown}
          </span>
        </>
      )}
    </Field>
  );
}
