/** Text for people, in every language of the product. */
export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];
export type Phrase = Readonly<Record<Language, string>>;

/** Builds a phrase whose wording is shared and whose numbers or dates are not. */
export function inEachLanguage(write: (language: Language) => string): Phrase {
  return { en: write('en'), fr: write('fr') };
}

/** A fault in what the user gave or asked for, with words that say how to mend it. */
export class UserError extends Error {
  override readonly name: string = 'UserError';

  constructor(readonly phrase: Phrase) {
    super(phrase.en);
  }
}

export function describeError(error: unknown): Phrase {
  if (error instanceof UserError) return error.phrase;
  const detail = error instanceof Error ? error.message : String(error);
  return { en: `Something went wrong: ${detail}`, fr: `Une erreur est survenue : ${detail}` };
}
