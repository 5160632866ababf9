import type { Run } from '../../../runs/record';
import { seriesColor } from '../../../ui/chart';
import type { LegendItem } from '../../../ui/figure';
import { TEXT } from './text';

export const chainLegend = (run: Run, shape: LegendItem['shape']): LegendItem[] =>
  Array.from({ length: run.request.sampling.chains }, (_, chain) => ({
    label: TEXT.chainNumber(chain + 1),
    shape,
    color: seriesColor(chain),
  }));

export const DIVERGENCE_LEGEND: LegendItem = {
  label: TEXT.divergence,
  shape: 'dot',
  color: 'red',
  opacity: 1,
};
