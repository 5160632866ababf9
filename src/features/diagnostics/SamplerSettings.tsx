import type { ReactNode } from 'react';
import { DEFAULT_SAMPLING, type Sampling } from '../../models/model';
import { Button, NumberField } from '../../ui/controls';
import { useText } from '../../ui/language';
import { SETTING_LABELS, TEXT } from './text';

interface Props {
  sampling: Sampling;
  onChange: (change: Partial<Sampling>) => void;
}

const RANGES: Record<keyof Sampling, [min: number, max: number]> = {
  chains: [2, 16],
  warmup: [0, 10_000],
  draws: [10, 32_000],
  maxDraws: [10, 32_000],
  targetAcceptance: [0.3, 0.999],
  seed: [0, 2 ** 31 - 1],
};

/** The cap is never below the first round's draws: whichever was set last wins. */
function consistent(sampling: Sampling, setting: keyof Sampling, value: number): Partial<Sampling> {
  if (setting === 'draws') return { draws: value, maxDraws: Math.max(value, sampling.maxDraws) };
  if (setting === 'maxDraws') return { maxDraws: value, draws: Math.min(value, sampling.draws) };
  return { [setting]: value };
}

export function SamplerSettings({ sampling, onChange }: Props): ReactNode {
  const text = useText();
  return (
    <details>
      <summary>{text(TEXT.settings)}</summary>
      <div className="stack">
        <div className="fields">
          {(Object.keys(RANGES) as (keyof Sampling)[]).map((setting) => (
            <NumberField
              key={setting}
              label={SETTING_LABELS[setting]}
              value={sampling[setting]}
              min={RANGES[setting][0]}
              max={RANGES[setting][1]}
              integer={setting !== 'targetAcceptance'}
              onChange={(value) => onChange(consistent(sampling, setting, value))}
            />
          ))}
        </div>
        <Button onClick={() => onChange(DEFAULT_SAMPLING)}>{text(TEXT.restore)}</Button>
      </div>
    </details>
  );
}
