/** A folder of `src` imports only from those before it. */
const layers = [
  'text',
  'math',
  'sampler',
  'diagnostics',
  'gp',
  'data',
  'models',
  'runs',
  'platform',
  'state',
  'ui',
  'features',
  'app',
  'cli',
];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((layer, index) =>
        rule(
          `${layer}-imports-only-earlier-layers`,
          { path: `^src/${layer}/` },
          { path: `^src/(${layers.slice(index + 1).join('|')})/` },
        ),
      ),
    rule('ui-knows-no-store', { path: '^src/ui/' }, { path: '^src/state/' }),
    rule(
      'features-stand-apart',
      { path: '^src/features/([^/]+)/' },
      { path: '^src/features/', pathNot: '^src/features/$1/' },
    ),
    rule('cli-has-no-page', { path: '^src/cli/' }, { path: '^src/(state|ui|features|app)/' }),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
