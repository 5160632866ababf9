import type { SolverName } from '../../gp/solver';
import type { Phrase } from '../../text/phrase';

export const SOLVER_LABELS: Record<SolverName, Phrase> = {
  banded: { en: 'Banded (CPU)', fr: 'Par bandes (CPU)' },
  dense: { en: 'Dense (CPU)', fr: 'Dense (CPU)' },
  webgl: { en: 'Dense (WebGL)', fr: 'Dense (WebGL)' },
};

export const TEXT = {
  status: { en: 'State of the fit', fr: 'État de l’ajustement' },
  loading: { en: 'Loading the data…', fr: 'Chargement des données…' },
  warmingUp: { en: 'Warming up…', fr: 'Rodage…' },
  sampling: {
    en: 'Sampling: numbers are provisional',
    fr: 'Tirages en cours : chiffres provisoires',
  },
  cancelled: { en: 'The fit was cancelled.', fr: 'L’ajustement a été annulé.' },
  failed: { en: 'The fit failed.', fr: 'L’ajustement a échoué.' },
  cancel: { en: 'Cancel', fr: 'Annuler' },
  retry: { en: 'Try again', fr: 'Réessayer' },
  chain: (chain: number): Phrase => ({ en: `Chain ${chain}`, fr: `Chaîne ${chain}` }),
};
