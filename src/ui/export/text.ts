import type { Phrase } from '../../text/phrase';
import type { SizeName } from './layout';

export const SIZE_NAMES: Record<SizeName, Phrase> = {
  screen: { en: 'As on screen', fr: 'Comme à l’écran' },
  article: { en: 'Article', fr: 'Article' },
  social: { en: 'Social card', fr: 'Réseaux sociaux' },
  slide: { en: 'Slide', fr: 'Diapositive' },
};

export const TEXT = {
  heading: { en: 'Export this chart', fr: 'Exporter ce graphique' },
  title: { en: 'Title', fr: 'Titre' },
  size: { en: 'Size', fr: 'Format' },
  resolution: { en: 'Resolution', fr: 'Résolution' },
  pixels: (width: number, height: number): Phrase => ({
    en: `${width} × ${height} pixels`,
    fr: `${width} × ${height} pixels`,
  }),
  background: { en: 'Background', fr: 'Fond' },
  light: { en: 'Light', fr: 'Clair' },
  dark: { en: 'Dark', fr: 'Sombre' },
  savePng: { en: 'Save PNG', fr: 'Enregistrer en PNG' },
  saveSvg: { en: 'Save SVG', fr: 'Enregistrer en SVG' },
  saveCsv: { en: 'Save CSV', fr: 'Enregistrer en CSV' },
  copyImage: { en: 'Copy image', fr: 'Copier l’image' },
  alt: { en: 'Alt text', fr: 'Texte alternatif' },
  copyAlt: { en: 'Copy alt text', fr: 'Copier le texte alternatif' },
  embed: { en: 'Embed code', fr: 'Code d’intégration' },
  copyEmbed: { en: 'Copy embed code', fr: 'Copier le code d’intégration' },
  embedHint: {
    en: 'Your own data is not in it. To embed that, add ?embed=… to the link from Share, before its #.',
    fr: 'Vos propres données n’y sont pas. Pour les intégrer, ajoutez ?embed=… au lien de partage, avant son #.',
  },
};
