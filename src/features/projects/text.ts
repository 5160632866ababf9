import type { Phrase } from '../../text/phrase';

export const TEXT = {
  lead: {
    en: 'Your data, settings and last result save themselves in this browser, and nowhere else.',
    fr: 'Vos données, vos réglages et le dernier résultat s’enregistrent d’eux-mêmes dans ce navigateur, et nulle part ailleurs.',
  },
  inBrowser: { en: 'In this browser', fr: 'Dans ce navigateur' },
  clearing: {
    en: 'Clearing the browser’s site data deletes them. Keep an archive of what matters.',
    fr: 'Effacer les données de site du navigateur les supprime. Gardez une archive de ce qui compte.',
  },
  name: { en: 'Name of the open project', fr: 'Nom du projet ouvert' },
  none: { en: 'Nothing has been saved yet.', fr: 'Rien n’a encore été enregistré.' },
  newProject: { en: 'New project', fr: 'Nouveau projet' },
  duplicate: { en: 'Make a copy', fr: 'Faire une copie' },
  isOpen: { en: 'Open now', fr: 'Ouvert' },
  open: { en: 'Open', fr: 'Ouvrir' },
  delete: { en: 'Delete', fr: 'Supprimer' },
  confirmDelete: (name: string): Phrase => ({
    en: `“${name}” will be deleted, with the polls imported into it. This cannot be undone.`,
    fr: `« ${name} » sera supprimé, avec les sondages qui y ont été importés. C’est définitif.`,
  }),
  deleteTitle: { en: 'Delete this project?', fr: 'Supprimer ce projet ?' },
  saved: (when: string): Phrase => ({ en: `Saved ${when}`, fr: `Enregistré le ${when}` }),
  heldInTab: {
    en: 'Not saved: held in this tab only',
    fr: 'Non enregistré : présent dans cet onglet seulement',
  },

  archive: { en: 'Replication archive', fr: 'Archive de réplication' },
  archiveLead: {
    en: 'One zip with the data, exclusions, priors, seed, version, draws and a methods text. It reopens here with no refit, reruns from the command line, and loads into R or Python.',
    fr: 'Un zip avec les données, les exclusions, les lois a priori, la graine, la version, les tirages et une note de méthode. Il se rouvre ici sans recalcul, se relance en ligne de commande et se charge dans R ou Python.',
  },
  saveArchive: {
    popularity: { en: 'Save approval archive', fr: 'Enregistrer l’archive de popularité' },
    election: { en: 'Save election archive', fr: 'Enregistrer l’archive électorale' },
  },
  needsFit: {
    en: 'Available once its fit has converged.',
    fr: 'Disponible quand l’ajustement aura convergé.',
  },
  goToFit: { en: 'Go to the fit', fr: 'Voir l’ajustement' },
  openArchive: { en: 'Open an archive', fr: 'Ouvrir une archive' },
  openArchiveHint: { en: 'It becomes a new project.', fr: 'Elle devient un nouveau projet.' },
  working: { en: 'Working on the archive…', fr: 'Traitement de l’archive…' },

  shareTitle: { en: 'Share this view', fr: 'Partager cette vue' },
  shareLead: {
    en: 'The link holds the view, the settings, the scenario and the seed. Whoever opens it fits the same model and gets the same figures.',
    fr: 'Le lien contient la vue, les réglages, le scénario et la graine. Qui l’ouvre ajuste le même modèle et obtient les mêmes chiffres.',
  },
  link: { en: 'Link', fr: 'Lien' },
  copyLink: { en: 'Copy link', fr: 'Copier le lien' },
  ownDataLeftOut: {
    en: 'Your own data and edits are left out of this link, so its figures will differ from yours.',
    fr: 'Vos propres données et modifications ne figurent pas dans ce lien : ses chiffres différeront des vôtres.',
  },
  ownDataWarning: {
    en: 'If you include them, anyone who has the link can read them all, excluded polls and file names too. Opening it sends them to no server, but mail, chat and link-shortening services keep what you paste.',
    fr: 'Si vous les incluez, quiconque a le lien pourra toutes les lire, sondages exclus et noms de fichiers compris. L’ouvrir ne les envoie à aucun serveur, mais les messageries et les raccourcisseurs de liens conservent ce que vous y collez.',
  },
  includeOwnData: { en: 'Put my data in the link', fr: 'Mettre mes données dans le lien' },
  localOnly: {
    en: 'This address works only on this computer. On another, put the part from # onwards after the address of any Barometer site.',
    fr: 'Cette adresse ne vaut que sur cet ordinateur. Sur un autre, placez la partie qui commence à # après l’adresse d’un site Barometer.',
  },
} as const;
