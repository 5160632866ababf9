import type { Day } from '../data/day';
import { formatted } from '../text/format';
import type { Language, Phrase } from '../text/phrase';

export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', fr: 'Français' };

export const TEXT = {
  close: { en: 'Close', fr: 'Fermer' },
  copy: { en: 'Copy', fr: 'Copier' },
  copySentence: { en: 'Copy sentence', fr: 'Copier la phrase' },
  copied: { en: 'Copied', fr: 'Copié' },
  copyRefused: {
    en: 'The browser refused access to the clipboard.',
    fr: 'Le navigateur a refusé l’accès au presse-papiers.',
  },
  sentenceLanguage: { en: 'Language of the sentence', fr: 'Langue de la phrase' },
  previous: { en: 'Previous', fr: 'Précédent' },
  next: { en: 'Next', fr: 'Suivant' },
  pageOf: (first: number, last: number, total: number): Phrase =>
    formatted({
      en: ({ number }) => `${number(first)}–${number(last)} of ${number(total)}`,
      fr: ({ number }) => `${number(first)}–${number(last)} sur ${number(total)}`,
    }),
  notANumber: { en: 'Enter a number, such as 2.5.', fr: 'Saisissez un nombre, par exemple 2,5.' },
  notWhole: { en: 'Enter a whole number.', fr: 'Saisissez un nombre entier.' },
  atLeast: (limit: number): Phrase =>
    formatted({
      en: ({ significant }) => `Must be at least ${significant(limit, 12)}.`,
      fr: ({ significant }) => `Doit valoir au moins ${significant(limit, 12)}.`,
    }),
  atMost: (limit: number): Phrase =>
    formatted({
      en: ({ significant }) => `Must be at most ${significant(limit, 12)}.`,
      fr: ({ significant }) => `Doit valoir au plus ${significant(limit, 12)}.`,
    }),
  notADate: { en: 'Enter a full date.', fr: 'Saisissez une date complète.' },
  notBefore: (limit: Day): Phrase =>
    formatted({
      en: ({ day }) => `Choose ${day(limit)} or later.`,
      fr: ({ day }) => `Choisissez le ${day(limit)} ou une date ultérieure.`,
    }),
  notAfter: (limit: Day): Phrase =>
    formatted({
      en: ({ day }) => `Choose ${day(limit)} or earlier.`,
      fr: ({ day }) => `Choisissez le ${day(limit)} ou une date antérieure.`,
    }),
  stepByKeys: {
    en: 'Read values with the arrow keys',
    fr: 'Lire les valeurs avec les touches fléchées',
  },
};
