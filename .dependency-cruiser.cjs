const { readdirSync } = require('node:fs');

/** Which of our folders each folder may import, besides itself. docs/architecture.md gives the reasons. */
const layers = {
  'app/model': [],
  'app/history': ['app/model'],
  'app/text': ['app/model'],
  'app/summaries': ['app/model'],
  'app/reports': ['app/model'],
  'app/formats': ['app/model', 'app/text', 'app/summaries', 'app/reports'],
  'app/learning': [],
  'app/methods': ['app/model', 'app/text', 'app/summaries', 'app/learning'],
  'app/evaluation': ['app/model', 'app/text', 'app/summaries', 'app/history', 'app/learning', 'app/methods'],
  'app/api': ['app/model', 'app/summaries'],
  'main/store': ['app/model'],
  'main/readers': ['app', 'main/locations.ts'],
  'main/engine': ['app', 'main/locations.ts', 'main/readers'],
  'main/jobs': ['app', 'main/locations.ts', 'main/readers', 'main/engine'],
  'main/services': ['app', 'main/locations.ts', 'main/store', 'main/engine', 'main/jobs', 'main/readers'],
  'main/desktop': ['app/api', 'app/model', 'main/services', 'main/store/snapshot-folder.ts'],
  'main/library': ['app', 'main/locations.ts', 'main/engine', 'main/services', 'scripts/launcher/electron-host.js'],
  'main/cli': ['app/api', 'app/model', 'app/reports', 'app/formats/tables', 'main/library/index.ts'],
  renderer: ['app/api', 'app/model', 'app/summaries', 'app/reports', 'app/text/markers.ts'],
};

/** Within each of these, a folder may import only those that stand before it. A new folder must be given its place. */
const orders = {
  'app/formats': 'csv tables jsonl vectors lexicon summaries scisumm dataset tac articles citations pdf import',
  'app/methods': 'features context facets summaries questions',
  'main/services':
    'project outputs annotate team release export import engine proposals learning methods summaries papers experiments vectors',
};

function inOrder(parent, order) {
  const names = order.split(' ');
  const folders = readdirSync(parent, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name }) => {
    const allowed = [name, ...names.slice(0, Math.max(names.indexOf(name), 0))].join('|');
    const to = { path: `^${parent}/[^/]+/`, pathNot: `^${parent}/(${allowed})/` };
    return forbid(`order-${parent}/${name}`, { path: `^${parent}/${name}/` }, to);
  });
}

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
    ...Object.entries(orders).flatMap(([parent, order]) => inOrder(parent, order)),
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
    forbid('no-cycles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'svelte', 'default'] },
  },
};
