import { once, remembering } from '../../model/remember.js';
import { fingerprintOf, type SourceFile, type SyntaxNode } from '../../syntax/node.js';
import type { SliceRules } from '../../syntax/slice.js';
import { type TestVersion, testVersionsOf, textAtBase } from '../compiled/test-versions.js';
import type { Project } from '../ecosystem.js';
import { declarationsOf, distantTests } from './distant-tests.js';
import {
  folderOf,
  type GoModule,
  goFilesIn,
  importsOf,
  isGoTest,
  moduleAround,
  packageNameIn,
  sourcesIn,
  testsOf,
} from './packages.js';
import { unusedFoldersOf } from './production-use.js';
import { goSliceRules, type OwnPackage } from './slice-rules.js';
import { parseGo } from './syntax.js';
import { GO_TESTS } from './test-syntax.js';

/** One package's tests at the fix. */
export interface TestPackage {
  project: Project;
  module: GoModule;
  folder: string;
  /** The folders of the test-only packages that its tests import. They are carried too. */
  helpers: string[];
  /** The internal packages that only tests can use, whatever their names. */
  unusedFolders(): ReadonlySet<string>;
  /** The production files of the packages that its tests import, and its own. */
  tested: string[];
  versions: TestVersion[];
  /** The tests in each file of the suite. */
  tests: Map<string, string[]>;
  /** Those of them that are declared in another file, and only use what the change edits in this one. */
  distant: string[];
  /** The text of each test that the change adds or edits, by its name. */
  edited: Map<string, string>;
  tags: string[];
  ownPackage: OwnPackage;
  /** All versions and snapshots share these rules, so that each file is analysed once. */
  sliceRules: SliceRules;
}

const BUILT_IN_TAG =
  /^(?:go1\.\d+|ignore|cgo|gc|gccgo|race|msan|asan|unix|aix|android|darwin|dragonfly|\w+bsd|illumos|ios|js|linux|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x|wasm)$/;

export async function readTestPackage(
  project: Project,
  folder: string,
  files: readonly string[],
): Promise<TestPackage> {
  const { fix, isTestSide } = project;
  const module = moduleAround(fix, folder) ?? { folder: '.', path: 'project.invalid/root', manifest: '' };
  const parse = (paths: string[]): Promise<SourceFile[]> =>
    Promise.all(paths.map((path) => parseGo(path, fix.read(path) ?? '')));
  const sources = await parse(goFilesIn(fix, folder).filter(isGoTest));
  const helpers: string[] = [];
  const tested = new Set(sourcesIn(fix, folder));
  for (const file of sources) {
    for (const imported of importsOf(file).flatMap(({ path }) => folderOf(module, path) ?? [])) {
      if (imported === folder || helpers.includes(imported)) continue;
      const paths = sourcesIn(fix, imported);
      if (paths.length > 0 && paths.every(isTestSide)) {
        helpers.push(imported);
        sources.push(...(await parse(paths)));
      } else for (const path of paths) tested.add(path);
    }
  }

  const ownPackage = ownPackages(project, module);
  const own = sources.filter(({ path }) => files.includes(path));
  const others = sources.filter((file) => isGoTest(file.path) && !own.includes(file));
  const tests = new Map<string, string[]>();
  const edited = new Map<string, string>();
  const distant: string[] = [];
  for (const file of own) {
    const declarations = await editedDeclarations(project, file);
    const editedTests = [...testsOf(file)].filter(([, node]) => declarations.includes(node));
    for (const [name, { text }] of editedTests) edited.set(name, text);
    const looksFurther = editedTests.length === 0 && project.changed.includes(file.path);
    const found = looksFurther
      ? distantTests(declarations, others).filter((name) => !distant.includes(name))
      : [];
    distant.push(...found);
    tests.set(file.path, [...testsOf(file).keys(), ...found]);
  }
  return {
    project,
    module,
    folder,
    helpers,
    unusedFolders: once(() => unusedFoldersOf(fix, project)),
    tested: [...tested],
    versions: await testVersionsOf(project, sources, GO_TESTS),
    tests,
    distant,
    edited,
    tags: [...new Set(own.flatMap(tagsOf))],
    ownPackage,
    sliceRules: goSliceRules(sources, ownPackage),
  };
}

async function editedDeclarations(project: Project, file: SourceFile): Promise<SyntaxNode[]> {
  const atBase = await parseGo(file.path, (await textAtBase(project, file.path)) ?? '');
  const before = new Set(declarationsOf(atBase).map(fingerprintOf));
  return declarationsOf(file).filter((node) => !before.has(fingerprintOf(node)));
}

/** The project's own build tags that a file needs. */
function tagsOf({ text }: SourceFile): string[] {
  const words = /^\/\/go:build (.*)/m.exec(text)?.[1]?.match(/!?[\w.]+/g) ?? [];
  return words.filter((word) => !word.startsWith('!') && !BUILT_IN_TAG.test(word));
}

function ownPackages({ fix }: Project, module: GoModule): OwnPackage {
  const describe = (folder: string | undefined): ReturnType<OwnPackage> => {
    const name = folder === undefined ? undefined : packageNameIn(fix, folder);
    if (folder === undefined || name === undefined) return undefined;
    const text = sourcesIn(fix, folder)
      .map((path) => fix.read(path))
      .join('\n');
    const groups = text.match(/^(?:var|const|type) \($[\s\S]*?^\)/gm)?.join('\n') ?? '';
    const declared = [
      ...text.matchAll(/^(?:func|var|const|type) ([A-Z]\w*)/gm),
      ...groups.matchAll(/^\t([A-Z]\w*)/gm),
    ];
    return { name, exported: declared.map(([, word = '']) => word) };
  };
  return remembering(Number.POSITIVE_INFINITY, (importPath) => describe(folderOf(module, importPath)));
}
