import { lazy } from 'react';
import type { ViewDefinition } from '../../ui/view';

export const views: ViewDefinition[] = [
  {
    id: 'about',
    section: 'about',
    title: { en: 'How this works', fr: 'Méthode' },
    order: 0,
    component: lazy(() => import('./AboutView')),
  },
];
