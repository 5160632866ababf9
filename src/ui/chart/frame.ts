import { createContext, use } from 'react';

/** The box that a chart is laid out in, in pixels. It differs between the page and an export. */
export interface Frame {
  width: number;
  height: number;
  /** Of this box within the figure. */
  left: number;
  top: number;
  /** Where tooltips go. Null in an export, where nothing is interactive. */
  overlay: HTMLElement | null;
}

export const FrameContext = createContext<Frame | null>(null);

export function useFrame(): Frame {
  const frame = use(FrameContext);
  if (!frame) throw new Error('A chart must be drawn inside a Figure');
  return frame;
}
