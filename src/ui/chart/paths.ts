/** SVG path data for dense marks. A value that is not finite breaks a line and skips a dot. */
import { area, line, range } from 'd3';
import type { PlotArea } from './Plot';

export type Values = ArrayLike<number>;

const DIGITS = 1;

export function linePath(plot: PlotArea, x: Values, y: Values): string {
  const draw = line<number>(
    (index) => plot.x(x[index]),
    (index) => plot.y(y[index]),
  );
  return (
    draw.defined((index) => Number.isFinite(x[index] + y[index])).digits(DIGITS)(range(x.length)) ??
    ''
  );
}

export function bandPath(plot: PlotArea, x: Values, lower: Values, upper: Values): string {
  const draw = area<number>(
    (index) => plot.x(x[index]),
    (index) => plot.y(lower[index]),
    (index) => plot.y(upper[index]),
  ).defined((index) => Number.isFinite(x[index] + lower[index] + upper[index]));
  return draw.digits(DIGITS)(range(x.length)) ?? '';
}

/**
 * Zero-length strokes, which a round cap turns into dots. A path does not darken where it crosses
 * itself, so the dots are dealt among several `layers` to let crowding show.
 */
export function dotPaths(plot: PlotArea, x: Values, y: Values, layers: number): string[] {
  const paths = Array<string>(Math.min(layers, x.length)).fill('');
  for (let index = 0; index < x.length; index++) {
    const [across, down] = [plot.x(x[index]), plot.y(y[index])];
    if (!holds(plot, across, down)) continue;
    paths[index % layers] += `M${Math.round(across * 10) / 10},${Math.round(down * 10) / 10}h0`;
  }
  return paths;
}

export function holds({ left, right, top, bottom }: PlotArea, x: number, y: number): boolean {
  return x >= left - 0.5 && x <= right + 0.5 && y >= top - 0.5 && y <= bottom + 0.5;
}
