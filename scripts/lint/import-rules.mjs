import { HUNT_STAGES, LAYERS, PURE_LAYERS, SHARED_BY_ECOSYSTEMS } from './layers.mjs';

const IO_MODULES = ['fs', 'child_process', 'http', 'https', 'http2', 'net', 'tls', 'dgram', 'dns'];
const IO_PACKAGES = ['execa', 'simple-git', 'proper-lockfile', 'openai', '@octokit'];

/** The rules on imports, in dependency-cruiser's format. They hold for type imports too. */
export const IMPORT_RULES = [
  ...inOrder('layers', 'src', LAYERS),
  ...inOrder('hunt-stages', 'src/hunt', HUNT_STAGES),
  {
    name: 'layers',
    comment: 'src/index.ts is for users of the library. Import the module itself.',
    from: {},
    to: { path: '^src/index\\.ts$' },
  },
  {
    name: 'no-io',
    comment: 'This layer does no I/O. Have its caller pass in the data.',
    from: { path: `^src/${anyOf(PURE_LAYERS)}/` },
    to: {
      path: [`^(?:node:)?${anyOf(IO_MODULES)}(?:/|$)`, `(?:^|node_modules/)${anyOf(IO_PACKAGES)}(?:/|$)`],
    },
  },
  {
    name: 'actions-toolkit',
    comment: "Only src/action talks to GitHub's runner.",
    from: { pathNot: '^src/action/' },
    to: { path: '(?:^|node_modules/)@actions/' },
  },
  {
    name: 'separate-ecosystems',
    comment: 'No ecosystem imports another. Move what they share to a shared folder or a lower layer.',
    from: { path: '^src/ecosystems/([^/]+)/' },
    to: {
      path: '^src/ecosystems/[^/]+/',
      pathNot: `^src/ecosystems/${anyOf(['$1', SHARED_BY_ECOSYSTEMS])}/`,
    },
  },
  {
    name: 'no-cycle',
    comment: 'Move what both sides need to a file of its own.',
    from: {},
    to: { circular: true },
  },
  {
    // The other rules cannot judge an import whose file is not found.
    name: 'unresolved',
    comment: 'There is no such file.',
    from: {},
    to: { path: '^\\.', couldNotResolve: true },
  },
];

function inOrder(name, parent, rows) {
  return rows.slice(0, -1).map((row, index) => ({
    name,
    comment: 'A folder imports only from its own row of scripts/lint/layers.mjs and from earlier rows.',
    from: { path: `^${parent}/${anyOf(row)}/` },
    to: { path: `^${parent}/${anyOf(rows.slice(index + 1))}/` },
  }));
}

function anyOf(names) {
  return `(?:${names.flat().join('|')})`;
}
