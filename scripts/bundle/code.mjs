import { resolve, sep } from 'node:path';
import { build } from 'rolldown';

const ENTRIES = { cli: 'src/cli/main.ts', action: 'src/action/main.ts', index: 'src/index.ts' };

/** Printed as code, the badge library's font tables take 200,000 lines and are slower to load. */
const jsonAsText = {
  name: 'json-as-text',
  transform: {
    filter: { id: /node_modules.*\.json$/ },
    handler: (json) => ({
      code: `module.exports = JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(json)))});`,
      moduleType: 'js',
    }),
  },
};

/** Writes dist/*.js. The folder is flat, because any file may look for shims and grammars beside itself. */
export function bundleCode() {
  let loadedAtStart;
  const fileOf = (id, graph) => {
    loadedAtStart ??= Object.entries(ENTRIES).map(([name, path]) => [name, staticImportsOf(path, graph)]);
    return fileFor(id, Object.fromEntries(loadedAtStart.map(([name, modules]) => [name, modules.has(id)])));
  };
  return build({
    input: ENTRIES,
    platform: 'node',
    transform: { target: 'node20' },
    preserveEntrySignatures: 'allow-extension',
    // The warning about eval is for web-tree-sitter's loader.
    checks: { eval: false, pluginTimings: false },
    plugins: [jsonAsText],
    output: {
      dir: 'dist',
      chunkFileNames: ({ facadeModuleId }) => {
        const lazyPackage = packageOf(facadeModuleId ?? '');
        return lazyPackage ? `vendor-${lazyPackage.replace('@', '').replace('/', '-')}.js` : '[name].js';
      },
      // Shortened names are handed out in order, so one new export would change many files.
      minifyInternalExports: false,
      // Node reads a file faster when it is all ASCII. The code stays readable.
      minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
      comments: { legal: true, annotation: false, jsdoc: false },
      codeSplitting: {
        includeDependenciesRecursively: false,
        groups: [{ name: fileOf, debugName: 'files' }],
      },
    },
  });
}

/**
 * Chooses a module's file by the entry points that load it at their start, so that none loads more than it
 * needs. Third-party code goes in a `vendor-` file beside ours. Null leaves a module with its importer.
 */
function fileFor(id, { cli, action, index }) {
  const file = (ours, theirs) => (packageOf(id) ? theirs : ours);
  if (id.startsWith('\0') || id === resolve(ENTRIES.index)) return null;
  if (action && cli) return file('common', 'vendor-common');
  // The CLI loads the large badge library only when it is asked for a badge.
  if (action && index) return file('badge-files', 'vendor-badge');
  // The Action loads the engine only when it has work to do.
  if (index) return file('engine', 'vendor-engine');
  if (action) return file(null, 'vendor-action');
  return cli ? file(null, 'vendor-cli') : null;
}

function staticImportsOf(entry, graph) {
  const modules = new Set([resolve(entry)]);
  for (const id of modules) {
    for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) modules.add(imported);
  }
  return modules;
}

function packageOf(id) {
  return id.replaceAll(sep, '/').match(/.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1];
}
