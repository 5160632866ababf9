import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const LAUNCHER = fileURLToPath(new URL('../../scripts/cli.js', import.meta.url));

/** Runs the command line as a checkout does. */
export function barometer(args, env = {}) {
  return spawnSync(process.execPath, [LAUNCHER, ...args], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 28,
  });
}

/** Vitest's global set-up: one build, before test files race to make it. */
export function setup() {
  barometer(['--version']);
}
