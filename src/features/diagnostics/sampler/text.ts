import { LEAST_BFMI } from '../../../diagnostics/chainPlots';
import { MAX_R_HAT, MIN_ESS } from '../../../diagnostics/convergence';
import { HDI_MASS } from '../../../diagnostics/summary';
import { formatted } from '../../../text/format';
import type { Phrase } from '../../../text/phrase';

export const TEXT = {
  quantity: { en: 'Quantity', fr: 'Quantité' },
  element: { en: 'Date, state or pollster', fr: 'Date, État ou institut' },
  add: { en: 'Add to the plots', fr: 'Ajouter aux graphiques' },
  plotted: { en: 'Plotted quantities', fr: 'Quantités tracées' },
  remove: (name: string): Phrase => ({ en: `Remove ${name}`, fr: `Retirer ${name}` }),
  chain: { en: 'Chain', fr: 'Chaîne' },
  chainNumber: (chain: number): Phrase => ({ en: `Chain ${chain}`, fr: `Chaîne ${chain}` }),
  draw: { en: 'Draw', fr: 'Tirage' },
  draws: { en: 'Draws', fr: 'Tirages' },
  divergence: { en: 'Divergence', fr: 'Divergence' },
  divergences: { en: 'Divergences', fr: 'Divergences' },
};

export const SUMMARY = {
  title: { en: 'Every estimate, worst first', fr: 'Toutes les estimations, la moins sûre en tête' },
  lead: formatted({
    en: (format) =>
      `R-hat compares the chains, and should be at most ${format.number(MAX_R_HAT, 2)}. ESS counts effective draws, and should be at least ${MIN_ESS}. MCSE is the error that comes from sampling alone. The HDI is the narrowest interval that holds ${format.percent(HDI_MASS)} of the draws.`,
    fr: (format) =>
      `Le R-hat compare les chaînes et ne doit pas dépasser ${format.number(MAX_R_HAT, 2)}. L’ESS compte les tirages effectifs et doit atteindre ${MIN_ESS}. La MCSE est l’erreur due au seul échantillonnage. Le HDI est le plus court intervalle qui contienne ${format.percent(HDI_MASS)} des tirages.`,
  }),
  waiting: {
    en: 'The table appears when sampling ends. The traces are live.',
    fr: 'Le tableau paraît à la fin de l’échantillonnage. Les traces sont en direct.',
  },
  working: { en: 'Summarising the draws…', fr: 'Résumé des tirages en cours…' },
  show: { en: 'Show', fr: 'Afficher' },
  parameters: { en: 'Parameters', fr: 'Paramètres' },
  everything: { en: 'Everything', fr: 'Tout' },
  search: { en: 'Name contains', fr: 'Le nom contient' },
  save: { en: 'Save as CSV', fr: 'Enregistrer en CSV' },
  plot: (name: string): Phrase => ({ en: `Plot ${name}`, fr: `Tracer ${name}` }),
  headers: {
    rHat: { en: 'R-hat', fr: 'R-hat' },
    essBulk: { en: 'Bulk ESS', fr: 'ESS centre' },
    essTail: { en: 'Tail ESS', fr: 'ESS queues' },
    mean: { en: 'Mean', fr: 'Moyenne' },
    sd: { en: 'SD', fr: 'Écart type' },
    hdiLower: { en: 'HDI from', fr: 'HDI, de' },
    hdiUpper: { en: 'HDI to', fr: 'HDI, à' },
    mcseMean: { en: 'MCSE mean', fr: 'MCSE moyenne' },
    mcseSd: { en: 'MCSE SD', fr: 'MCSE écart type' },
  },
};

export const TRACES = {
  title: { en: 'Densities and traces', fr: 'Densités et traces' },
  subtitle: {
    en: 'Each chain’s density on the left, its draws in order on the right. Sound chains overlap, with no drift and no flat stretch.',
    fr: 'À gauche la densité de chaque chaîne, à droite ses tirages dans l’ordre. De bonnes chaînes se recouvrent, sans dérive ni palier.',
  },
  thinned: (stride: number): Phrase => ({
    en: `Traces show one draw in ${stride}; densities use them all.`,
    fr: `Les traces montrent un tirage sur ${stride} ; les densités les utilisent tous.`,
  }),
  alt: (names: readonly string[], chains: number): Phrase =>
    formatted({
      en: (format) => `Density and trace of ${format.list(names)} in each of ${chains} chains.`,
      fr: (format) =>
        `Densité et trace de ${format.list(names)} dans chacune des ${chains} chaînes.`,
    }),
};

export const RANKS = {
  title: { en: 'Ranks of the draws, by chain', fr: 'Rangs des tirages, par chaîne' },
  subtitle: {
    en: 'Draws are ranked over all chains, lowest on the left. Chains that agree give flat histograms.',
    fr: 'Les tirages sont classés toutes chaînes confondues, les plus bas à gauche. Des chaînes qui concordent donnent des histogrammes plats.',
  },
  flat: { en: 'Flat', fr: 'Uniforme' },
  bin: { en: 'Rank bin', fr: 'Classe de rangs' },
  alt: (names: readonly string[]): Phrase =>
    formatted({
      en: (format) => `Histograms of each chain’s ranks, for ${format.list(names)}.`,
      fr: (format) => `Histogrammes des rangs de chaque chaîne, pour ${format.list(names)}.`,
    }),
};

export const PAIRS = {
  title: { en: 'Quantities two by two', fr: 'Les quantités deux à deux' },
  subtitle: {
    en: 'Round clouds are easy to sample. Divergences that gather in one corner show where the sampler fails.',
    fr: 'Un nuage rond est facile à échantillonner. Des divergences groupées dans un coin montrent où l’échantillonneur échoue.',
  },
  note: (shown: number, divergent: number): Phrase =>
    formatted({
      en: (format) =>
        `${format.number(shown)} evenly spaced draws. Divergences marked: ${format.number(divergent)}.`,
      fr: (format) =>
        `${format.number(shown)} tirages régulièrement espacés. Divergences marquées : ${format.number(divergent)}.`,
    }),
  firstOnly: (count: number): Phrase => ({
    en: `The first ${count} quantities are paired.`,
    fr: `Les ${count} premières quantités sont appariées.`,
  }),
  tooFew: {
    en: 'Add a second quantity to see pairs.',
    fr: 'Ajoutez une seconde quantité pour voir des paires.',
  },
  alt: (names: readonly string[]): Phrase =>
    formatted({
      en: (format) =>
        `Scatter plots of each pair among ${format.list(names)}, with divergent draws marked.`,
      fr: (format) =>
        `Nuages de points de chaque paire parmi ${format.list(names)}, tirages divergents marqués.`,
    }),
};

export const ENERGY = {
  title: { en: 'Energy', fr: 'Énergie' },
  subtitle: formatted({
    en: (format) =>
      `When the two curves are about as wide, the chains reach the tails easily. BFMI measures this, and should be above ${format.number(LEAST_BFMI, 1)}.`,
    fr: (format) =>
      `Si les deux courbes sont à peu près aussi larges, les chaînes atteignent aisément les queues. Le BFMI le mesure et doit dépasser ${format.number(LEAST_BFMI, 1)}.`,
  }),
  marginal: { en: 'Energy, about its mean', fr: 'Énergie, autour de sa moyenne' },
  transition: { en: 'Change from one draw to the next', fr: 'Variation d’un tirage au suivant' },
  lowest: (bfmi: number): Phrase =>
    formatted({
      en: (format) => `Lowest BFMI of any chain: ${format.number(bfmi, 2)}.`,
      fr: (format) => `BFMI le plus bas parmi les chaînes : ${format.number(bfmi, 2)}.`,
    }),
  alt: {
    en: 'Densities of the energy and of its change between draws.',
    fr: 'Densités de l’énergie et de sa variation entre tirages.',
  },
  chains: { en: 'Chain by chain', fr: 'Chaîne par chaîne' },
  acceptance: { en: 'Acceptance', fr: 'Acceptation' },
  stepSize: { en: 'Step size', fr: 'Pas' },
  leapfrogs: { en: 'Steps per draw', fr: 'Pas par tirage' },
  deepestTree: { en: 'Deepest tree', fr: 'Profondeur maximale' },
};
