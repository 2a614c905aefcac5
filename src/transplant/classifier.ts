import picomatch from 'picomatch';
import type { PathPatterns } from '../ecosystems/language.js';
import { LANGUAGES } from '../ecosystems/table.js';
import type { PathClassifier, TestSide } from '../model/paths.js';

// These patterns hold in every language. Each language adds its own in `Language.paths`.
const TEST_FOLDER =
  /\/(?:_?tests?|specs?|e2e|testdata|(?:test[-_]?)?fixtures?|tests?[-_]?(?:utils?|helpers?|data|support|cases))$/i;
const TEST_NAME = /[._-](?:tests?|specs?)\.\w+(?:\.snap)?$|^test[-_.].+\.\w+$|^test(?:Util|Helper)s?\.\w+$/i;
// Below src/ or lib/, a file that is just called "test" is as likely to be production code.
const BARE_TEST_NAME = /^(?!.*(?:^|\/)(?:src|lib)\/)(?:.*\/)?(?:tests?|spec)\.\w+$/;
// Tests in these languages can be run with a configured command.
const OTHER_CODE = /\.(?:kt|scala|rb|php|cs|swift|exs?|sh|bats|lua|pl|t|dart)$/;
const PROSE =
  /\.(?:md|markdown|rst|adoc)$|(?:^|\/)(?:docs?|\.github|\.changeset)\/|(?:^|\/)(?:LICEN[SC]E|AUTHORS|CHANGES)$/i;
const NOT_IMPLEMENTATION = /(?:^|\/)(?:dist|examples?|bench\w*)\/|\.(?:txt|json|lock)$/;
const HOUSEKEEPING =
  /(?:^|\/)(?:\.(?:travis\.yml|editorconfig|gitignore|mailmap|pre-commit-config\.yaml)|appveyor\.yml|CHANGES\.txt)$|^\.circleci\//;

const looksLikeProse = matcherOf([PROSE]);
const isCodeFile = matcherOf([OTHER_CODE, ...LANGUAGES.flatMap((one) => Object.values(one.sourceFiles))]);
const isTestName = inAnyLanguage('testName', TEST_NAME);
const isTestFolder = inAnyLanguage('testFolder', TEST_FOLDER);
const isAlwaysProduction = inAnyLanguage('alwaysProduction');
const isSettingsScript = inAnyLanguage('settingsScript');

/** Classifies paths by their names. `testGlobs` and `testFiles` are test-side whatever they are called, and `isKnownProduction` overrules both. */
export function pathClassifier(
  testGlobs: readonly string[] = [],
  testFiles: readonly string[] = [],
  isKnownProduction: (path: string) => boolean = () => false,
): PathClassifier {
  const isConfigured = testGlobs.length > 0 ? picomatch([...testGlobs], { dot: true }) : () => false;
  const hasTestName = (path: string): boolean => looksLikeTest(path) && !isKnownProduction(path);
  const testRootOf = (path: string): string | undefined =>
    isKnownProduction(path) ? undefined : testFolderOf(path);
  const isProse = (path: string): boolean => looksLikeProse(path) && !isKnownProduction(path);
  const isTestSideByName: TestSide = (path) => hasTestName(path) || testRootOf(path) !== undefined;
  const isTestSide: TestSide = (path) =>
    isTestSideByName(path) || ((testFiles.includes(path) || isConfigured(path)) && !isKnownProduction(path));
  const isProduction = (path: string): boolean => !isTestSide(path) && !isProse(path);
  return {
    isTestSide,
    isTestSideByName,
    hasTestName,
    testRootOf,
    isAlwaysProduction,
    isCodeFile,
    isProse,
    isProduction,
    isImplementation: (path) => isProduction(path) && !NOT_IMPLEMENTATION.test(path),
    isProductCode: (path) => isCodeFile(path) && !isTestSide(path) && !isSettingsScript(path),
    isManifest: inAnyLanguage('manifest', /[^/]\.lock$/),
    isSettingsData: matcherOf([/\.(?:json|ya?ml|lock|toml)$/]),
    isHousekeeping: inAnyLanguage('housekeeping', HOUSEKEEPING),
    isNeverRun: inAnyLanguage('neverRun', /(?:^|\/)\./),
    isGenerated: inAnyLanguage('generated', /(?:^|\/)dist\/|\.min\.\w+$/),
  };
}

function looksLikeTest(path: string): boolean {
  return isTestName(path.slice(path.lastIndexOf('/') + 1)) || BARE_TEST_NAME.test(path);
}

function testFolderOf(path: string): string | undefined {
  const folders = path.split('/').slice(0, -1);
  // A package of a workspace may well be called "test-utils" or "spec".
  const depth = folders.findIndex(
    (name, index) => folders[index - 1] !== 'packages' && isTestFolder(`${folders[index - 1] ?? ''}/${name}`),
  );
  return depth < 0 || isAlwaysProduction(path) ? undefined : folders.slice(0, depth + 1).join('/');
}

function inAnyLanguage(kind: keyof PathPatterns, ...shared: RegExp[]): (text: string) => boolean {
  return matcherOf([...shared, ...LANGUAGES.flatMap(({ paths }) => paths[kind] ?? [])]);
}

function matcherOf(patterns: readonly RegExp[]): (text: string) => boolean {
  return (text) => patterns.some((pattern) => pattern.test(text));
}
