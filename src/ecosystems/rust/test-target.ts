import { posix } from 'node:path';
import { isWithin } from '../../model/paths.js';
import { ancestorsOf, fingerprintOf, type SourceFile } from '../../syntax/node.js';
import {
  type TestVersion,
  testVersionsOf,
  textAtBase,
  withRewrittenTests,
} from '../compiled/test-versions.js';
import type { Project, Snapshot } from '../ecosystem.js';
import { makersOf, type RustDeclaration, rustSliceRules } from './adapt/slice-rules.js';
import { RUST_TESTS } from './adapt/test-syntax.js';
import { doctestsAsTests, holdsDoctests } from './doctests.js';
import { isModuleFile, isTestOnly, itemsOf, onlyItems, TEST_ATTRIBUTE, TEST_ONLY } from './items.js';
import { moduleFiles, type Place, placeOf, withModulesListed } from './manifest/layout.js';
import type { Crate } from './manifest/manifest.js';
import { parseRust } from './syntax.js';

/** One file's tests at the fix, with the rest of the test code that is compiled with them. */
export interface TestTarget {
  project: Project;
  crate: Crate;
  file: string;
  place: Place;
  /** The last two have `harness = false`: their own `main` either reports as libtest does, or just exits. */
  kind: 'libtest' | 'doctests' | 'libtest-like' | 'exit-code';
  /** Their sources hold only test code. Of a production file, that is what stands under `#[cfg(test)]`. */
  versions: TestVersion[];
  /** The sources that are parts of production files. */
  inline: Set<string>;
  hasChangedTests: boolean;
  isEdited(test: string): boolean;
  /** The Cargo features that the file and its edited tests are compiled under. */
  features: string[];
}

const DOCTESTS = 'firstfail_doctests';
const IMITATES_LIBTEST = /\b(?:libtest\w*|datatest\w*|\w*test_harness|tryfn)\b/;

export function holdsTestCode(text: string | undefined): boolean {
  return TEST_ONLY.test(text ?? '') || TEST_ATTRIBUTE.test(text ?? '');
}

export async function readTestTarget(project: Project, crate: Crate, file: string): Promise<TestTarget> {
  const { fix } = project;
  const usual = placeOf(fix, crate, file);
  const isProgram = file === project.script && !holdsTestCode(fix.read(file));
  const place = isProgram ? { ...usual, target: { ...usual.target, harness: false } } : usual;
  const inline = new Set<string>();
  const sources = new Map<string, SourceFile>();
  const add = async (path: string, isWhole: boolean): Promise<void> => {
    if (sources.has(path)) return;
    const whole = await parseRust(path, withModulesListed(fix, crate, fix.read(path) ?? ''));
    const source = isWhole ? whole : await testPartOf(whole);
    const isNeeded =
      isWhole || path === file || /\b(?:pub|macro_rules|extern|mod \w+;)|^impl/m.test(source.text);
    if (!isNeeded) return;
    if (!isWhole) inline.add(path);
    sources.set(path, source);
    for (const { name, attributes } of itemsOf(source.root).filter(isModuleFile)) {
      const child = moduleFiles(path, name, attributes).find((candidate) => fix.has(candidate));
      // With #[path], a test may compile a production file as its own module.
      if (child && (project.isTestSide(child) || (place.kind !== 'test' && !attributes.includes('path'))))
        await add(child, true);
    }
  };
  if (place.kind === 'test') await add(place.root, true);
  for (const path of place.kind === 'test' ? [] : fix.paths) {
    if (!path.endsWith('.rs') || !isWithin(path, posix.dirname(place.root)) || !holdsTestCode(fix.read(path)))
      continue;
    const other = placeOf(fix, crate, path);
    if (other.root === place.root) await add(path, other.isTestOnly);
  }
  await add(file, place.isTestOnly);

  const code = [...sources.values()].map(({ text }) => text).join('\n');
  const custom = IMITATES_LIBTEST.test(code) ? 'libtest-like' : 'exit-code';
  const kind = place.target.harness === false ? custom : 'libtest';
  return targetOf({ project, crate, file, place, kind, inline }, sources);
}

/** The file's doctests, as if they were an integration test. Undefined where Cargo would not run them. */
export async function readDoctests(
  project: Project,
  crate: Crate,
  file: string,
): Promise<TestTarget | undefined> {
  const text = project.fix.read(file) ?? '';
  if (!holdsDoctests(text) || crate.manifest.lib?.doctest === false) return undefined;
  const documented = placeOf(project.fix, crate, file);
  if (documented.kind !== 'lib' || documented.isTestOnly) return undefined;
  const place: Place = {
    ...documented,
    root: posix.join(crate.folder, `${DOCTESTS}.rs`),
    steps: [],
    kind: 'test',
    target: { name: DOCTESTS, 'required-features': featuresOf(documented, undefined, []) },
  };
  const readAtBase = async (path: string): Promise<string> =>
    doctestsAsTests((await project.readAtBase(path)) ?? '', crate.library);
  return targetOf(
    { project: { ...project, readAtBase }, crate, file, place, kind: 'doctests', inline: new Set() },
    new Map([[file, await parseRust(file, doctestsAsTests(text, crate.library))]]),
  );
}

/** The target with the texts that its test files have in one probe. */
export async function targetIn(snapshot: Snapshot, target: TestTarget): Promise<TestTarget> {
  if (target.kind === 'doctests') return target;
  return withRewrittenTests(target, snapshot, RUST_TESTS, async (path, text) => {
    const whole = await parseRust(path, withModulesListed(target.project.fix, target.crate, text));
    return target.inline.has(path) ? testPartOf(whole) : whole;
  });
}

async function targetOf(
  known: Pick<TestTarget, 'project' | 'crate' | 'file' | 'place' | 'kind' | 'inline'>,
  sources: ReadonlyMap<string, SourceFile>,
): Promise<TestTarget> {
  const { project, file, place, inline } = known;
  const tests = testsIn(sources.get(file));
  const baseText = await textAtBase(project, file);
  const atBase = baseText === undefined ? undefined : await parseRust(file, baseText);
  const before = new Set(testsIn(atBase).map(({ node }) => fingerprintOf(node)));
  const edited = tests.filter(({ node }) => !before.has(fingerprintOf(node)));
  const testCodeOf = async (source: SourceFile | undefined): Promise<string | undefined> =>
    source && fingerprintOf((inline.has(file) ? await testPartOf(source) : source).root);
  return {
    ...known,
    versions: await testVersionsOf(project, [...sources.values()], RUST_TESTS),
    hasChangedTests: (await testCodeOf(atBase)) !== (await testCodeOf(sources.get(file))),
    isEdited: (test) => makersOf(test, tests).some((maker) => edited.includes(maker)),
    features: featuresOf(place, sources.get(place.root), edited),
  };
}

function testPartOf(file: SourceFile): Promise<SourceFile> {
  return parseRust(file.path, onlyItems(file, itemsOf(file.root).filter(isTestOnly)));
}

function testsIn(file: SourceFile | undefined): RustDeclaration[] {
  const rules = rustSliceRules([], { chain: [], library: '', isTrait: () => false });
  return file ? rules.declarations(file).filter(({ test }) => test) : [];
}

function featuresOf(place: Place, root: SourceFile | undefined, tests: readonly RustDeclaration[]): string[] {
  const around = new Set([
    ...tests.flatMap(({ node }) => [node, ...ancestorsOf(node)]),
    ...(root ? [root.root] : []),
  ]);
  const marks = [...around].flatMap((node) => [
    itemsOf(node.parent).find((item) => item.node === node)?.attributes ?? '',
    ...node.children.filter(({ type }) => type === 'inner_attribute_item').map(({ text }) => text),
  ]);
  const conditions =
    [...marks, ...place.steps.map(({ attributes }) => attributes)].join(' ').match(/\[cfg\([^\]]*/g) ?? [];
  const wanted =
    conditions
      .join(' ')
      .replace(/not\([^)]*/g, '')
      .match(/(?<=\bfeature\s*=\s*")[^"]+/g) ?? [];
  return [...new Set([...wanted, ...(place.target['required-features'] ?? [])])];
}
