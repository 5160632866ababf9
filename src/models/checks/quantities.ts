/** Quantities by the names that the summary table gives them. */
import { listColumns } from '../../diagnostics/columns';
import type { Draws } from '../../sampler/draws';

export function columnNamed({ layout }: Draws, name: string): number {
  const column = listColumns(layout, ['parameter', 'latent', 'derived']).find(
    (each) => each.name === name,
  );
  if (!column) throw new Error(`The draws hold no quantity named ${name}`);
  return column.index;
}
