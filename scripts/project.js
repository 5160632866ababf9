/** What the set-up scripts share. They run before anything is installed, so they use Node alone. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const CACHE = join(ROOT, '.cache');

/**
 * Runs a command in the project's root, and ends this process if it fails. Its output goes to
 * standard error: standard output belongs to the command line's results.
 * @param {string} command
 */
export function run(command) {
  const PATH = join(ROOT, 'node_modules/.bin') + delimiter + process.env.PATH;
  const env = { ...process.env, PATH };
  const { status } = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} lock */
function holderHasEnded(lock) {
  try {
    process.kill(Number(readFileSync(lock, 'utf8')), 0);
    return false;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

/**
 * Commands started together take turns, so that none reads a half-written install or build.
 * @param {() => void} work
 */
export async function inTurn(work) {
  const lock = join(CACHE, 'setup.pid');
  mkdirSync(CACHE, { recursive: true });
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      if (holderHasEnded(lock)) rmSync(lock, { force: true });
      else await sleep(200);
    }
  }
  try {
    work();
  } finally {
    rmSync(lock);
  }
}
