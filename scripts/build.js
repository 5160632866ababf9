/** Builds a part of `dist` when its sources have changed since it was last built. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import './install.js';
import { CACHE, inTurn, ROOT, run } from './project.js';

const SOURCE_FOLDERS = ['src', 'workers', 'public'];
const SOURCE_FILES = ['index.html', 'package.json', 'package-lock.json'];

const PARTS = {
  site: { name: 'the dashboard', config: 'vite.config.ts', output: 'dist/site/index.html' },
  node: {
    name: 'the command line',
    config: 'vite.node.config.ts',
    output: 'dist/node/barometer.js',
  },
};

/**
 * Covers the output too, as a build made by other means may have had other settings.
 * @param {{ config: string, output: string }} part
 */
function fingerprint({ config, output }) {
  const sources = SOURCE_FOLDERS.filter((folder) => existsSync(join(ROOT, folder))).flatMap(
    (folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  const times = [...sources, ...SOURCE_FILES, config, output].map((file) => [
    file,
    statSync(join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs,
  ]);
  return createHash('sha256').update(JSON.stringify(times)).digest('hex');
}

/** @param {keyof typeof PARTS} key */
export function build(key) {
  const part = PARTS[key];
  const stamp = join(CACHE, `${key}.stamp`);
  // The site has the mirror's address built in; the command line reads it when it runs.
  const settings = key === 'site' ? (process.env.BAROMETER_MIRROR ?? '') : '';
  return inTurn(() => {
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(part) + settings) return;
    console.error(`Building ${part.name}…`);
    run(`vite build --config ${part.config} --logLevel error`);
    writeFileSync(stamp, fingerprint(part) + settings);
  });
}
