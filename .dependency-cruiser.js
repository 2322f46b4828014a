// Checks that imports, of types too, point down this list. Folders on one line do not import each other.
const LAYERS = [
  ['cli'],
  ['app', 'maintenance'],
  ['graphql', 'http'],
  ['overview', 'telemetry', 'exports'],
  ['purge'],
  ['accounts'],
  ['feeds'],
  ['publishing', 'webhooks'],
  ['postings'],
  ['search'],
  ['sources'],
  ['repositories'],
  ['access'],
  ['events'],
  ['queue', 'scheduler', 'outbound', 'places'],
  ['db'],
];
const ENTRY_POINTS = '^src/(cli|index|app)\\.ts$';
const SHARED_FILES = '^src/[^/]+$';

const inside = (folders) => `^src/(${folders.join('|')})/`;

export default {
  // Anything that is not allowed is refused, so a new folder has to be given its place above.
  allowedSeverity: 'error',
  allowed: [
    { from: { path: ENTRY_POINTS }, to: {} },
    { from: { path: inside(['cli']) }, to: { path: ENTRY_POINTS } },
    { from: {}, to: { path: SHARED_FILES, pathNot: ENTRY_POINTS } },
    ...LAYERS.flatMap((folders, depth) =>
      folders.map((folder) => ({
        from: { path: inside([folder]) },
        to: { path: inside([folder, ...LAYERS.slice(depth + 1).flat()]) },
      })),
    ),
  ],
  forbidden: [
    {
      name: 'providers-stay-behind-the-database-interface',
      severity: 'error',
      from: { pathNot: '^src/(db/(storage\\.ts|sqlite/|postgres/)|maintenance/|queue/bullmq-driver\\.ts)' },
      to: { path: '^src/db/(sqlite|postgres)/' },
    },
    {
      name: 'generated-models-come-through-models-ts',
      severity: 'error',
      from: { pathNot: '^src/db/(models\\.ts|\\w+/\\w+-database\\.ts)' },
      to: { path: '^src/db/generated/' },
    },
  ],
  // The console is a program of its own, whose tsconfig.json keeps it inside its folder.
  options: { parser: 'swc', includeOnly: '^src/', exclude: '^src/console/', doNotFollow: '/generated/' },
};
