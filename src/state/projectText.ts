import type { Phrase } from '../text/phrase';

export const TEXT = {
  copy: { en: 'copy', fr: 'copie' },
  forked: {
    en: 'Another tab has changed this project, so your changes here go on in a copy. Both are under Projects.',
    fr: 'Un autre onglet a modifié ce projet : vos changements se poursuivent ici dans une copie. Les deux figurent dans Projets.',
  },
  diskFull: {
    en: 'There is no room left to save this project. It is safe while this tab stays open: free some space, or save an archive under Projects.',
    fr: 'Il n’y a plus de place pour enregistrer ce projet. Il est intact tant que cet onglet reste ouvert : libérez de l’espace ou enregistrez une archive dans Projets.',
  },
  denied: {
    en: 'This browser does not let Barometer save projects. Yours is safe while this tab stays open: to keep it, save an archive under Projects.',
    fr: 'Ce navigateur ne laisse pas Barometer enregistrer de projet. Le vôtre est intact tant que cet onglet reste ouvert : pour le conserver, enregistrez une archive dans Projets.',
  },
  settingsReset: {
    en: 'Some of this project’s settings could not be read and are back at their defaults. Its data is intact.',
    fr: 'Certains réglages de ce projet étaient illisibles et ont repris leur valeur par défaut. Ses données sont intactes.',
  },
  gone: { en: 'This project no longer exists.', fr: 'Ce projet n’existe plus.' },
  damagedProject: (path: string): Phrase => ({
    en: `A saved project could not be read (${path}). It has been left as it is.`,
    fr: `Un projet enregistré est illisible (${path}). Il a été laissé tel quel.`,
  }),
  damagedLink: (path: string): Phrase => ({
    en: `This link could not be opened: “${path}” has an impossible value. It may have been cut short.`,
    fr: `Impossible d’ouvrir ce lien : « ${path} » a une valeur impossible. Il a peut-être été tronqué.`,
  }),
  newerLink: {
    en: 'This link was made by a later version of Barometer, and could not be opened.',
    fr: 'Ce lien vient d’une version plus récente de Barometer et n’a pas pu être ouvert.',
  },
  withheld: {
    approval: {
      en: 'The sender’s own approval data is not in this link, so your approval figures differ from theirs. Ask for a link that includes it, or for an archive.',
      fr: 'Les données de popularité propres à l’expéditeur ne sont pas dans ce lien : vos chiffres diffèrent des siens. Demandez un lien qui les inclut, ou une archive.',
    },
    election: {
      en: 'The sender’s own election polls are not in this link, so your election figures may differ from theirs. Ask for a link that includes them, or for an archive.',
      fr: 'Les sondages électoraux propres à l’expéditeur ne sont pas dans ce lien : vos chiffres peuvent différer des siens. Demandez un lien qui les inclut, ou une archive.',
    },
  },
  otherVersion: (software: string): Phrase => ({
    en: `This archive’s draws were made by Barometer ${software}. A refit with this version may give other numbers.`,
    fr: `Les tirages de cette archive viennent de Barometer ${software}. Un nouvel ajustement avec cette version peut donner d’autres chiffres.`,
  }),
} as const;
