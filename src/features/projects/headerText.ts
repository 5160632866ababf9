/** Apart from `text.ts`, as the header is loaded with the first view. */
export const HEADER = {
  projects: { en: 'Projects', fr: 'Projets' },
  unsaved: { en: 'Not saved', fr: 'Non enregistré' },
  share: { en: 'Share', fr: 'Partager' },
  dismiss: { en: 'Dismiss', fr: 'Masquer' },
} as const;
