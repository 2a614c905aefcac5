import { posix } from 'node:path';
import { testSideOf } from '../../transplant/test-side.js';
import { isInside } from '../compiled/folders.js';
import { withFirst } from '../compiled/forms.js';
import type { Ecosystem, Harness, Recipe, Suite } from '../ecosystem.js';
import { crateAround } from './manifest.js';
import { rustRecipes, type Settings, toolchainFiles } from './recipes.js';
import { siteOf } from './site.js';
import { holdsTestCode, readTestTarget, type TestTarget } from './test-target.js';

const isTestSideByName = testSideOf();

export const rust: Ecosystem = {
  isTestFile: (path, { fix }) =>
    path.endsWith('.rs') &&
    isTestSideByName(path) &&
    (holdsTestCode(fix.read(path)) ||
      /^\w+!\s*[({]/m.test(fix.read(path)?.replace(/^macro_rules!/gm, '') ?? '')),
  hasInlineTests: (path, fix) =>
    path.endsWith('.rs') && !isTestSideByName(path) && holdsTestCode(fix.read(path)),

  async suites(files, project) {
    const crates = files.map((file) => ({ file, crate: crateAround(project.fix, file) }));
    const targets = await Promise.all(
      crates.flatMap(({ file, crate }) => (crate ? [readTestTarget(project, crate, file)] : [])),
    );
    // Most source files hold tests, so most that a fix touches are nominated for nothing.
    const isBystander = ({ file, hasChangedTests }: TestTarget): boolean =>
      project.changed.includes(file) && !hasChangedTests;
    const wanted = targets.every(isBystander) ? targets : targets.filter((target) => !isBystander(target));
    const strays = crates
      .filter(({ crate }) => !crate)
      .map(({ file }) => ({ files: [file], imported: [], harnesses: [] }));
    return [...wanted.map(suiteOf), ...strays];
  },
};

function suiteOf(suite: TestTarget): Suite {
  const { project, crate, file, forms } = suite;
  const hasPin = toolchainFiles(crate.folder).some((path) => project.fix.has(path));
  const settings: Settings[] = [
    { slices: true, isPinned: true },
    ...(hasPin ? [{ slices: true, isPinned: false }] : []),
    { slices: false, isPinned: true },
  ];
  const sources = project.fix.paths.filter(
    (path) => path.endsWith('.rs') && isInside(path, posix.join(crate.folder, 'src')),
  );
  return {
    files: [file],
    imported: [...(forms[0]?.sources.map(({ path }) => path) ?? []), ...sources],
    harnesses: settings.map((own) => harnessOf(suite, own)),
    // Inline tests travel although their file is production code.
    conditions: forms.map((form) => form.sources.map(({ text }) => text.trimEnd())),
    versionCommands: [['rustc', '--version']],
  };
}

function harnessOf(suite: TestTarget, settings: Settings): Harness {
  return {
    exitCodeOnly: false,
    async recipes(snapshot, firstVariant) {
      const site = await siteOf(suite, snapshot);
      if (site === undefined) return [withoutCrate(suite, firstVariant)];
      const recipes = await Promise.all(
        suite.forms.map((form) => rustRecipes(suite, form, snapshot, site, settings)),
      );
      return withFirst(recipes.flat(), firstVariant);
    },
  };
}

function withoutCrate({ crate }: TestTarget, form = 'as-written'): Recipe {
  const error = {
    kind: 'missing-api',
    message: `The crate ${crate.library} is not in this commit.`,
    stack: '',
  } as const;
  return {
    variant: form,
    identity: form,
    helpsWith: [],
    alterations: [],
    carry: [],
    edits: {},
    tools: [],
    outerFiles: {},
    links: [],
    build: [],
    buildOutputs: [],
    testBuild: [],
    run: () => ({ command: { program: 'false', args: [], cwd: '.' }, read: () => ({ results: [], error }) }),
  };
}
