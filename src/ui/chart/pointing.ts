import type { KeyboardEvent, MouseEvent } from 'react';
import type { Values } from './paths';
import type { PlotArea } from './Plot';

/** In pixels of the frame that holds the element listening. */
export function pointerAt({ clientX, clientY, currentTarget }: MouseEvent): [number, number] {
  const toFrame = (currentTarget as SVGGraphicsElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toFrame);
  return [x, y];
}

/** The point closest to a pixel and within `reach` of it, or null. Without `y`, only x counts. */
export function nearestPoint(
  plot: PlotArea,
  [across, down]: readonly [number, number],
  { x, y }: { x: Values; y?: Values },
  reach = Infinity,
): number | null {
  let nearest = null;
  let least = reach;
  for (let index = 0; index < x.length; index++) {
    const sideways = Math.abs(plot.x(x[index]) - across);
    if (sideways >= least) continue;
    const distance = y ? Math.hypot(sideways, plot.y(y[index]) - down) : sideways;
    if (distance < least) [nearest, least] = [index, distance];
  }
  return nearest;
}

/** Where an arrow, Home or End leads among `count` items; undefined for any other key. */
export function stepByKey(event: KeyboardEvent, index: number, count: number): number | undefined {
  const targets = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: count - 1 };
  const target: number | undefined = targets[event.key as keyof typeof targets];
  if (target === undefined) return undefined;
  event.preventDefault();
  return Math.max(0, Math.min(count - 1, target));
}
