import { groupBy } from '../model/collections.js';
import { grammarOf } from '../syntax/grammars.js';
import type { SourceFile } from '../syntax/node.js';
import { parseAs } from '../syntax/parse.js';
import type { Ecosystem } from './ecosystem.js';
import { go } from './go/go.js';
import { java } from './java/java.js';
import { javascript } from './javascript/javascript.js';
import type { Language } from './language.js';
import { python } from './python/python.js';
import { rust } from './rust/rust.js';

/** Cache keys list the languages' programs in this order, so add a new language at the end. */
export const LANGUAGES: readonly Language[] = [javascript, python, java, go, rust];

/** The language whose grammar can parse this file. */
export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ syntax }) => grammarOf(path, syntax));
}

/** Such as "TypeScript". A file in any other language gives its extension. */
export function languageNameOf(path: string): string {
  const dialects = LANGUAGES.flatMap(({ sourceFiles }) => Object.entries(sourceFiles));
  return dialects.find(([, files]) => files.test(path))?.[0] ?? path.slice(path.lastIndexOf('.') + 1);
}

export function hasGrammar(path: string): boolean {
  return languageOf(path) !== undefined;
}

/** Rejects when `hasGrammar(path)` is false. */
export function parseSource(path: string, text: string): Promise<SourceFile> {
  return parseAs(languageOf(path)?.syntax, path, text);
}

const ECOSYSTEMS = LANGUAGES.map(({ ecosystem }) => ecosystem);

/** Gives each test file to the language that claims it. A file that none claims gets a suite with no harness. */
export const detectedEcosystem: Ecosystem = {
  isTestFile: (path, project) => ECOSYSTEMS.some((ecosystem) => ecosystem.isTestFile(path, project)),
  hasInlineTests: (path, project) =>
    ECOSYSTEMS.some((ecosystem) => ecosystem.hasInlineTests?.(path, project)),
  usedInProduction: async (fix, byName) =>
    (
      await Promise.all(ECOSYSTEMS.map((ecosystem) => ecosystem.usedInProduction?.(fix, byName) ?? []))
    ).flat(),

  async suites(files, project) {
    const byOwner = groupBy(files, (path) =>
      ECOSYSTEMS.find((one) => one.isTestFile(path, project) || one.hasInlineTests?.(path, project)),
    );
    const suites = [...byOwner].map(
      ([owner, owned]) => owner?.suites(owned, project) ?? [{ files: owned, imported: [], harnesses: [] }],
    );
    return (await Promise.all(suites)).flat();
  },
};
