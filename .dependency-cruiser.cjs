/** Which of our folders each folder may import, besides itself. docs/architecture.md gives the reasons. */
const layers = {
  'app/model': [],
  'app/history': ['app/model'],
  'app/text': ['app/model'],
  'app/formats': ['app/model', 'app/text'],
  'app/learning': [],
  'app/methods': ['app/model', 'app/text', 'app/learning'],
  'app/evaluation': ['app/model', 'app/text', 'app/history', 'app/learning', 'app/methods'],
  'app/api': ['app/model'],
  'main/store': ['app/model'],
  'main/jobs': ['app'],
  'main/services': ['app', 'main/store', 'main/jobs'],
  'main/desktop': ['app/api', 'app/model', 'main/services', 'main/store/snapshot-folder.ts'],
  'main/cli': ['app/api', 'app/model', 'main/services', 'main/jobs/locations.ts', 'scripts/launcher/electron-host.js'],
  renderer: ['app/api', 'app/model', 'app/text/markers.ts'],
};
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([folder, allowed]) =>
      forbid(
        `layer-${folder}`,
        { path: `^${folder}/` },
        { path: '^(app|main|renderer|scripts|tests)/', pathNot: `^(${[folder, ...allowed].join('|')})(/|$)` },
      ),
    ),
    forbid(
      'services-off-the-window-thread',
      { path: '^main/desktop/', pathNot: 'project-thread' },
      { path: '^main/services/' },
    ),
    forbid('node-only-in-main', { path: '^(app|renderer)/' }, { dependencyTypes: ['core'] }),
    forbid('electron-only-in-desktop', { pathNot: '^main/desktop/' }, { path: 'node_modules/electron/' }),
    forbid(
      'screens-stand-alone',
      { path: '^renderer/([^/]+)/' },
      { path: '^renderer/[^/]+/', pathNot: '^renderer/($1|shared)/' },
    ),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'svelte', 'default'] },
  },
};
