import { lazy } from 'react';
import type { ViewDefinition } from '../../ui/view';

export const views: ViewDefinition[] = [
  {
    id: 'data',
    section: 'data',
    title: { en: 'Polls', fr: 'Sondages' },
    order: 0,
    component: lazy(() => import('./PollsView')),
  },
  {
    id: 'context',
    section: 'data',
    title: { en: 'Terms and predictor', fr: 'Mandats et prédicteur' },
    order: 10,
    component: lazy(() => import('./ContextView')),
  },
];
