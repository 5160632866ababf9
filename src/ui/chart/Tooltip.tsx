import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useFrame } from './frame';

const OFFSET = 14;

interface Props {
  /** In pixels of the frame. */
  x: number;
  y: number;
  children: ReactNode;
}

/** HTML beside a point of the chart, kept inside the figure. */
export function Tooltip({ x, y, children }: Props): ReactNode {
  const { overlay, left, top } = useFrame();
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const box = element.current;
    if (!box || !overlay) return;
    const beside = (point: number, size: number, room: number): number =>
      Math.max(0, point + OFFSET + size <= room ? point + OFFSET : point - OFFSET - size);
    const across = beside(left + x, box.offsetWidth, overlay.clientWidth);
    const down = beside(top + y, box.offsetHeight, overlay.clientHeight);
    box.style.translate = `${Math.round(across)}px ${Math.round(down)}px`;
  });

  if (!overlay) return null;
  return createPortal(
    <div ref={element} className="tooltip" role="tooltip">
      {children}
    </div>,
    overlay,
  );
}
