/** What the reader says. */
import { formatted } from '../../text/format';
import type { Phrase } from '../../text/phrase';
import { type Day, toIso } from '../day';
import type { Choice, RowNote } from './types';

const say = (en: string, fr: string): Phrase => ({ en, fr });

/** The user's own words, the same in every language. */
export const verbatim = (text: string): Phrase => say(text, text);

const QUOTED_CHARACTERS = 60;
const short = (cell: string): string =>
  cell.length > QUOTED_CHARACTERS ? `${cell.slice(0, QUOTED_CHARACTERS)}…` : cell;

const choices = (labels: Record<string, Phrase>): Choice[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export const KINDS = choices({
  approval: say('Approval polls', 'Sondages de popularité'),
  predictor: say('A predictor, such as unemployment', 'Un prédicteur, comme le chômage'),
  election: say('US election polls', 'Sondages de la présidentielle américaine'),
});

export const DATE_ORDERS = choices({
  dmy: say('Day first (31/01/2024)', 'Le jour d’abord (31/01/2024)'),
  mdy: say('Month first (1/31/2024)', 'Le mois d’abord (1/31/2024)'),
});

export const DATE_SYSTEMS = choices({
  1900: say('From 1900, as most do', 'Depuis 1900, comme la plupart'),
  1904: say('From 1904, as old Excel for Mac does', 'Depuis 1904, comme l’ancien Excel pour Mac'),
});

export const DECIMAL_MARKS = choices({
  '.': say('A point (1,234.5)', 'Un point (1,234.5)'),
  ',': say('A comma (1.234,5)', 'Une virgule (1.234,5)'),
});

export const ENCODINGS = choices({
  'utf-8': verbatim('UTF-8'),
  'windows-1252': say('Western European (Windows)', 'Europe de l’Ouest (Windows)'),
  'utf-16le': say('Unicode text (UTF-16)', 'Texte Unicode (UTF-16)'),
  'utf-16be': say('UTF-16, big-endian', 'UTF-16, gros-boutiste'),
  macintosh: say('Western European (Mac)', 'Europe de l’Ouest (Mac)'),
  'windows-1250': say('Central European', 'Europe centrale'),
  'windows-1251': say('Cyrillic', 'Cyrillique'),
  shift_jis: say('Japanese', 'Japonais'),
  gb18030: say('Chinese', 'Chinois'),
  'euc-kr': say('Korean', 'Coréen'),
});

export const PREDICTOR_NAMES = {
  unemployment: say('unemployment', 'chômage'),
  inflation: say('inflation', 'inflation'),
};

export const QUESTIONS = {
  kind: say('What does this file hold?', 'Que contient ce fichier ?'),
  encoding: say('How is its text encoded?', 'Quel est l’encodage du texte ?'),
  sheet: say('Which sheet should be read?', 'Quelle feuille faut-il lire ?'),
  noColumn: say('None', 'Aucune'),
  allSheets: say('All sheets, end to end', 'Toutes les feuilles, bout à bout'),
  series: say(
    'The file holds several series. Which one should be read?',
    'Le fichier contient plusieurs séries. Laquelle faut-il lire ?',
  ),
  leader: say(
    'Several people are rated over the same period. Whose polls should be read?',
    'Plusieurs personnes sont évaluées sur la même période. Laquelle faut-il suivre ?',
  ),
  year: say('Which election are these polls for?', 'Sur quelle élection portent ces sondages ?'),
  dateSystem: say(
    'How does the spreadsheet count days?',
    'Comment le tableur compte-t-il les jours ?',
  ),
  dateOrder: (example: string) =>
    say(
      `In dates such as “${example}”, does the day or the month come first?`,
      `Dans une date comme « ${example} », le jour ou le mois vient-il d’abord ?`,
    ),
  decimal: (example: string) =>
    say(
      `In numbers such as “${example}”, what is the decimal mark?`,
      `Dans un nombre comme « ${example} », quel est le séparateur décimal ?`,
    ),
  candidate: {
    dem: say('Who is the Democratic candidate?', 'Qui est le candidat démocrate ?'),
    rep: say('Who is the Republican candidate?', 'Qui est le candidat républicain ?'),
  },
  column: {
    date: say('Which column holds the dates?', 'Quelle colonne contient les dates ?'),
    approve: say(
      'Which column holds approval?',
      'Quelle colonne contient les opinions favorables ?',
    ),
    disapprove: say(
      'Which column holds disapproval?',
      'Quelle colonne contient les opinions défavorables ?',
    ),
    value: say('Which column holds the figures?', 'Quelle colonne contient les valeurs ?'),
  },
};

export const PROBLEMS = {
  empty: say('The file is empty.', 'Le fichier est vide.'),
  noTable: say(
    'No table was found. Each row needs a date and at least one figure.',
    'Aucun tableau n’a été trouvé. Chaque ligne doit comporter une date et au moins un chiffre.',
  ),
  otherFormat: say(
    'This format cannot be read. Save the table as CSV or xlsx.',
    'Ce format ne peut pas être lu. Enregistrez le tableau en CSV ou en xlsx.',
  ),
  noApproval: say(
    'No answer in the file is recognised as approval. Name the answers “Approve” and “Disapprove”.',
    'Aucune réponse du fichier n’est reconnue comme favorable. Nommez les réponses « Favorable » et « Défavorable ».',
  ),
  otherKind: say(
    'The file holds another kind of data.',
    'Le fichier contient un autre type de données.',
  ),
  damagedWorkbook: say(
    'The workbook is damaged, protected or not in xlsx format. Save it again as xlsx or CSV.',
    'Le classeur est endommagé, protégé ou n’est pas au format xlsx. Enregistrez-le de nouveau en xlsx ou en CSV.',
  ),
  slowWorkbook: say(
    'The workbook is too large to read on this device. Save it as CSV, which is much quicker to read.',
    'Le classeur est trop gros pour être lu sur cet appareil. Enregistrez-le en CSV, bien plus rapide à lire.',
  ),
  tooLarge: (megabytes: number) =>
    say(
      `The file is over the limit of ${megabytes} MB.`,
      `Le fichier dépasse la limite de ${megabytes} Mo.`,
    ),
  expandsTooFar: (megabytes: number) =>
    say(
      `The workbook expands past the limit of ${megabytes} MB.`,
      `Décompressé, le classeur dépasse la limite de ${megabytes} Mo.`,
    ),
  tooManyCells: (rows: number, columns: number, cells: number) =>
    formatted({
      en: ({ number }) =>
        `The table is over the limit of ${number(rows)} rows, ${number(columns)} columns or ${number(cells)} cells.`,
      fr: ({ number }) =>
        `Le tableau dépasse la limite de ${number(rows)} lignes, ${number(columns)} colonnes ou ${number(cells)} cellules.`,
    }),
  strayQuote: (row: number) =>
    say(
      `Row ${row} has a quotation mark that is not closed. Close or remove it.`,
      `La ligne ${row} contient un guillemet non fermé. Fermez-le ou supprimez-le.`,
    ),
  noSuchColumn: (name: string, columns: readonly string[]) => {
    const list = columns.slice(0, 40).map(short).join(', ');
    return say(
      `No column is named “${name}”. The columns are: ${list}.`,
      `Aucune colonne ne s’appelle « ${name} ». Les colonnes sont : ${list}.`,
    );
  },
  notAChoice: (given: string, prompt: Phrase) =>
    say(
      `“${given}” does not pick one of the choices. ${prompt.en}`,
      `« ${given} » ne désigne pas un seul des choix. ${prompt.fr}`,
    ),
  nothingToChoose: (prompt: Phrase) =>
    say(`${prompt.en} Nothing in the file fits.`, `${prompt.fr} Rien ne convient dans le fichier.`),
  noRows: (first: RowNote | undefined) =>
    say(
      `No row could be used.${first ? ` Row ${first.row}: ${first.reason.en}` : ''}`,
      `Aucune ligne n’est utilisable.${first ? ` Ligne ${first.row} : ${first.reason.fr}` : ''}`,
    ),
  inFile: (name: string, problem: Phrase) =>
    say(`${name}: ${problem.en}`, `${name} : ${problem.fr}`),
};

export const EXCLUDED = {
  overflow: say(
    'It has more cells than the header, so its columns may have shifted.',
    'Elle a plus de cellules que l’en-tête : ses colonnes ont pu se décaler.',
  ),
  yearOnly: say('Its date is only a year.', 'Sa date n’est qu’une année.'),
  otherFrequency: say(
    'Its period is of another length than the series’.',
    'Sa période n’a pas la même durée que celles de la série.',
  ),
  notAResult: say(
    'It is not a major party’s general-election result in a state.',
    'Ce n’est pas le résultat d’un grand parti dans un État à l’élection générale.',
  ),
  noDate: (cell: string) =>
    cell.trim()
      ? say(`“${short(cell)}” is not a date.`, `« ${short(cell)} » n’est pas une date.`)
      : say('It has no date.', 'Elle n’a pas de date.'),
  noShare: (name: string, cell: string) =>
    cell.trim()
      ? say(
          `The share for ${short(name)} is “${short(cell)}”, not a number.`,
          `La part pour ${short(name)} est « ${short(cell)} », pas un nombre.`,
        )
      : say(`The share for ${short(name)} is missing.`, `La part pour ${short(name)} est absente.`),
  noRow: (answer: string) =>
    say(
      `The poll has no row for ${short(answer)}.`,
      `Le sondage n’a pas de ligne pour ${short(answer)}.`,
    ),
  otherMatchup: (name: string) =>
    say(
      `The question has no row for ${short(name)}: it is another match-up, or a row is missing.`,
      `La question n’a pas de ligne pour ${short(name)} : c’est un autre duel, ou il manque une ligne.`,
    ),
  fieldwork: (start: Day, end: Day) =>
    say(
      `Fieldwork from ${toIso(start)} to ${toIso(end)} runs backwards or lasts over a year.`,
      `Le terrain, du ${toIso(start)} au ${toIso(end)}, est à l’envers ou dure plus d’un an.`,
    ),
  stray: (day: Day) =>
    say(
      `${toIso(day)} is over ten years from the other polls.`,
      `Le ${toIso(day)} est à plus de dix ans des autres sondages.`,
    ),
  subgroup: (label: string) =>
    say(
      `It covers a subgroup (${short(label)}); the poll’s whole sample is read instead.`,
      `Elle porte sur un sous-groupe (${short(label)}) ; seul l’échantillon entier est lu.`,
    ),
  repeat: (row: number) =>
    say(`It is the same poll as row ${row}.`, `C’est le même sondage qu’à la ligne ${row}.`),
  alreadyKnown: say(
    'This poll is already in the data.',
    'Ce sondage figure déjà dans les données.',
  ),
  afterHandover: (leader: string, successor: string) =>
    say(
      `It rates ${short(leader)} after ${short(successor)} took over.`,
      `Elle évalue ${short(leader)} après l’arrivée de ${short(successor)}.`,
    ),
  average: (pollster: string) =>
    say(
      `“${short(pollster)}” is an average of polls, not a poll.`,
      `« ${short(pollster)} » est une moyenne de sondages, pas un sondage.`,
    ),
  marked: (column: string, cell: string) =>
    say(
      `The file marks it “${column}: ${short(cell)}”.`,
      `Le fichier la marque « ${column} : ${short(cell)} ».`,
    ),
  noState: (cell: string) =>
    say(`“${short(cell)}” is not a US state.`, `« ${short(cell)} » n’est pas un État américain.`),
  afterElection: (day: Day, election: Day) =>
    say(
      `It ends on ${toIso(day)}, after election day (${toIso(election)}).`,
      `Il se termine le ${toIso(day)}, après le jour de l’élection (${toIso(election)}).`,
    ),
  beforeCampaign: (day: Day, year: number) =>
    say(
      `It ends on ${toIso(day)}, over four years before the ${year} election.`,
      `Il se termine le ${toIso(day)}, plus de quatre ans avant l’élection de ${year}.`,
    ),
  gap: (day: Day, cell: string) =>
    say(
      `Gap: ${toIso(day)} has no value${cell.trim() ? ` (“${short(cell)}”)` : ''}. It is filled with the last value before it.`,
      `Lacune : pas de valeur au ${toIso(day)}${cell.trim() ? ` (« ${short(cell)} »)` : ''}. La dernière valeur connue la comble.`,
    ),
  noValue: (day: Day, cell: string) =>
    say(
      `${toIso(day)} has no value${cell.trim() ? ` (“${short(cell)}”)` : ''}.`,
      `Pas de valeur au ${toIso(day)}${cell.trim() ? ` (« ${short(cell)} »)` : ''}.`,
    ),
  sameDate: (row: number) =>
    say(
      `Row ${row} already gives this date’s value.`,
      `La ligne ${row} donne déjà la valeur de cette date.`,
    ),
};

export const FLAGGED = {
  nearRepeat: (row: number) =>
    say(
      `It is close to row ${row}: same pollster, and the same dates or figures. Both are kept.`,
      `Elle est proche de la ligne ${row} : même institut, mêmes dates ou mêmes chiffres. Les deux sont gardées.`,
    ),
  apart: (day: Day) =>
    say(
      `${toIso(day)} is over two years from the other polls. Check its year.`,
      `Le ${toIso(day)} est à plus de deux ans des autres sondages. Vérifiez l’année.`,
    ),
  nearKnown: say(
    'The data already has a poll by this pollster on this day, with other figures. Both are kept.',
    'Les données contiennent déjà un sondage de cet institut ce jour-là, aux chiffres différents. Les deux sont gardés.',
  ),
  noSize: (size: number) =>
    say(
      `It has no sample size; ${size} is assumed.`,
      `Elle n’a pas de taille d’échantillon ; on suppose ${size}.`,
    ),
};

export const ASSUMED = {
  transposed: say(
    'Dates run across the top, so row numbers below count the file’s columns.',
    'Les dates sont en haut : les numéros de ligne désignent donc les colonnes du fichier.',
  ),
  sheetsStacked: say(
    'All sheets are read as one table.',
    'Toutes les feuilles sont lues comme un seul tableau.',
  ),
  century: say(
    'Years of two digits lie between 1940 and 2039.',
    'Les années à deux chiffres vont de 1940 à 2039.',
  ),
  midPeriod: say(
    'A poll dated by its month or quarter is placed in the middle of it.',
    'Un sondage daté d’un mois ou d’un trimestre est placé en son milieu.',
  ),
  monthEnds: say(
    'Each value is dated on a month’s last day, and stands for that month.',
    'Chaque valeur est datée de la fin d’un mois et vaut pour ce mois.',
  ),
  onePollster: say(
    'No column names the pollster, so all polls count as one pollster’s.',
    'Aucune colonne ne nomme l’institut : tous les sondages comptent pour un seul.',
  ),
  oneLeader: say(
    'No column names the leader, so the file marks no change of leader.',
    'Aucune colonne ne nomme le dirigeant : le fichier ne marque aucun changement de dirigeant.',
  ),
  national: say(
    'No column names the state, so all polls count as national.',
    'Aucune colonne ne nomme l’État : tous les sondages sont nationaux.',
  ),
  noDisapproval: say(
    'No column holds disapproval, so all who do not approve are taken to disapprove.',
    'Aucune colonne ne donne les opinions défavorables : tous ceux qui n’approuvent pas sont comptés comme tels.',
  ),
  approvalRepeats: say(
    'A poll listed several times counts once: its broadest population (adults, registered, then likely voters), then its largest sample.',
    'Un sondage présent plusieurs fois compte une fois : sa population la plus large (adultes, inscrits, puis votants probables), puis son plus grand échantillon.',
  ),
  electionRepeats: say(
    'A poll listed several times counts once: likely voters before registered voters before adults, then its largest sample, then the question with the most two-party answers.',
    'Un sondage présent plusieurs fois compte une fois : votants probables, puis inscrits, puis adultes ; ensuite le plus grand échantillon, puis la question où les deux grands partis pèsent le plus.',
  ),
  dateOrder: {
    dmy: say('Dates give the day first.', 'Les dates donnent d’abord le jour.'),
    mdy: say('Dates give the month first.', 'Les dates donnent d’abord le mois.'),
  },
  unit: {
    fractions: say('Shares are fractions.', 'Les parts sont des fractions.'),
    percent: say('Shares are percentages.', 'Les parts sont des pourcentages.'),
    counts: say('Answers are counts of respondents.', 'Les réponses sont des effectifs.'),
  },
  encoding: (name: string) =>
    say(`The text is encoded in ${name}.`, `Le texte est encodé en ${name}.`),
  usualMethod: (pollster: string, method: string) =>
    say(
      `No method is given for ${pollster}, so its latest is used: ${method}.`,
      `Aucune méthode n’est donnée pour ${pollster} : on reprend sa plus récente, ${method}.`,
    ),
  serialDates: (system: string) =>
    say(
      `Dates are spreadsheet serial numbers, in the ${system} date system.`,
      `Les dates sont des numéros de série de tableur, dans le calendrier depuis ${system}.`,
    ),
  footnotes: say(
    'Marks such as “[1]” or “*” after a name are footnotes, and no part of it.',
    'Les signes comme « [1] » ou « * » après un nom sont des appels de note, et n’en font pas partie.',
  ),
  yearsCarried: say(
    'A row with no year takes that of the row above.',
    'Une ligne sans année prend celle de la ligne précédente.',
  ),
  sameName: (spelling: string, name: string) =>
    say(
      `“${short(spelling)}” is read as “${short(name)}”.`,
      `« ${short(spelling)} » est lu comme « ${short(name)} ».`,
    ),
  sides: (approve: string, disapprove: string) =>
    say(
      `Approval is “${approve}”, and disapproval “${disapprove}”.`,
      `Les opinions favorables sont « ${approve} », les défavorables « ${disapprove} ».`,
    ),
  matchup: (dem: string, rep: string) =>
    say(
      `The race is ${dem} (Democrat) against ${rep} (Republican).`,
      `Le duel oppose ${dem} (démocrate) à ${rep} (républicain).`,
    ),
  series: (name: string, others: number) =>
    say(
      `Only “${name}” is read. Rows of other series: ${others}.`,
      `Seule la série « ${name} » est lue. Lignes d’autres séries : ${others}.`,
    ),
  allSizes: (size: number) =>
    say(
      `No sample size is given, so each poll counts as ${size} respondents.`,
      `Aucune taille d’échantillon n’est donnée : chaque sondage compte pour ${size} personnes.`,
    ),
  someSizes: (count: number, size: number) =>
    say(
      `Polls with no sample size (${count}) get the file’s median, ${size}.`,
      `Les sondages sans taille d’échantillon (${count}) reçoivent la médiane du fichier, ${size}.`,
    ),
  gaps: (count: number, from: Day, to: Day) =>
    say(
      `Gaps in the series: ${count}, the first between ${toIso(from)} and ${toIso(to)}. The last known value fills each.`,
      `Lacunes dans la série : ${count}, la première entre le ${toIso(from)} et le ${toIso(to)}. La dernière valeur connue comble chacune.`,
    ),
};
