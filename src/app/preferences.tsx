import type { ReactNode } from 'react';
import { chooseView, THEMES, useView } from '../state/view';
import { LANGUAGES } from '../text/phrase';
import { Segmented, Select } from '../ui/controls';
import { TEXT, THEME_NAMES } from './text';

export function LanguageChoice(): ReactNode {
  return (
    <div className="language">
      <Select
        label={TEXT.language}
        hideLabel
        value={useView(({ choices }) => choices.language)}
        options={LANGUAGES.map((value) => ({ value, label: value.toUpperCase() }))}
        onChange={(language) => chooseView({ language })}
      />
    </div>
  );
}

export function ThemeChoice(): ReactNode {
  return (
    <Segmented
      label={TEXT.theme}
      hideLabel
      value={useView(({ choices }) => choices.theme)}
      options={THEMES.map((value) => ({ value, label: THEME_NAMES[value] }))}
      onChange={(theme) => chooseView({ theme })}
    />
  );
}
