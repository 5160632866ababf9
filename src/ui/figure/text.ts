import type { Day } from '../../data/day';
import { formatted } from '../../text/format';
import type { Phrase } from '../../text/phrase';

export const TEXT = {
  legend: { en: 'Legend', fr: 'Légende' },
  table: { en: 'Table', fr: 'Tableau' },
  export: { en: 'Export', fr: 'Exporter' },
  exportWaits: {
    en: 'Available once the fit has converged',
    fr: 'Disponible une fois l’ajustement convergé',
  },
  provisional: { en: 'Provisional', fr: 'Provisoire' },
  simulated: { en: 'Simulated data', fr: 'Données simulées' },
  replication: {
    en: 'Replication of the published model',
    fr: 'Réplication du modèle publié',
  },
  waiting: { en: 'Waiting for the first draws…', fr: 'En attente des premiers tirages…' },
  noResult: {
    en: 'Nothing to show until a fit converges.',
    fr: 'Rien à montrer tant qu’un ajustement n’a pas convergé.',
  },
  madeWith: { en: 'Chart: Barometer.', fr: 'Graphique : Barometer.' },
  source: (credit: string): Phrase => ({ en: `Source: ${credit}.`, fr: `Source : ${credit}.` }),
  dataUpTo: (date: Day): Phrase =>
    formatted({
      en: ({ day }) => `Data up to ${day(date)}.`,
      fr: ({ day }) => `Données jusqu’au ${day(date)}.`,
    }),
  age: (days: number): Phrase =>
    formatted({
      en: ({ ago }) => `The latest data is from ${ago(days)}.`,
      fr: ({ ago }) => `Dernière donnée : ${ago(days)}.`,
    }),
};
