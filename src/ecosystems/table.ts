import { groupBy } from '../model/collections.js';
import { grammarOf } from '../syntax/grammars.js';
import type { SourceFile } from '../syntax/node.js';
import { parseAs } from '../syntax/parse.js';
import { c } from './c/c.js';
import type { Ecosystem, Project, Suite } from './ecosystem.js';
import { go } from './go/go.js';
import { java } from './java/java.js';
import { javascript } from './javascript/javascript.js';
import type { Language } from './language.js';
import { python } from './python/python.js';
import { rust } from './rust/rust.js';

/** Cache keys list the languages' programs in this order, so add a new language at the end. */
export const LANGUAGES: readonly Language[] = [javascript, python, java, go, rust, c];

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

  suites: (files, project) => suitesAmong(ECOSYSTEMS, files, project),
};

/** A file that its language has no runner for goes to the next that claims it, as a script that tests an interpreter does. */
async function suitesAmong(
  ecosystems: readonly Ecosystem[],
  files: readonly string[],
  project: Project,
): Promise<Suite[]> {
  const byOwner = groupBy(files, (path) =>
    ecosystems.find((one) => one.isTestFile(path, project) || one.hasInlineTests?.(path, project)),
  );
  const suites = [...byOwner].map(async ([owner, owned]) => {
    if (!owner) return [{ files: owned, imported: [], harnesses: [] }];
    const own = await owner.suites(owned, project);
    const others = ecosystems.filter((one) => one !== owner);
    return Promise.all(
      own.map((suite) => (suite.harnesses.length > 0 ? suite : suitesAmong(others, suite.files, project))),
    );
  });
  return (await Promise.all(suites)).flat(2);
}
