import { inEachLanguage, type Phrase } from './phrase';

export const capitalised = (phrase: Phrase): Phrase =>
  inEachLanguage((language) => phrase[language].replace(/^./u, (first) => first.toUpperCase()));

export const joined = (phrases: readonly Phrase[], separator = ' '): Phrase =>
  inEachLanguage((language) => phrases.map((phrase) => phrase[language]).join(separator));
