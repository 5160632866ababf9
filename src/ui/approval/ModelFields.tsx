import type { ReactNode } from 'react';
import type { Day } from '../../data/day';
import { KERNEL_NAMES } from '../../gp/solver';
import { OUTLINES } from '../../models/popularity/outlines';
import { POPULARITY_MODELS, type PopularitySettings } from '../../models/popularity/types';
import type { Phrase } from '../../text/phrase';
import { DateField, Select } from '../controls';
import { KERNEL_LABELS, MODEL_LABELS } from './text';

const TEXT = {
  model: { en: 'Model', fr: 'Modèle' },
  kernel: { en: 'Kernel', fr: 'Noyau' },
  ownKernel: (name: Phrase): Phrase => ({
    en: `Default: ${name.en}`,
    fr: `Par défaut\u00a0: ${name.fr}`,
  }),
  asOf: { en: 'As of', fr: 'Date d’arrêt' },
  asOfHint: {
    en: 'Uses only what was known on that day. Leave empty for every poll.',
    fr: 'N’utilise que ce qui était connu ce jour-là. Laissez vide pour tous les sondages.',
  },
};

interface Props {
  settings: PopularitySettings;
  /** Of the data's first poll. */
  firstDay: Day | undefined;
  onChange: (changes: Partial<PopularitySettings>) => void;
}

/** Model, kernel and as-of date, for a grid of fields. */
export function ModelFields({ settings, firstDay, onChange }: Props): ReactNode {
  return (
    <>
      <Select
        label={TEXT.model}
        value={settings.model}
        options={POPULARITY_MODELS.map((value) => ({ value, label: MODEL_LABELS[value] }))}
        onChange={(model) => onChange({ model })}
      />
      <Select
        label={TEXT.kernel}
        value={settings.kernel}
        options={[
          { value: null, label: TEXT.ownKernel(KERNEL_LABELS[OUTLINES[settings.model].kernel]) },
          ...KERNEL_NAMES.map((value) => ({ value, label: KERNEL_LABELS[value] })),
        ]}
        onChange={(kernel) => onChange({ kernel })}
      />
      <DateField
        label={TEXT.asOf}
        hint={TEXT.asOfHint}
        value={settings.asOf}
        min={firstDay}
        onChange={(asOf) => onChange({ asOf })}
        onClear={() => onChange({ asOf: null })}
      />
    </>
  );
}
