import { createContext, use, useCallback } from 'react';
import { formatIn, type Format } from '../text/format';
import type { Language, Phrase } from '../text/phrase';

export const LanguageContext = createContext<Language>('en');

export const useLanguage = (): Language => use(LanguageContext);

/** A plain string is the same in every language: a name, a formatted number. */
export type Words = Phrase | string;

export const wordsIn = (language: Language, words: Words): string =>
  typeof words === 'string' ? words : words[language];

export function useText(): (words: Words) => string {
  const language = useLanguage();
  return useCallback((words) => wordsIn(language, words), [language]);
}

export const useFormat = (): Format => formatIn(useLanguage());
