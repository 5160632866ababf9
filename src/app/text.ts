import type { Theme } from '../state/view';
import type { Phrase } from '../text/phrase';
import type { Section } from '../ui/view';

export const PRODUCT_NAME = 'Barometer';

export const SECTION_NAMES: Record<Section, Phrase> = {
  popularity: { en: 'Approval', fr: 'Popularité' },
  election: { en: 'US election', fr: 'Élection US' },
  data: { en: 'Data', fr: 'Données' },
  about: { en: 'How this works', fr: 'Méthode' },
};

export const THEME_NAMES: Record<Theme, Phrase> = {
  auto: { en: 'Auto theme', fr: 'Thème auto' },
  light: { en: 'Light', fr: 'Clair' },
  dark: { en: 'Dark', fr: 'Sombre' },
};

export const TEXT = {
  skip: { en: 'Skip to content', fr: 'Aller au contenu' },
  sections: { en: 'Sections', fr: 'Rubriques' },
  views: { en: 'Views', fr: 'Vues' },
  language: { en: 'Language', fr: 'Langue' },
  theme: { en: 'Theme', fr: 'Thème' },
  loading: { en: 'Loading…', fr: 'Chargement…' },
  reload: { en: 'Reload the page', fr: 'Recharger la page' },
  privacy: {
    en: 'Every figure is computed on this device. Your data stays here.',
    fr: 'Tous les chiffres sont calculés sur cet appareil. Vos données y restent.',
  },
  openInFull: { en: 'Open in Barometer', fr: 'Ouvrir dans Barometer' },
  noFigure: {
    en: 'The chart is loading. If it does not appear, open the full page.',
    fr: 'Le graphique se charge. S’il n’apparaît pas, ouvrez la page complète.',
  },
};
