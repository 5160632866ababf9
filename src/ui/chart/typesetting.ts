/** SVG neither wraps nor shortens text, so it is measured here. */
export const SANS = '"Libre Franklin", "Libre Franklin Variable", system-ui, sans-serif';
export const LABEL_FONT = `12px ${SANS}`;
export const BOLD_LABEL_FONT = `600 ${LABEL_FONT}`;

let ruler: OffscreenCanvasRenderingContext2D | undefined;

export function textWidth(text: string, font = LABEL_FONT): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  ruler.font = font;
  return ruler.measureText(text).width;
}

export function shorten(text: string, width: number, font = LABEL_FONT): string {
  const excess = textWidth(text, font) / width;
  if (excess <= 1) return text;
  const letters = [...text];
  return `${letters.slice(0, Math.max(1, Math.floor(letters.length / excess) - 2)).join('')}…`;
}

export function wrap(text: string, width: number, font = LABEL_FONT): string[] {
  const lines: string[] = [];
  for (const word of text.split(/[ \n]+/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, font) <= width) lines[lines.length - 1] = longer;
    else lines.push(shorten(word, width, font));
  }
  return lines;
}
