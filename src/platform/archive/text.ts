import type { Phrase } from '../../text/phrase';

export const FAULTS = {
  notAnArchive: {
    en: 'This file is not a Barometer archive, or it is damaged.',
    fr: 'Ce fichier n’est pas une archive Barometer, ou il est endommagé.',
  },
  damaged: (part: string): Phrase => ({
    en: `The archive is damaged or has been altered: ${part} is not as it was saved.`,
    fr: `L’archive est endommagée ou a été modifiée : ${part} n’est plus dans son état d’origine.`,
  }),
  tooLarge: (megabytes: number): Phrase => ({
    en: `An archive may hold at most ${megabytes} MB once unpacked, and this one holds more.`,
    fr: `Une archive peut contenir au plus ${megabytes} Mo une fois décompressée ; celle-ci dépasse cette limite.`,
  }),
  tooManyDraws: {
    en: 'These draws are too many for an archive. Fit again with fewer draws or chains.',
    fr: 'Ces tirages sont trop nombreux pour une archive. Relancez avec moins de tirages ou de chaînes.',
  },
  newer: {
    en: 'This archive was made by a later version of Barometer. Update Barometer to open it.',
    fr: 'Cette archive vient d’une version plus récente de Barometer. Mettez Barometer à jour pour l’ouvrir.',
  },
} as const;

export const EXCLUDED = {
  byHand: { en: 'Excluded in the poll table.', fr: 'Exclu dans le tableau des sondages.' },
  bySettings: {
    en: 'After the as-of date, or from a dropped pollster or method.',
    fr: 'Postérieur à la date d’arrêt, ou d’un institut ou d’une méthode écartés.',
  },
} as const;
