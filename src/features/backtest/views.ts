import { lazy } from 'react';
import type { ViewDefinition } from '../../ui/view';

export const views: ViewDefinition[] = [
  {
    id: 'backtest',
    section: 'popularity',
    title: { en: 'Backtest', fr: 'Rétrotest' },
    order: 80,
    component: lazy(() => import('./BacktestView')),
  },
];
