import type { Day } from '../../data/day';
import type { Role } from '../../data/read/types';
import { formatted } from '../../text/format';
import type { Phrase } from '../../text/phrase';

const say = (en: string, fr: string): Phrase => ({ en, fr });

/** In French, zero is singular. */
const counted = (count: number, en: [string, string], fr: [string, string]): Phrase =>
  formatted({
    en: ({ number }) => `${number(count)} ${en[Number(count !== 1)]}`,
    fr: ({ number }) => `${number(count)} ${fr[Number(count > 1)]}`,
  });

export const COUNTS = {
  polls: (count: number) => counted(count, ['poll', 'polls'], ['sondage', 'sondages']),
  values: (count: number) => counted(count, ['value', 'values'], ['valeur', 'valeurs']),
  excluded: (count: number) =>
    counted(count, ['row excluded', 'rows excluded'], ['ligne exclue', 'lignes exclues']),
  flagged: (count: number) =>
    counted(count, ['row to check', 'rows to check'], ['ligne à vérifier', 'lignes à vérifier']),
  assumptions: (count: number) =>
    counted(count, ['assumption', 'assumptions'], ['hypothèse', 'hypothèses']),
};

export const PAGE = {
  pollsTitle: say('Add a poll, and see what moves', 'Ajoutez un sondage, voyez ce qui bouge'),
  pollsLead: say(
    'Your files and edits stay in this browser. Each change refits the model, and can be undone.',
    'Vos fichiers et vos modifications restent dans ce navigateur. Chaque changement réajuste le modèle et peut être annulé.',
  ),
  contextTitle: say('Leaders, events and the predictor', 'Dirigeants, événements et prédicteur'),
  contextLead: say(
    'What the model knows besides the polls, for any country.',
    'Ce que le modèle sait en dehors des sondages, pour n’importe quel pays.',
  ),
  undo: say('Undo', 'Annuler'),
  redo: say('Redo', 'Rétablir'),
  revert: say('Remove all edits', 'Retirer toutes les modifications'),
  retry: say('Try again', 'Réessayer'),
  remove: say('Remove', 'Retirer'),
  removeNamed: (name: string) => say(`Remove ${name}`, `Retirer ${name}`),
};

export const IMPORT = {
  title: say('Import', 'Importer'),
  lead: say(
    'Approval polls, a predictor such as unemployment, or US election polls.',
    'Des sondages de popularité, un prédicteur comme le chômage, ou des sondages de la présidentielle américaine.',
  ),
  pick: say('Choose files, or drop them here', 'Choisissez des fichiers, ou déposez-les ici'),
  formats: (megabytes: number, rows: number) =>
    formatted({
      en: ({ number }) =>
        `CSV, TSV, spaced text or xlsx, up to ${megabytes} MB and ${number(rows)} rows each.`,
      fr: ({ number }) =>
        `CSV, TSV, texte aligné ou xlsx, jusqu’à ${megabytes} Mo et ${number(rows)} lignes chacun.`,
    }),
  paste: say('Or paste rows', 'Ou collez des lignes'),
  pasteHint: say(
    'With their header, or as: date, pollster, sample size, approve, disapprove.',
    'Avec leur en-tête, ou ainsi : date, institut, échantillon, favorables, défavorables.',
  ),
  readPasted: say('Read the rows', 'Lire les lignes'),
  pastedName: say('Pasted rows', 'Lignes collées'),
  reading: say('Reading…', 'Lecture…'),
  discard: say('Discard', 'Abandonner'),
  choose: say('Choose…', 'Choisir…'),
  remap: say('Change how it is read', 'Modifier la lecture'),
  resetOptions: say('Back to automatic', 'Revenir à l’automatique'),
  noColumn: say('None', 'Aucune'),
  preview: say('First rows of the file', 'Premières lignes du fichier'),
  understood: say('Latest rows, as understood', 'Dernières lignes, telles que comprises'),
  row: say('Row', 'Ligne'),
  reason: say('Reason', 'Motif'),
  dem: say('Democrat', 'Démocrate'),
  rep: say('Republican', 'Républicain'),
  span: (count: Phrase, first: Day, last: Day) =>
    formatted({
      en: ({ day }) =>
        `${count.en}, ${first === last ? `on ${day(last)}` : `from ${day(first)} to ${day(last)}`}.`,
      fr: ({ day }) =>
        `${count.fr}, ${first === last ? `le ${day(last)}` : `du ${day(first)} au ${day(last)}`}.`,
    }),
  history: say(
    'This file holds past election results. Those are built in, so there is nothing to import.',
    'Ce fichier contient des résultats d’élections passées. Ils sont déjà intégrés : il n’y a rien à importer.',
  ),
  addTo: (title: Phrase) => say(`Add to “${title.en}”`, `Ajouter à « ${title.fr} »`),
  startOwn: say('Use as a new data set', 'En faire un nouveau jeu de données'),
  replaceOwn: say('Replace your own polls', 'Remplacer vos propres sondages'),
  allKnown: say(
    'Every one of these polls is already in the data.',
    'Tous ces sondages figurent déjà dans les données.',
  ),
  asPredictor: (title: Phrase) =>
    say(`Use as the predictor of “${title.en}”`, `En faire le prédicteur de « ${title.fr} »`),
  asYear: (year: number) => say(`Use as the polls of ${year}`, `En faire les sondages de ${year}`),
  addToYear: (year: number) =>
    say(`Add to the polls of ${year}`, `Ajouter aux sondages de ${year}`),
  files: say('Imported files', 'Fichiers importés'),
  election: (year: number) => say(`US election of ${year}`, `Présidentielle américaine de ${year}`),
  openElection: say('See the forecast', 'Voir la prévision'),
};

export const ROLE_LABELS: Record<Role, Phrase> = {
  date: say('Date', 'Date'),
  start: say('Start of fieldwork', 'Début du terrain'),
  approve: say('Approve', 'Favorables'),
  disapprove: say('Disapprove', 'Défavorables'),
  answer: say('Answer or candidate', 'Réponse ou candidat'),
  value: say('Figure', 'Valeur'),
  sampleSize: say('Sample size', 'Échantillon'),
  pollster: say('Pollster', 'Institut'),
  method: say('Method', 'Méthode'),
  population: say('Population', 'Population'),
  leader: say('Leader', 'Dirigeant'),
  event: say('Event', 'Événement'),
  state: say('State', 'État'),
  party: say('Party', 'Parti'),
  pollId: say('Poll id', 'Identifiant du sondage'),
  question: say('Question', 'Question'),
  subgroup: say('Subgroup', 'Sous-groupe'),
};

export const POPULATIONS: Record<string, Phrase> = {
  '': say('Not stated', 'Non précisée'),
  adults: say('Adults', 'Adultes'),
  registered: say('Registered voters', 'Inscrits'),
  likely: say('Likely voters', 'Votants probables'),
};

export const TABLE = {
  title: say('All polls', 'Tous les sondages'),
  add: say('Add a poll', 'Ajouter un sondage'),
  correct: say('Correct', 'Corriger'),
  correctNamed: (poll: string) => say(`Correct ${poll}`, `Corriger ${poll}`),
  use: say('Use', 'Retenu'),
  keepNamed: (poll: string) => say(`Use ${poll}`, `Retenir ${poll}`),
  source: say('Source', 'Source'),
  search: say('Pollster, method or leader', 'Institut, méthode ou dirigeant'),
  from: say('From', 'Du'),
  to: say('To', 'Au'),
  show: say('Show', 'Afficher'),
  statuses: {
    all: say('All polls', 'Tous les sondages'),
    yours: say('Added or corrected', 'Ajoutés ou corrigés'),
    excluded: say('Excluded', 'Exclus'),
  },
  typed: say('Typed in', 'Saisi'),
  corrected: say('Corrected', 'Corrigé'),
  row: (row: number) => say(`Row ${row}`, `Ligne ${row}`),
  excludeShown: say('Exclude those shown', 'Exclure ceux affichés'),
  restoreShown: say('Restore those shown', 'Rétablir ceux affichés'),
  tally: (shown: number, total: number, excluded: number) =>
    formatted({
      en: ({ number }) =>
        `${number(shown)} of ${COUNTS.polls(total).en} shown; ${number(excluded)} excluded from the fit.`,
      fr: ({ number }) =>
        `Affichés : ${number(shown)} sur ${COUNTS.polls(total).fr}. Exclus de l’ajustement : ${number(excluded)}.`,
    }),
};

export const FORM = {
  correctTitle: say('Correct a poll', 'Corriger un sondage'),
  date: say('Last day of fieldwork', 'Dernier jour du terrain'),
  approve: say('Approve (%)', 'Favorables (%)'),
  disapprove: say('Disapprove (%)', 'Défavorables (%)'),
  methodHint: say('If empty, the pollster’s latest.', 'Si vide, la plus récente de l’institut.'),
  needDate: say('Enter a full date.', 'Saisissez une date complète.'),
  needNumber: say('Enter a number, such as 41.5.', 'Saisissez un nombre, par exemple 41,5.'),
  needSize: say('Enter a number, such as 1000.', 'Saisissez un nombre, par exemple 1000.'),
  farDate: say(
    'This is over ten years from the other polls.',
    'Cette date est à plus de dix ans des autres sondages.',
  ),
  add: say('Add and refit', 'Ajouter et réajuster'),
  save: say('Save and refit', 'Enregistrer et réajuster'),
};

export const MOVEMENT = {
  title: say('How far the estimate moved', 'De combien l’estimation a bougé'),
  since: say('Compared with', 'Par rapport à'),
  baselines: {
    last: say('Before the last edit', 'Avant la dernière modification'),
    first: say('Before all edits', 'Avant toute modification'),
  },
  before: say('Before', 'Avant'),
  after: say('Now', 'Maintenant'),
  change: say('Change, in points', 'Écart, en points'),
  lower: say('Now, 10%', 'Maintenant, 10 %'),
  upper: say('Now, 90%', 'Maintenant, 90 %'),
  changedPolls: say('Polls added or corrected', 'Sondages ajoutés ou corrigés'),
  otherPolls: say('Other polls', 'Autres sondages'),
  waiting: say('Waiting for the fit', 'En attente de l’ajustement'),
  refitting: say(
    'The change is shown once both fits have converged.',
    'L’écart s’affiche dès que les deux ajustements ont convergé.',
  ),
  showChart: say('Chart', 'Graphique'),
  chart: say(
    'Approval before and after your edits',
    'La popularité avant et après vos modifications',
  ),
  range: (lower: number, upper: number, date: Day) =>
    formatted({
      en: ({ percentRange, shortDay }) =>
        `80% range ${percentRange(lower, upper, 1)}, at ${shortDay(date)}`,
      fr: ({ percentRange, shortDay }) =>
        `intervalle à 80 % : ${percentRange(lower, upper, 1)}, au ${shortDay(date)}`,
    }),
  noise: (size: number) =>
    formatted({
      en: ({ points }) => `A refit alone can move it by about ${points(size)}.`,
      fr: ({ points }) => `Un simple réajustement peut la déplacer d’environ ${points(size)}.`,
    }),
  sentence: (before: number, after: number, withinNoise: boolean) =>
    formatted({
      en: ({ percent, points }) =>
        withinNoise
          ? `The latest estimate of approval barely moved: it was ${percent(before, 1)}, and is now ${percent(after, 1)}.`
          : `The latest estimate of approval ${after > before ? 'rose' : 'fell'} by ${points(Math.abs(after - before))}, from ${percent(before, 1)} to ${percent(after, 1)}.`,
      fr: ({ percent, points }) =>
        withinNoise
          ? `La dernière estimation de la popularité n’a presque pas bougé : elle passe de ${percent(before, 1)} à ${percent(after, 1)}.`
          : `La dernière estimation de la popularité ${after > before ? 'monte' : 'baisse'} de ${points(Math.abs(after - before))}, de ${percent(before, 1)} à ${percent(after, 1)}.`,
    }),
};

export const TIMELINE = {
  title: say('Terms and events', 'Mandats et événements'),
  lead: say(
    'A term lasts until the next one starts. The same name twice in a row is a re-election. The first term has a honeymoon only if it starts before the first poll. Events are marked on charts, and do not enter the model.',
    'Un mandat dure jusqu’au suivant. Le même nom deux fois de suite est une réélection. Le premier mandat n’a d’état de grâce que s’il commence avant le premier sondage. Les événements sont signalés sur les graphiques et n’entrent pas dans le modèle.',
  ),
  name: say('Name of the data set', 'Nom du jeu de données'),
  termMonths: say('Usual term, in months', 'Durée habituelle d’un mandat, en mois'),
  terms: {
    title: say('Terms', 'Mandats'),
    add: say('Add a term', 'Ajouter un mandat'),
    name: (position: number) =>
      say(`Leader of term ${position}`, `Dirigeant du mandat ${position}`),
    date: (position: number) => say(`Start of term ${position}`, `Début du mandat ${position}`),
    remove: (position: number) => say(`Remove term ${position}`, `Retirer le mandat ${position}`),
  },
  events: {
    title: say('Events', 'Événements'),
    add: say('Add an event', 'Ajouter un événement'),
    name: (position: number) => say(`Name of event ${position}`, `Nom de l’événement ${position}`),
    date: (position: number) => say(`Date of event ${position}`, `Date de l’événement ${position}`),
    remove: (position: number) =>
      say(`Remove event ${position}`, `Retirer l’événement ${position}`),
  },
  incomplete: say(
    'Each term and event needs a name and a date.',
    'Chaque mandat et chaque événement doit avoir un nom et une date.',
  ),
  noTerm: say('There must be at least one term.', 'Il faut au moins un mandat.'),
  sameStart: say(
    'Two terms cannot start on the same day.',
    'Deux mandats ne peuvent pas commencer le même jour.',
  ),
  lateStart: (firstPoll: Day) =>
    formatted({
      en: ({ day }) =>
        `The first term must start by ${day(firstPoll)}, the date of the first poll. Add an earlier term, or exclude the earlier polls.`,
      fr: ({ day }) =>
        `Le premier mandat doit commencer au plus tard le ${day(firstPoll)}, date du premier sondage. Ajoutez un mandat antérieur, ou excluez les sondages plus anciens.`,
    }),
};

export const PREDICTOR = {
  title: say('Predictor', 'Prédicteur'),
  lead: say(
    'One series that may move with approval. Import a file below to replace it.',
    'Une série qui peut évoluer avec la popularité. Importez un fichier ci-dessous pour la remplacer.',
  ),
  none: say(
    'The model has no predictor: it follows the polls alone.',
    'Le modèle n’a pas de prédicteur : il ne suit que les sondages.',
  ),
  name: say('Name, as in a sentence', 'Nom, comme dans une phrase'),
  unit: say('Unit', 'Unité'),
  scale: say('What matters', 'Ce qui compte'),
  scales: {
    linear: say('Differences', 'Les écarts'),
    log: say('Ratios (log)', 'Les rapports (log)'),
  },
  notPositive: say(
    'Ratios need every value above zero.',
    'Les rapports exigent des valeurs toutes positives.',
  ),
  remove: say('Fit with no predictor', 'Ajuster sans prédicteur'),
  restore: say('Use the built-in predictor', 'Reprendre le prédicteur intégré'),
  apply: say('Save the predictor', 'Enregistrer le prédicteur'),
  alt: (name: Phrase, least: string, most: string) =>
    say(
      `Line chart of ${name.en}, between ${least} and ${most}.`,
      `Courbe de la série « ${name.fr} », entre ${least} et ${most}.`,
    ),
};
