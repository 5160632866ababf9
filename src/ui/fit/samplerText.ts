import type { Sampling } from '../../models/model';
import type { Phrase } from '../../text/phrase';

export const TEXT = {
  settings: { en: 'Sampler settings', fr: 'Réglages de l’échantillonneur' },
  restore: { en: 'Restore the defaults', fr: 'Rétablir les valeurs par défaut' },
};

export const SETTING_LABELS: Record<keyof Sampling, Phrase> = {
  chains: { en: 'Chains', fr: 'Chaînes' },
  warmup: { en: 'Warm-up iterations', fr: 'Itérations de rodage' },
  draws: { en: 'Draws per chain', fr: 'Tirages par chaîne' },
  maxDraws: { en: 'Most draws per chain', fr: 'Plafond de tirages par chaîne' },
  targetAcceptance: { en: 'Target acceptance', fr: 'Acceptation visée' },
  seed: { en: 'Seed', fr: 'Graine' },
};
