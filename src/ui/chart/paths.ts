/** SVG path data for dense marks. A value that is not finite breaks a line and skips a dot. */
import type { PlotArea } from './Plot';

export type Values = ArrayLike<number>;

/** A tenth of a pixel is finer than any screen or export shows. */
const pixel = (x: number, y: number): string =>
  `${Math.round(10 * x) / 10},${Math.round(10 * y) / 10}`;

/** Unbroken runs of indexes, without the points that lie wholly to one side of the plot. */
function stretches(plot: PlotArea, x: Values, ...heights: Values[]): number[][] {
  const [first, last] = plot.x.domain.toSorted((a, b) => a - b);
  const side = (index: number): number => Number(x[index] > last) - Number(x[index] < first);
  const runs: number[][] = [[]];
  for (let index = 0; index < x.length; index++) {
    const unseen = Math.abs(side(index - 1) + side(index) + side(index + 1)) === 3;
    const drawn =
      !unseen && Number.isFinite(x[index]) && heights.every((y) => Number.isFinite(y[index]));
    const run = runs[runs.length - 1];
    if (drawn) run.push(index);
    else if (run.length > 0) runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

const trace = (plot: PlotArea, run: number[], x: Values, y: Values): string =>
  run.map((index) => pixel(plot.x(x[index]), plot.y(y[index]))).join('L');

export function linePath(plot: PlotArea, x: Values, y: Values): string {
  return stretches(plot, x, y)
    .map((run) => `M${trace(plot, run, x, y)}`)
    .join('');
}

export function bandPath(plot: PlotArea, x: Values, lower: Values, upper: Values): string {
  return stretches(plot, x, lower, upper)
    .map((run) => `M${trace(plot, run, x, upper)}L${trace(plot, run.toReversed(), x, lower)}Z`)
    .join('');
}

/**
 * Zero-length strokes, which a round cap turns into dots. A path does not darken where it crosses
 * itself, so the dots are dealt among several `layers` to let crowding show.
 */
export function dotPaths(plot: PlotArea, x: Values, y: Values, layers: number): string[] {
  const paths = Array<string>(Math.min(layers, x.length)).fill('');
  for (let index = 0; index < x.length; index++) {
    const across = plot.x(x[index]);
    const down = plot.y(y[index]);
    if (holds(plot, across, down)) paths[index % layers] += `M${pixel(across, down)}h0`;
  }
  return paths;
}

export function holds({ left, right, top, bottom }: PlotArea, x: number, y: number): boolean {
  return x >= left - 0.5 && x <= right + 0.5 && y >= top - 0.5 && y <= bottom + 0.5;
}
