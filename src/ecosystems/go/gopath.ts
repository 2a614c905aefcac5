import { posix } from 'node:path';
import { isWithin } from '../../model/paths.js';
import { type Command, type Recipe, shellCommand } from '../../model/recipe.js';
import type { Snapshot } from '../ecosystem.js';
import type { OldModule } from './old-module.js';
import { importPathsIn, isGoTest } from './packages.js';

/** What it takes to build a commit as it was built before modules. */
export interface Gopath extends Pick<Recipe, 'links' | 'outerFiles'> {
  env: Record<string, string>;
  /** Fetches the libraries that the commit does not hold itself. */
  fetch: Command[];
}

const GOPATH = '../gopath';
const LIBRARIES = '../libraries';
const GODEPS = 'Godeps/_workspace';
// `go get` no longer fills a GOPATH, but a module's vendor folder has the same layout.
// A library that cannot be had may belong to another package, so it is left for the compiler to miss.
const FETCH = 'go mod tidy -e; go mod vendor -e; [ ! -d vendor ] || mv vendor src';

/** Puts the commit at its import path, where its vendored libraries count. `testImports` come from outside it. */
export function gopathOf({ tree, root }: Snapshot, module: OldModule, testImports: string[]): Gopath {
  const within = (path: string): string => posix.join(module.folder, path);
  const stores = ['vendor', `${GODEPS}/src`].map(within);
  const folders = new Set(tree.paths.map((path) => posix.dirname(path)));
  const imports = tree.paths
    .filter((path) => path.endsWith('.go') && !isGoTest(path) && !stores.some((one) => isWithin(path, one)))
    .flatMap((path) => importPathsIn(tree.read(path) ?? ''));
  const missing = [...new Set([...imports, ...testImports])].filter(
    (name) =>
      /^\w[\w-]*\.[\w./~-]+$/.test(name) &&
      !isWithin(name, module.path) &&
      !stores.some((store) => folders.has(`${store}/${name}`)),
  );
  const requirements = module.edits[within('go.mod')]?.replace(/^module .*/, 'module libraries') ?? '';
  return {
    links: [{ path: `${GOPATH}/src/${module.path}`, target: module.folder }],
    outerFiles: {
      [`${LIBRARIES}/go.mod`]: requirements,
      [`${LIBRARIES}/go.sum`]: module.edits[within('go.sum')] ?? '',
      [`${LIBRARIES}/imports.go`]: `package libraries\n${missing.map((name) => `import _ "${name}"\n`).join('')}`,
    },
    fetch: missing.length > 0 ? [{ ...shellCommand(FETCH, LIBRARIES), env: module.env }] : [],
    env: {
      GO111MODULE: 'off',
      GOPATH: [GOPATH, within(GODEPS), LIBRARIES].map((folder) => posix.join(root, folder)).join(':'),
    },
  };
}
