import { HDI_MASS } from '../../../diagnostics/summary';
import type { Conflict } from '../../../models/checks/conflicts';
import type {
  Comparison,
  CrossValidation,
  ObservationCheck,
} from '../../../models/checks/crossValidation';
import type { PredictiveCheck } from '../../../models/checks/predictive';
import { formatted, type Format } from '../../../text/format';
import type { Phrase } from '../../../text/phrase';

export const TEXT = {
  progress: { en: 'Observations checked', fr: 'Observations vérifiées' },
  observation: (monthly: boolean): Phrase =>
    monthly ? { en: 'Month', fr: 'Mois' } : { en: 'Poll', fr: 'Sondage' },
  inOrder: (monthly: boolean): Phrase =>
    monthly
      ? { en: 'Months, in order', fr: 'Mois, dans l’ordre' }
      : { en: 'Polls, in order', fr: 'Sondages, dans l’ordre' },
  reading: { en: 'Reading', fr: 'Résultat' },
  paretoK: { en: 'Pareto k', fr: 'k de Pareto' },
  standardError: (error: number): Phrase =>
    formatted({
      en: (format) => `Standard error ${format.number(error, 1)}`,
      fr: (format) => `Erreur type : ${format.number(error, 1)}`,
    }),
};

export const CONFLICT = {
  title: ({ name }: Conflict): Phrase => ({
    en: `The prior on ${name} conflicts with the data.`,
    fr: `La loi a priori de ${name} est en conflit avec les données.`,
  }),
  explanation: ({ prior, posterior, score, mass }: Conflict): Phrase =>
    formatted({
      en: ({ percent, significant }) =>
        `It puts ${percent(mass)} of its weight between ${significant(prior.lower, 2)} and ${significant(prior.upper, 2)}. The fit is at ${significant(posterior.median, 2)}. The polls alone would go ${score > 0 ? 'higher' : 'lower'} still, so the result leans on this prior.`,
      fr: ({ percent, significant }) =>
        `Elle place ${percent(mass)} de son poids entre ${significant(prior.lower, 2)} et ${significant(prior.upper, 2)}. L’ajustement donne ${significant(posterior.median, 2)}. Les sondages seuls iraient plus ${score > 0 ? 'haut' : 'bas'} encore : le résultat dépend de cette loi.`,
    }),
  edit: { en: 'Edit the priors', fr: 'Modifier les lois a priori' },
};

const CALIBRATIONS = {
  narrow: { en: 'the model is too sure of itself', fr: 'le modèle est trop sûr de lui' },
  wide: {
    en: 'the model is more cautious than it needs to be',
    fr: 'le modèle est plus prudent qu’il ne faut',
  },
  right: { en: 'about as many as should be', fr: 'à peu près ce qu’il faut' },
};

export const PREDICTIONS = {
  title: { en: 'Real and simulated polls', fr: 'Sondages réels et simulés' },
  subtitle: {
    en: 'The real readings should be spread like those that the model simulates.',
    fr: 'Les résultats réels doivent se répartir comme ceux que le modèle simule.',
  },
  real: { en: 'Real', fr: 'Réels' },
  simulated: { en: 'Simulated data sets', fr: 'Jeux de données simulés' },
  simulation: (number: number): Phrase => ({
    en: `Simulation ${number}`,
    fr: `Simulation ${number}`,
  }),
  alt: {
    en: 'The density of the real poll readings, over the densities of data sets simulated from the fit.',
    fr: 'La densité des résultats réels, sur les densités de jeux de données simulés à partir de l’ajustement.',
  },
  pitTitle: { en: 'Calibration (LOO-PIT)', fr: 'Calibration (LOO-PIT)' },
  pitSubtitle: {
    en: 'Each reading is placed in the forecast made without it. A calibrated model keeps the line mostly in the band.',
    fr: 'Chaque résultat est situé dans la prévision faite sans lui. Un modèle calibré garde la courbe surtout dans la bande.',
  },
  level: { en: 'Percentile of the forecast', fr: 'Centile de la prévision' },
  excess: {
    en: 'Excess of readings below it, in points',
    fr: 'Excès de résultats en dessous, en points',
  },
  line: { en: 'This fit', fr: 'Cet ajustement' },
  envelope: formatted({
    en: (format) => `${format.percent(HDI_MASS)} envelope`,
    fr: (format) => `Enveloppe à ${format.percent(HDI_MASS)}`,
  }),
  envelopeFrom: { en: 'Envelope from', fr: 'Enveloppe, de' },
  envelopeTo: { en: 'Envelope to', fr: 'Enveloppe, à' },
  finding: ({ count, coverage, mass, calibration, strays }: PredictiveCheck): Phrase =>
    formatted({
      en: ({ percent, number }) =>
        `${percent(coverage)} of the ${number(count)} readings fall inside the ${percent(mass)} interval forecast without them: ${CALIBRATIONS[calibration].en}.${strays && calibration === 'right' ? ' Yet the calibration curve strays from its band: the forecasts lean to one side, or have the wrong shape.' : ''}`,
      fr: ({ percent, number }) =>
        `${percent(coverage)} des ${number(count)} résultats tombent dans l’intervalle à ${percent(mass)} prévu sans eux : ${CALIBRATIONS[calibration].fr}.${strays && calibration === 'right' ? ' Mais la courbe de calibration s’écarte de sa bande : les prévisions penchent d’un côté, ou n’ont pas la bonne forme.' : ''}`,
    }),
};

export const LOO = {
  title: { en: 'Pareto k of each observation', fr: 'k de Pareto de chaque observation' },
  subtitle: {
    en: 'Leaving an observation out is approximated with no refit. Above the line, the fit leans on it too much for that to be reliable.',
    fr: 'Le retrait d’une observation est approché sans réajuster. Au-dessus de la ligne, l’ajustement s’appuie trop sur elle pour que ce soit fiable.',
  },
  elpd: { en: 'Predictive score (elpd)', fr: 'Score prédictif (elpd)' },
  pLoo: { en: 'Effective parameters', fr: 'Paramètres effectifs' },
  reliable: { en: 'Reliable', fr: 'Fiable' },
  unreliable: { en: 'Unreliable', fr: 'Peu fiable' },
  outOf: (count: number): Phrase =>
    formatted({
      en: (format) => `of ${format.number(count)} observations`,
      fr: (format) => `sur ${format.number(count)} observations`,
    }),
  finding: ({ unreliable, observations, paretoLimit }: CrossValidation): Phrase =>
    formatted({
      en: ({ number }) =>
        unreliable === 0
          ? `Pareto k is at most ${number(paretoLimit, 2)} for every observation.`
          : `Pareto k is above ${number(paretoLimit, 2)} for ${number(unreliable)} of ${number(observations.length)} observations. There, the score tends to flatter the model.`,
      fr: ({ number }) =>
        unreliable === 0
          ? `Le k de Pareto ne dépasse ${number(paretoLimit, 2)} pour aucune observation.`
          : `Le k de Pareto dépasse ${number(paretoLimit, 2)} pour ${number(unreliable)} des ${number(observations.length)} observations. Le score y tend à flatter le modèle.`,
    }),
};

export const INFLUENCE = {
  title: (monthly: boolean): Phrase =>
    monthly
      ? { en: 'The most influential months', fr: 'Les mois les plus influents' }
      : { en: 'The most influential polls', fr: 'Les sondages les plus influents' },
  rankBy: { en: 'Rank by influence on', fr: 'Classer selon l’influence sur' },
  wholeFit: { en: 'The whole fit', fr: 'Tout l’ajustement' },
  oneEstimate: { en: 'One estimate', fr: 'Une estimation' },
  onWholeFit: {
    en: 'How much the whole fit would change without each one (Kullback–Leibler divergence, in nats).',
    fr: 'De combien tout l’ajustement changerait sans chacun (divergence de Kullback-Leibler, en nats).',
  },
  onEstimate: (estimate: Phrase): Phrase => ({
    en: `${estimate.en}: how far each one moves it, in points. Shifts within sampling noise are left out.`,
    fr: `${estimate.fr} : de combien chacun déplace l’estimation, en points. Les écarts noyés dans le bruit d’échantillonnage sont omis.`,
  }),
  rough: { en: 'Rough: Pareto k is high', fr: 'Approximatif : k de Pareto élevé' },
  all: { en: 'The full ranking', fr: 'Le classement complet' },
  allLead: (estimate: Phrase): Phrase => ({
    en: `${estimate.en}: a dash marks a shift too small to tell from sampling noise.`,
    fr: `${estimate.fr} : un tiret marque un écart trop petit pour sortir du bruit d’échantillonnage.`,
  }),
  rank: { en: 'Rank', fr: 'Rang' },
  influence: { en: 'Influence', fr: 'Influence' },
  shift: { en: 'Shift', fr: 'Déplacement' },
  none: {
    en: 'No single observation moves this estimate by more than sampling noise.',
    fr: 'Aucune observation ne déplace à elle seule cette estimation au-delà du bruit d’échantillonnage.',
  },
  alt: (top: readonly ObservationCheck[]): Phrase => {
    const leaders = (format: Format): string =>
      format.list(top.slice(0, 3).map(({ label }) => label));
    return formatted({
      en: (format) => `Observations ranked by influence. First come ${leaders(format)}.`,
      fr: (format) => `Observations classées par influence. En tête : ${leaders(format)}.`,
    });
  },
};

const OUTCOMES = {
  better: {
    en: 'This run predicts the polls better than the reference',
    fr: 'Cet ajustement prédit mieux les sondages que la référence',
  },
  worse: {
    en: 'This run predicts the polls less well than the reference',
    fr: 'Cet ajustement prédit moins bien les sondages que la référence',
  },
  unclear: {
    en: 'The polls do not tell the two runs apart',
    fr: 'Les sondages ne départagent pas les deux ajustements',
  },
};

export const COMPARISON = {
  title: { en: 'Which run predicts better?', fr: 'Quel ajustement prédit le mieux ?' },
  lead: {
    en: 'Fit a variant as the reference. Or keep this run as the reference, change any setting, and come back.',
    fr: 'Ajustez une variante comme référence. Ou gardez cet ajustement comme référence, changez un réglage, puis revenez.',
  },
  compareWith: { en: 'Compare with', fr: 'Comparer avec' },
  keep: { en: 'Keep this run as the reference', fr: 'Garder cet ajustement comme référence' },
  forget: { en: 'Forget the reference', fr: 'Oublier la référence' },
  same: {
    en: 'This run is the reference. Change the model, a prior, the kernel or the polls, and the comparison appears here.',
    fr: 'Cet ajustement est la référence. Changez le modèle, une loi a priori, le noyau ou les sondages : la comparaison paraîtra ici.',
  },
  thisRun: { en: 'This run (elpd)', fr: 'Cet ajustement (elpd)' },
  reference: { en: 'Reference (elpd)', fr: 'Référence (elpd)' },
  difference: { en: 'Difference', fr: 'Différence' },
  runningTotal: { en: 'Running total', fr: 'Cumul' },
  chartTitle: { en: 'Where the difference comes from', fr: 'D’où vient la différence' },
  chartSubtitle: {
    en: 'Running total of this run’s elpd minus the reference’s. The line rises where this run predicts better.',
    fr: 'Cumul de l’elpd de cet ajustement moins celui de la référence. La courbe monte là où cet ajustement prédit mieux.',
  },
  differsIn: (aspects: readonly Phrase[]): Phrase =>
    formatted({
      en: (format) => `The reference differs in ${format.list(aspects.map(({ en }) => en))}.`,
      fr: (format) => `La référence diffère par ${format.list(aspects.map(({ fr }) => fr))}.`,
    }),
  finding: ({ outcome, difference, shared }: Comparison): Phrase =>
    formatted({
      en: ({ signed, number }) =>
        `${OUTCOMES[outcome].en}: the difference in elpd is ${signed(difference.estimate)}, with a standard error of ${number(difference.standardError, 1)}, on ${number(shared)} observations.`,
      fr: ({ signed, number }) =>
        `${OUTCOMES[outcome].fr} : la différence d’elpd est de ${signed(difference.estimate)}, avec une erreur type de ${number(difference.standardError, 1)}, sur ${number(shared)} observations.`,
    }),
  unshared: (count: number): Phrase =>
    formatted({
      en: ({ number }) =>
        `Observations left out because only one run holds them: ${number(count)}.`,
      fr: ({ number }) =>
        `Observations omises parce qu’un seul ajustement les contient : ${number(count)}.`,
    }),
  unreliable: (count: number): Phrase =>
    formatted({
      en: ({ number }) =>
        `Observations whose score is rough, as their Pareto k is high: ${number(count)}.`,
      fr: ({ number }) =>
        `Observations au score approximatif, leur k de Pareto étant élevé : ${number(count)}.`,
    }),
};

/** By the key of a job's setting, besides `data` and `sampling`. */
export const ASPECTS: Readonly<Record<string, Phrase>> = {
  data: { en: 'its data', fr: 'ses données' },
  model: { en: 'its model', fr: 'son modèle' },
  preset: { en: 'its model', fr: 'son modèle' },
  kernel: { en: 'its kernel', fr: 'son noyau' },
  priors: { en: 'its priors', fr: 'ses lois a priori' },
  solver: { en: 'its solver', fr: 'son solveur' },
  asOf: { en: 'its as-of date', fr: 'sa date d’arrêt' },
  droppedPollsters: { en: 'the pollsters dropped', fr: 'les instituts écartés' },
  droppedMethods: { en: 'the methods dropped', fr: 'les méthodes écartées' },
  year: { en: 'its year', fr: 'son année' },
  fundamentals: { en: 'its fundamentals', fr: 'ses fondamentaux' },
  sampling: { en: 'its sampler settings', fr: 'les réglages de son échantillonneur' },
};
