/** Real data, samples and peers live beside the checkout, in ../shared. */
import { existsSync } from 'node:fs';
import { readFile as readBytes } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { SHARED, sharedIsAbsent } from './sharedFolder';

export { SHARED };

export const sharedPath = (...parts: string[]) => join(SHARED, ...parts);

/** A `describe` for tests that need ../shared: without it they are skipped, and in CI they fail. */
export function describeShared(name: string, body: () => void) {
  if (existsSync(SHARED)) return describe(name, body);
  it(name, (context) => context.skip(sharedIsAbsent(name), '../shared is absent'));
}

/** A built-in file, such as `france/raw_polls.csv`. */
export const readFile = async (file: string) =>
  new Uint8Array(await readBytes(sharedPath('data', file)));
