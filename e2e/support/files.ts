import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { PNG } from 'pngjs';

/** Clicks a button and returns the file that it saves. */
export async function download(button: Locator): Promise<{ name: string; bytes: Buffer }> {
  const [file] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export async function openExport(figure: Locator): Promise<Locator> {
  await figure.getByRole('button', { name: 'Export', exact: true }).click();
  const dialog = figure.getByRole('dialog');
  await dialog.waitFor();
  return dialog;
}

export const save = (dialog: Locator, kind: 'PNG' | 'SVG' | 'CSV'): ReturnType<typeof download> =>
  download(dialog.getByRole('button', { name: `Save ${kind}` }));

export const decodePng = (bytes: Buffer): PNG => PNG.sync.read(bytes);

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Rgb = [red: number, green: number, blue: number];

/** The share of a box's pixels that pass a test. The box is in fractions of the image. */
export function shareOfPixels(image: PNG, box: Box, passes: (pixel: Rgb) => boolean): number {
  const [left, right] = [box.x, box.x + box.width].map((x) => Math.round(x * image.width));
  const [top, bottom] = [box.y, box.y + box.height].map((y) => Math.round(y * image.height));
  let passed = 0;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const at = 4 * (row * image.width + column);
      if (passes([image.data[at], image.data[at + 1], image.data[at + 2]])) passed++;
    }
  }
  return passed / ((right - left) * (bottom - top));
}

/** Needs `test.use({ permissions: ['clipboard-read', 'clipboard-write'] })`. */
export const clipboardText = (page: Page): Promise<string> =>
  page.evaluate(() => navigator.clipboard.readText());
