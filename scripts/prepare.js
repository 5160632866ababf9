/** Builds all that the package holds. npm runs it before packing, and when installing from git. */
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build.js';
import { ROOT, run } from './project.js';

await build('node');
await build('site');

// Vite lists the page's dependencies but not its workers', which the command line shares.
copyFileSync(join(ROOT, 'dist/node/licences.md'), join(ROOT, 'dist/site/licences-workers.md'));

const types = join(ROOT, 'dist/types');
rmSync(types, { recursive: true, force: true });
run('tsc --project tsconfig.types.json --noCheck');

// Node's module resolution wants the extensions that the source, written for a bundler, leaves out.
for (const file of readdirSync(types, { recursive: true }).filter((name) => name.endsWith('.ts'))) {
  const declarations = readFileSync(join(types, file), 'utf8');
  writeFileSync(join(types, file), declarations.replace(/(['"])(\.\.?\/[\w./]+)\1/g, '$1$2.js$1'));
}
