/** Each feature through the command line, start-up included. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/cli/dataFolder';
import { KERNEL_NAMES } from '../src/gp/solver';
import type { Inputs } from './support/inputs';
import { table } from './support/table';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("\\n"+process.resourceUsage().maxRSS))';

/** Seconds and peak megabytes. */
function measure(words: readonly string[]): [number, number] {
  const started = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_MEMORY, join(PACKAGE_ROOT, 'dist/node/barometer.js'), ...words, '--json'],
    {
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  if (status !== 0) throw new Error(`barometer ${words.join(' ')}\n${stderr}`);
  return [
    (performance.now() - started) / 1000,
    (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6,
  ];
}

function commandsOn({ approval, unemployment, election }: Inputs): Record<string, string[]> {
  const polls = ['--polls', approval, '--unemployment', unemployment];
  return {
    Import: ['inspect', approval],
    'Default fit': ['popularity', ...polls],
    'Monthly fit': ['popularity', ...polls, '--preset', 'monthly'],
    ...Object.fromEntries(
      KERNEL_NAMES.map((kernel) => [
        `Kernel: ${kernel}`,
        ['popularity', ...polls, '--kernel', kernel],
      ]),
    ),
    'Popularity backtest': ['backtest', 'popularity', ...polls],
    'Election fit': ['election', '--year', '2024', '--polls', election],
    'Election backtest': ['backtest', 'election', '--year', '2024', '--polls', election],
  };
}

export function benchCommands(small: Inputs, large: Inputs): void {
  const row = table('The command line', ['Feature', 'Small, s', 'MB', 'Large, s', 'MB']);
  for (const [name, words] of Object.entries(commandsOn(small)))
    row(name, ...measure(words), ...measure(commandsOn(large)[name]));
}
