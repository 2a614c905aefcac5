import picomatch from 'picomatch';
import { asList, type Config } from '../config/schema.js';
import type { Ecosystem } from '../ecosystems/ecosystem.js';
import { detectedEcosystem } from '../ecosystems/table.js';
import type { PathClassifier } from '../model/paths.js';
import type { Tree } from '../model/tree.js';
import { dataOfTests } from '../transplant/by-use.js';
import { pathClassifier } from '../transplant/classifier.js';

interface Evidence {
  fix: Tree;
  changed: readonly string[];
  /** The files that the user named as tests. */
  named: readonly string[];
  config: Config;
  ecosystem: Ecosystem;
}

/** Decides what may travel. The configuration counts most, then how a file is used, and its name least. */
export async function classifyPaths({
  fix,
  changed,
  named,
  config,
  ecosystem,
}: Evidence): Promise<PathClassifier> {
  const { isTestSideByName } = pathClassifier();
  const testGlobs = asList(config['test-files']);
  const testFiles = named.filter((file) => !ecosystem.hasInlineTests?.(file, { fix, isTestSideByName }));
  const isConfiguredTest = picomatch(testGlobs, { dot: true });
  const isConfiguredProduction = picomatch(asList(config['production-files']), { dot: true });
  // Whatever runs the tests, the languages can tell what their production code uses.
  const used = new Set(await detectedEcosystem.usedInProduction?.(fix, pathClassifier(testGlobs, testFiles)));
  const isProduction = (path: string): boolean =>
    isConfiguredProduction(path) || (used.has(path) && !testFiles.includes(path) && !isConfiguredTest(path));
  const data = dataOfTests(fix, changed, pathClassifier(testGlobs, testFiles, isProduction));
  return pathClassifier(testGlobs, [...testFiles, ...data], isProduction);
}
