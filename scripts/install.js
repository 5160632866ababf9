/** Installs the locked dependencies, unless they are there already. */
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inTurn, ROOT, run } from './project.js';

const MODULES = join(ROOT, 'node_modules');

/** @param {string} lockFile */
const packagesOf = (lockFile) => JSON.parse(readFileSync(lockFile, 'utf8')).packages;

function isInstalled() {
  // npm writes this record last, so an interrupted install has none.
  const record = join(MODULES, '.package-lock.json');
  if (!existsSync(record)) return false;
  // A linked folder belongs to another checkout, which `npm ci` would empty.
  if (lstatSync(MODULES).isSymbolicLink()) return true;
  const installed = packagesOf(record);
  return Object.entries(packagesOf(join(ROOT, 'package-lock.json'))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

await inTurn(() => {
  if (isInstalled()) return;
  console.error('Installing dependencies…');
  // The last three options undo what an outer `npm install -g` or `npm pack` passes down.
  run(
    'npm ci --ignore-scripts --no-audit --no-fund --loglevel error --include dev --no-global --no-dry-run',
  );
});
