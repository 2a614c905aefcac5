import { posix } from 'node:path';
import { isWithin } from '../../model/paths.js';
import { ancestorsOf, fingerprintOf, type SourceFile } from '../../syntax/node.js';
import { type TestVersion, testVersionsOf, textAtBase } from '../compiled/test-versions.js';
import type { Project } from '../ecosystem.js';
import { makersOf, type RustDeclaration, rustSliceRules } from './adapt/slice-rules.js';
import { RUST_TESTS } from './adapt/test-syntax.js';
import { isModuleFile, isTestOnly, itemsOf, onlyItems, TEST_ATTRIBUTE, TEST_ONLY } from './items.js';
import { moduleFiles, type Place, placeOf } from './manifest/layout.js';
import type { Crate } from './manifest/manifest.js';
import { parseRust } from './syntax.js';

/** One file's tests at the fix, with the rest of the test code that is compiled with them. */
export interface TestTarget {
  project: Project;
  crate: Crate;
  file: string;
  place: Place;
  /** Their sources hold only test code. Of a production file, that is what stands under `#[cfg(test)]`. */
  versions: TestVersion[];
  /** The sources that are parts of production files. */
  inline: Set<string>;
  hasChangedTests: boolean;
  isEdited(test: string): boolean;
  /** The Cargo features that the edited tests are compiled under. */
  features: string[];
}

export function holdsTestCode(text: string | undefined): boolean {
  return TEST_ONLY.test(text ?? '') || TEST_ATTRIBUTE.test(text ?? '');
}

export async function readTestTarget(project: Project, crate: Crate, file: string): Promise<TestTarget> {
  const { fix } = project;
  const place = placeOf(fix, crate, file);
  const inline = new Set<string>();
  const sources = new Map<string, SourceFile>();
  const add = async (path: string, isWhole: boolean): Promise<void> => {
    if (sources.has(path)) return;
    const whole = await parseRust(path, fix.read(path) ?? '');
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

  const tests = testsIn(sources.get(file));
  const baseText = await textAtBase(project, file);
  const atBase = baseText === undefined ? undefined : await parseRust(file, baseText);
  const before = new Set(testsIn(atBase).map(({ node }) => fingerprintOf(node)));
  const edited = tests.filter(({ node }) => !before.has(fingerprintOf(node)));
  const testCodeOf = async (source: SourceFile | undefined): Promise<string | undefined> =>
    source && fingerprintOf((inline.has(file) ? await testPartOf(source) : source).root);
  return {
    project,
    crate,
    file,
    place,
    versions: await testVersionsOf(project, [...sources.values()], RUST_TESTS),
    inline,
    hasChangedTests: (await testCodeOf(atBase)) !== (await testCodeOf(sources.get(file))),
    isEdited: (test) => makersOf(test, tests).some((maker) => edited.includes(maker)),
    features: featuresOf(place, edited),
  };
}

function testPartOf(file: SourceFile): Promise<SourceFile> {
  return parseRust(file.path, onlyItems(file, itemsOf(file.root).filter(isTestOnly)));
}

function testsIn(file: SourceFile | undefined): RustDeclaration[] {
  const rules = rustSliceRules([], { chain: [], library: '', isTrait: () => false });
  return file ? rules.declarations(file).filter(({ test }) => test) : [];
}

function featuresOf(place: Place, tests: readonly RustDeclaration[]): string[] {
  const around = new Set(tests.flatMap(({ node }) => [node, ...ancestorsOf(node)]));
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
