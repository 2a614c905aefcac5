import picomatch from 'picomatch';

const TEST_FOLDER =
  /^(?:_?tests?|specs?|e2e|testdata|(?:test[-_]?)?fixtures?|tests?[-_]?(?:utils?|helpers?|data|support|cases)|__(?:tests?|specs?|mocks?|fixtures?|snapshots?|testfixtures)__)$/i;
const TEST_NAME =
  /[._-](?:tests?|specs?)\.\w+(?:\.snap)?$|^test[-_.].+\.\w+$|^(?:conftest|testUtils?|testHelpers?|setup-?Tests?|(?:jest|vitest|mocha)[.-]setup)\.\w+$/i;
// Deeper down, a file of this name is as likely to be product code as a test.
const BARE_TEST_NAME = /^(?!.*(?:^|\/)(?:src|lib)\/)(?:.*\/)?(?:tests?|spec)\.\w+$/;
const JVM_PRODUCTION = /(?:^|\/)src\/main\/(?:java|resources)\//;
const JVM_TEST_SET = /^[a-z]+Test$/;
const CODE_FILE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|scala|rb|php|cs|c|cc|cpp|swift|exs?|sh|bats|lua|pl|t|dart)$/;
const PROSE =
  /\.(?:md|markdown|rst|adoc)$|(?:^|\/)(?:docs?|\.github|\.changeset)\/|(?:^|\/)(?:LICEN[SC]E|AUTHORS|CHANGES)$/i;

const SETTINGS_SCRIPT = /(?:^|\/)(?:[^/]*(?:config|setup|rc)\b[^/]*\.[cm]?[jt]s|setup\.py|build\.rs)$/i;

/** Tells the files that may travel with a test from production code, which never does. */
export type TestSide = (path: string) => boolean;

/** `globs` and `paths` add to what is recognised by name. */
export function testSideOf(globs: readonly string[] = [], paths: readonly string[] = []): TestSide {
  const configured = globs.length > 0 ? picomatch([...globs], { dot: true }) : () => false;
  return (path) =>
    paths.includes(path) || configured(path) || hasTestName(path) || testRootOf(path) !== undefined;
}

export function hasTestName(path: string): boolean {
  return TEST_NAME.test(path.slice(path.lastIndexOf('/') + 1)) || BARE_TEST_NAME.test(path);
}

/** The outermost test folder that holds the file. */
export function testRootOf(path: string): string | undefined {
  const folders = path.split('/').slice(0, -1);
  // A workspace may well be called "test-utils" or "spec", and so may a package of Java's production code.
  if (JVM_PRODUCTION.test(path) && !/(?:^|\/)src\/test\//.test(path)) return undefined;
  const depth = folders.findIndex(
    (name, index) =>
      (TEST_FOLDER.test(name) && folders[index - 1] !== 'packages') ||
      (JVM_TEST_SET.test(name) && folders[index - 1] === 'src'),
  );
  return depth < 0 ? undefined : folders.slice(0, depth + 1).join('/');
}

export function isCodeFile(path: string): boolean {
  return CODE_FILE.test(path);
}

/** Source of the product itself, as against its tests, data, manifests and settings. */
export function isProductCode(path: string, isTestSide: TestSide): boolean {
  return isCodeFile(path) && !isTestSide(path) && !SETTINGS_SCRIPT.test(path);
}

export function isProse(path: string): boolean {
  return PROSE.test(path);
}
