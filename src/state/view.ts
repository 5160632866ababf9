import { create } from 'zustand';
import type { Language } from '../text/phrase';

export const THEMES = ['auto', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export interface ViewChoices {
  /** A `ViewDefinition`'s id. An unknown one opens the first view. */
  view: string;
  language: Language;
  theme: Theme;
}

export const DEFAULT_VIEW_CHOICES: ViewChoices = {
  view: 'forecast',
  language: globalThis.navigator?.language.startsWith('fr') ? 'fr' : 'en',
  theme: 'auto',
};

export const useView = create<{ choices: ViewChoices }>(() => ({ choices: DEFAULT_VIEW_CHOICES }));

export function chooseView(changes: Partial<ViewChoices>): void {
  useView.setState(({ choices }) => ({ choices: { ...choices, ...changes } }));
}

export const openView = (view: string): void => chooseView({ view });
