import type { Phrase } from '../../text/phrase';

export interface Chapter {
  title: Phrase;
  paragraphs: readonly Phrase[];
  formulas?: readonly Phrase[];
  /** Under the formulas. */
  points?: readonly Phrase[];
}

export const TEXT = {
  title: { en: 'How this works', fr: 'Méthode' },
  lead: {
    en: 'A poll is a noisy reading of an opinion that nobody can see. Barometer weighs every poll to estimate that opinion, says how sure it is, and does the sums on your device.',
    fr: 'Un sondage est une mesure bruitée d’une opinion que personne ne voit. Barometer pèse chaque sondage pour estimer cette opinion, dit avec quelle certitude, et fait les calculs sur votre appareil.',
  },
  data: { en: 'Built-in data', fr: 'Données intégrées' },
  licence: { en: 'Licence', fr: 'Licence' },
};

const READING: Chapter = {
  title: { en: 'Reading a chart', fr: 'Lire un graphique' },
  paragraphs: [
    {
      en: 'Approval is the share who approve among those who give an opinion: 40% for and 50% against makes 44%. The line is the median of thousands of plausible histories. On any date, eight in ten of them lie within the palest band, which is the 80% range.',
      fr: 'La popularité est la part d’opinions favorables parmi les personnes qui se prononcent : 40 % pour et 50 % contre donnent 44 %. La ligne est la médiane de milliers de trajectoires plausibles. À chaque date, huit sur dix passent dans la bande la plus pâle : c’est l’intervalle à 80 %.',
    },
    {
      en: 'Single polls scatter more widely than true approval can move, since each has its own sampling error and its pollster’s lean. The dotted lines show where eight polls in ten should fall.',
      fr: 'Les sondages se dispersent davantage que la popularité réelle, car chacun a son erreur d’échantillonnage et le biais de son institut. Les pointillés montrent où devraient tomber huit sondages sur dix.',
    },
  ],
};

const APPROVAL: Chapter = {
  title: { en: 'The approval model', fr: 'Le modèle de popularité' },
  paragraphs: [
    {
      en: 'True approval p moves on the log-odds scale, logit p = log(p / (1 − p)), and each poll reads it with error.',
      fr: 'La popularité réelle p évolue sur l’échelle logit, logit p = log(p / (1 − p)), et chaque sondage la mesure avec une erreur.',
    },
  ],
  formulas: [
    {
      en: 'logit p(t) = baseline + leader + term(t) + β·x(t) + slow(t) + fast(t)',
      fr: 'logit p(t) = base + dirigeant + mandat(t) + β·x(t) + lent(t) + rapide(t)',
    },
    {
      en: 'logit poll = logit p(t) + house(t) + error',
      fr: 'logit sondage = logit p(t) + institut(t) + erreur',
    },
  ],
  points: [
    {
      en: '“Leader” is each leader’s own usual level. “Term” is a honeymoon that fades, a smaller bump on re-election, and wear with time in office. x is the predictor, such as unemployment.',
      fr: '« Dirigeant » est le niveau habituel de chacun. « Mandat » réunit un état de grâce qui s’estompe, un rebond moindre à la réélection et l’usure du pouvoir. x est le prédicteur, par exemple le chômage.',
    },
    {
      en: '“Slow” and “fast” are Gaussian processes, or random curves. They start afresh with each new leader.',
      fr: '« Lent » et « rapide » sont des processus gaussiens, c’est-à-dire des courbes aléatoires. Ils repartent de zéro à chaque nouveau dirigeant.',
    },
    {
      en: '“House” is the drifting lean of a pollster and method against the average pollster. The error shrinks with the sample and has heavy tails, so one stray poll counts for little.',
      fr: '« Institut » est le biais, évolutif, d’un institut et d’une méthode par rapport à l’institut moyen. L’erreur diminue avec l’échantillon et ses queues sont épaisses : un sondage aberrant pèse peu.',
    },
  ],
};

const MONTHLY: Chapter = {
  title: { en: 'The monthly model', fr: 'Le modèle mensuel' },
  paragraphs: [
    {
      en: 'The original model averages each month’s polls and runs one Gaussian process f across all leaders. “As published” keeps its priors and their faults, as a replication; “Monthly averages” mends the priors.',
      fr: 'Le modèle d’origine fait la moyenne des sondages de chaque mois, avec un seul processus gaussien f pour tous les dirigeants. « Tel que publié » garde ses lois a priori et leurs défauts, à titre de réplication ; « Moyennes mensuelles » les corrige.',
    },
  ],
  formulas: [
    {
      en: 'approve ~ BetaBinomial(n, p·θ, (1 − p)·θ)',
      fr: 'favorables ~ BêtaBinomiale(n, p·θ, (1 − p)·θ)',
    },
    {
      en: 'logit p(t) = baseline + honeymoon(t) + β·x(t) + f(t)',
      fr: 'logit p(t) = base + état de grâce(t) + β·x(t) + f(t)',
    },
  ],
};

const ELECTION: Chapter = {
  title: { en: 'The US election model', fr: 'Le modèle de l’élection américaine' },
  paragraphs: [
    {
      en: 'The president’s approval, growth and time in power give a first guess at the national vote; past results place each state around it. From election day, opinion walks backwards through the campaign, and similar states move together.',
      fr: 'La popularité du président, la croissance et l’ancienneté au pouvoir donnent une première idée du vote national ; les résultats passés situent chaque État. Depuis le jour du vote, l’opinion remonte la campagne en marche aléatoire, et les États qui se ressemblent bougent ensemble.',
    },
  ],
  formulas: [
    {
      en: 'state(t − 1) = state(t) + step,  step ~ Normal(0, Σ)',
      fr: 'État(t − 1) = État(t) + pas,  pas ~ Normale(0, Σ)',
    },
    {
      en: 'logit poll = state(t) + house + shared miss + error',
      fr: 'logit sondage = État(t) + institut + erreur commune + erreur',
    },
  ],
  points: [
    {
      en: 'The shared miss is the error that all of a year’s polls make together. It is sized from earlier elections, and no number of polls removes it.',
      fr: 'L’erreur commune est celle que tous les sondages d’une année font ensemble. Son ampleur vient des élections précédentes, et aucune quantité de sondages ne l’efface.',
    },
  ],
};

const FITTING: Chapter = {
  title: { en: 'When a result is ready', fr: 'Quand un résultat est prêt' },
  paragraphs: [
    {
      en: 'Several independent chains of the No-U-Turn sampler explore each model. Numbers stay provisional until the chains agree (R-hat at most 1.01), every estimate rests on at least 400 effective draws, and divergences are rare or absent. A fit that falls short is not shown. The same data, settings and seed give the same result.',
      fr: 'Plusieurs chaînes indépendantes de l’échantillonneur No-U-Turn explorent chaque modèle. Les chiffres restent provisoires jusqu’à ce que les chaînes concordent (R-hat d’au plus 1,01), que chaque estimation repose sur au moins 400 tirages effectifs et que les divergences soient rares ou absentes. Un ajustement qui n’y parvient pas n’est pas montré. Mêmes données, mêmes réglages et même graine donnent le même résultat.',
    },
  ],
};

const LIMITS: Chapter = {
  title: { en: 'Limits', fr: 'Limites' },
  paragraphs: [],
  points: [
    {
      en: '“True” approval is what the average pollster would find with an endless sample. A bias that all pollsters share is invisible.',
      fr: 'La popularité « réelle » est celle que trouverait l’institut moyen avec un échantillon infini. Un biais commun à tous les instituts reste invisible.',
    },
    {
      en: 'A forecast assumes that the same leader stays in office, and foresees no war, scandal or pandemic.',
      fr: 'Une prévision suppose que le même dirigeant reste en fonction, et ne prévoit ni guerre, ni scandale, ni pandémie.',
    },
    {
      en: 'A scenario shows an association, not a cause. Outside the range seen in the data it is an extrapolation.',
      fr: 'Un scénario montre une association, non une cause. Hors des valeurs observées, c’est une extrapolation.',
    },
    {
      en: 'The election model was tried on four elections whose results were already known. That is few.',
      fr: 'Le modèle électoral a été éprouvé sur quatre élections aux résultats déjà connus. C’est peu.',
    },
    {
      en: 'The built-in data does not update itself. Each chart gives the date of its last poll.',
      fr: 'Les données intégrées ne se mettent pas à jour. Chaque graphique donne la date de son dernier sondage.',
    },
  ],
};

export const CREDITS: Chapter = {
  title: { en: 'Credits', fr: 'Crédits' },
  paragraphs: [
    {
      en: 'The monthly model is Alexandre Andorra’s, for PollsPosition. The election model starts from the article “Election Forecasting with a Random Walk through the Polls” and from Alan Abramowitz’s Time for Change regression. The type is Libre Franklin and Source Serif. Barometer is free software under the MIT licence.',
      fr: 'Le modèle mensuel est celui d’Alexandre Andorra, pour PollsPosition. Le modèle électoral part de l’article « Election Forecasting with a Random Walk through the Polls » et de la régression Time for Change d’Alan Abramowitz. Les polices sont Libre Franklin et Source Serif. Barometer est un logiciel libre sous licence MIT.',
    },
  ],
};

export const CHAPTERS: readonly Chapter[] = [READING, APPROVAL, MONTHLY, ELECTION, FITTING, LIMITS];
