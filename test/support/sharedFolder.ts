/** Free of Vitest, so that browser specs can use it too. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SHARED = resolve(fileURLToPath(import.meta.url), '../../../../shared');

/** True, after one line that says so, when `name` must be skipped. In CI nothing may be. */
export function sharedIsAbsent(name: string) {
  if (existsSync(SHARED)) return false;
  if (process.env.CI) throw new Error(`${name}: needs ${SHARED}, which is absent`);
  process.stderr.write(`Skipped "${name}": it needs the folder ../shared\n`);
  return true;
}
