import { join } from 'node:path';
import type { Page, Worker } from '@playwright/test';
import { build } from 'vite';

const FOLDER = join(process.cwd(), '.cache/webgl-bench');

export async function buildBench(): Promise<void> {
  await build({
    configFile: false,
    root: import.meta.dirname,
    base: './',
    logLevel: 'error',
    worker: { format: 'es' },
    build: { outDir: FOLDER, emptyOutDir: true, target: 'es2023' },
  });
}

/** Opens the bench page, and returns its one pool worker. */
export async function openBench(page: Page): Promise<Worker> {
  await page
    .context()
    .route('**/webgl-bench/**', (route) =>
      route.fulfill({ path: join(FOLDER, route.request().url().split('/webgl-bench/')[1]) }),
    );
  const started = page.waitForEvent('worker');
  await page.goto('webgl-bench/index.html');
  const worker = await started;
  await worker.evaluate(async () => {
    while (!('spy' in globalThis)) await new Promise((resolve) => setTimeout(resolve, 10));
  });
  return worker;
}
