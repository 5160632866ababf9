import type { ViewDefinition } from '../../ui/view';
import { ForecastView } from './ForecastView';

export const views: ViewDefinition[] = [
  {
    id: 'forecast',
    section: 'popularity',
    title: { en: 'Forecast', fr: 'Prévision' },
    order: 0,
    // Not lazy: the page opens on it, and its fit should start without a second download.
    component: ForecastView,
  },
];
