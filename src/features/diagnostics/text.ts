import type { DiagnosticPanel } from '../../state/diagnostics';
import type { Phrase } from '../../text/phrase';

export const TEXT = {
  title: { en: 'Can this fit be trusted?', fr: 'Peut-on se fier à cet ajustement ?' },
  lead: {
    en: 'First, whether the sampler did its job. Then, whether the model describes the polls well.',
    fr: 'D’abord, l’échantillonneur a-t-il bien travaillé ? Ensuite, le modèle décrit-il bien les sondages ?',
  },
  panels: { en: 'Checks', fr: 'Vérifications' },
  noDraws: {
    en: 'There are no draws to show yet.',
    fr: 'Il n’y a pas encore de tirages à montrer.',
  },
  needsResult: {
    en: 'This check needs a fit that has converged.',
    fr: 'Cette vérification demande un ajustement qui a convergé.',
  },
  among: { en: 'Among', fr: 'Parmi' },
  pastLimit: { en: 'past the limit', fr: 'hors limite' },
  approvalOn: { en: 'Approval on', fr: 'Popularité au' },
  shareIn: { en: 'Democratic share in', fr: 'Part démocrate, État' },
  published: { en: 'The published model', fr: 'Le modèle publié' },
  mended: { en: 'The mended model', fr: 'Le modèle réparé' },
  corrected: { en: 'The corrected priors', fr: 'Les lois a priori corrigées' },
  kernel: (name: Phrase): Phrase => ({ en: `Kernel: ${name.en}`, fr: `Noyau : ${name.fr}` }),
};

export const PANEL_TITLES: Record<DiagnosticPanel, Phrase> = {
  summary: { en: 'Summary', fr: 'Résumé' },
  traces: { en: 'Traces', fr: 'Traces' },
  ranks: { en: 'Ranks', fr: 'Rangs' },
  pairs: { en: 'Pairs', fr: 'Paires' },
  energy: { en: 'Energy', fr: 'Énergie' },
  predictions: { en: 'Predictions', fr: 'Prédictions' },
  loo: { en: 'Leave-one-out', fr: 'Validation croisée' },
  influence: { en: 'Influence', fr: 'Influence' },
  comparison: { en: 'Comparison', fr: 'Comparaison' },
};
