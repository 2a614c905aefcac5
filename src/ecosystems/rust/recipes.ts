import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listSome } from '../../model/text.js';
import { foldersUpFrom, isInside } from '../compiled/folders.js';
import type { TestForm } from '../compiled/forms.js';
import { groupsOf, PROGRAM, programSteps } from '../compiled/programs.js';
import { configuredInstall, type Installation, type Recipe, type Snapshot } from '../ecosystem.js';
import { manifestPath } from './manifest.js';
import { oldManifest } from './old-manifest.js';
import { type PathOf, readRustReport } from './report.js';
import type { BuildTarget } from './site.js';
import { type Choice, placeTests, testPathOf } from './sliced-tests.js';
import type { TestTarget } from './test-target.js';

/** What a harness settles for all snapshots. */
export interface Settings {
  slices: boolean;
  /** Uses the toolchain that the fix pins, rather than the machine's default. */
  isPinned: boolean;
}

const SHIM = fileURLToPath(new URL('./shims/cargo-build.cjs', import.meta.url));
const CARGO_ENV = {
  // Code that denies warnings does not compile once the compiler has learnt new ones.
  CARGO_BUILD_RUSTFLAGS: '--cap-lints=allow',
  CARGO_INCREMENTAL: '0',
  CARGO_PROFILE_DEV_DEBUG: '1',
  CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: 'fallback',
  RUSTUP_AUTO_INSTALL: '0',
};
// RUSTC_BOOTSTRAP lets a stable toolchain's test runner report in JSON.
const RUNNER = ['env', 'RUSTC_BOOTSTRAP=1', 'RUST_BACKTRACE=1', 'RUST_LIB_BACKTRACE=0', PROGRAM];
const RUNNER_FLAGS = ['-Zunstable-options', '--format=json', '--test-threads=1'];

export function toolchainFiles(folder: string): string[] {
  return foldersUpFrom(folder).flatMap((above) =>
    ['rust-toolchain', 'rust-toolchain.toml'].map((name) => posix.join(above, name)),
  );
}

/** A recipe with the commit's dependencies, and one without those that no code names. */
export async function rustRecipes(
  suite: TestTarget,
  form: TestForm,
  snapshot: Snapshot,
  site: BuildTarget,
  settings: Settings,
): Promise<Recipe[]> {
  const { project } = suite;
  const { tree, root } = snapshot;
  const { crate } = site;
  const picksTests = settings.slices && snapshot.tests.length > 0 && !snapshot.needsNeighbours;
  const tests = snapshot.tests.map(({ selector }) => testOf(selector));
  const place = (choice: Choice): ReturnType<typeof placeTests> =>
    placeTests(suite, form.sources, choice, snapshot, site);
  const { files, testCode } = await place(picksTests ? tests : settings.slices ? 'file' : 'everything');
  const groups = picksTests ? groupsOf(tests, suite.isEdited) : [];
  const apart = await Promise.all(
    groups.map(async (group) => ({ tests: group, files: (await place(group)).files })),
  );

  const isCompiled = (path: string): boolean =>
    path.endsWith('.rs') &&
    isInside(path, crate.folder) &&
    !/^(?:tests|benches|examples)\//.test(posix.relative(crate.folder, path));
  const code = [testCode, ...tree.paths.filter(isCompiled).map((path) => files[path] ?? tree.read(path))]
    .join('\n')
    .replace(/^\s*\/\/.*/gm, '');
  const test = {
    name: site.targetName,
    path: posix.relative(crate.folder, site.root),
    ...(crate.edition === suite.crate.edition ? {} : { edition: suite.crate.edition }),
  };
  const known = { ...crate.manifest.features, ...crate.manifest.dependencies };
  const features = suite.features
    .filter((feature) => feature in known)
    .map((feature) => `--features=${feature}`);
  const target = site.kind === 'lib' ? ['--lib'] : [`--${site.kind}`, site.targetName];
  const prefix = site.modulePath.map((name) => `${name}::`).join('');
  const pathOf = pathsAtFix(suite, form, snapshot, site);
  const steps = programSteps(
    {
      root,
      cwd: crate.folder,
      env: CARGO_ENV,
      compile: [
        process.execPath,
        SHIM,
        PROGRAM,
        snapshot.shared,
        root,
        posix.join(root, crate.workspace.folder),
        ...target,
        ...features,
      ],
      testFiles: form.sources.map(({ path }) => testPathOf(path, suite, site)),
      apart,
      testOf,
      run: ({ selectors }) => [
        ...RUNNER,
        ...RUNNER_FLAGS,
        ...(selectors ? ['--exact', ...selectors.map((selector) => prefix + testOf(selector))] : [prefix]),
      ],
      read: (output) => readRustReport(output, site.modulePath, pathOf),
    },
    project.overrides,
  );

  const recipeOf = async (prunes: boolean): Promise<Recipe> => {
    const manifest = oldManifest({
      tree,
      crate,
      fix: project.fix,
      atFix: suite.crate,
      code,
      testCode,
      test: site.kind === 'test' ? test : undefined,
      prunes,
    });
    const install = await installOf(suite, snapshot, site, manifest.hasDependencies);
    return {
      variant: prunes ? `${form.form}, pruned` : form.form,
      identity: JSON.stringify([form.form, manifest.edits]),
      helpsWith: prunes && form.helpsWith.length === 0 ? ['install', 'source-build'] : form.helpsWith,
      alterations: [
        ...(picksTests ? [`Kept only ${listSome(tests)} of the file's tests, with the helpers in use.`] : []),
        ...(suite.inline.has(suite.file)
          ? [`Grafted only the test code of ${suite.file} into the commit's own ${site.hostOf(suite.file)}.`]
          : []),
        ...form.alterations,
        ...manifest.alterations,
      ],
      carry: [],
      edits: { ...toolchainEdits(suite, site, settings), ...files, ...manifest.edits },
      tools: [],
      ...(install ? { install } : {}),
      links:
        crate.folder === suite.crate.folder || site.kind !== 'test'
          ? []
          : [{ path: posix.join(crate.folder, 'tests'), target: posix.join(suite.crate.folder, 'tests') }],
      ...steps,
    };
  };
  return Promise.all([recipeOf(false), recipeOf(true)]);
}

function testOf(selector: readonly string[]): string {
  return selector.join('::');
}

/** One compiler for all snapshots: those that old commits pin are seldom installed. */
function toolchainEdits(
  { project, crate }: TestTarget,
  site: BuildTarget,
  { isPinned }: Settings,
): Recipe['edits'] {
  const pin = isPinned ? toolchainFiles(crate.folder).find((path) => project.fix.has(path)) : undefined;
  const edits: Recipe['edits'] = Object.fromEntries(
    toolchainFiles(site.crate.folder).map((path) => [path, null]),
  );
  return pin ? { ...edits, [posix.basename(pin)]: project.fix.read(pin) ?? null } : edits;
}

async function installOf(
  { project }: TestTarget,
  snapshot: Snapshot,
  { crate }: BuildTarget,
  hasDependencies: boolean,
): Promise<Installation | undefined> {
  if (project.overrides.install) return configuredInstall(project.overrides.install);
  if (!hasDependencies || snapshot.tree.has(posix.join(crate.workspace.folder, 'Cargo.lock')))
    return undefined;
  const resolvedAsOf = await snapshot.dateOf([crate.folder, crate.workspace.folder].map(manifestPath));
  const time = new Date(resolvedAsOf).toISOString().replace(/\.\d+/, '');
  const resolve = { program: 'cargo', args: ['generate-lockfile'], cwd: crate.folder, env: CARGO_ENV };
  const dated = {
    ...resolve,
    args: [...resolve.args, '-Zunstable-options', `--publish-time=${time}`],
    env: { ...CARGO_ENV, RUSTC_BOOTSTRAP: '1' },
  };
  // Older versions of Cargo cannot resolve by date, and the versions of that day may have been yanked since.
  return { files: {}, attempts: [dated, resolve], outputs: [], resolvedAsOf };
}

function pathsAtFix(suite: TestTarget, form: TestForm, { root, tree }: Snapshot, site: BuildTarget): PathOf {
  const sources = new Map(form.sources.map(({ path }) => [testPathOf(path, suite, site), path]));
  return (printed) => {
    // A trace's paths are relative to where the test runs, and a panic's to the workspace.
    const base = printed.startsWith('./') ? site.crate.folder : site.crate.workspace.folder;
    const path = posix.relative(root, posix.resolve(root, base, printed));
    // A line of the old source file is not a line of the test, though the two share a path.
    return sources.get(path) ?? (tree.has(path) ? `./${path}` : undefined);
  };
}
