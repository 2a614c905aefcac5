import { hasGrammar, parseSource } from '../../../ecosystems/table.js';
import { withoutParts } from '../../../follow/reduce/parts.js';
import type { Texts } from '../../../model/overlay.js';
import type { SourceFile, SyntaxNode } from '../../../syntax/node.js';
import type { Adjustment } from '../../bisect/adjustment.js';
import { carriedText } from '../investigation.js';
import type { Obstacle } from './obstacle.js';

/** Rewrites the test's file, and any other carried or added code that holds one of `words`. */
export function rewriting(
  { investigation, appliesTo }: Obstacle,
  note: string,
  rewrite: (file: SourceFile) => string,
  words: readonly string[] = [],
  hasAddedCode = words.length > 0,
): Adjustment {
  const { session, test } = investigation;
  const helpers = words.length > 0 ? session.suite.probers.suite.carried.filter(hasGrammar) : [];
  const rewritten = async (texts: Texts): Promise<Texts> => {
    const changed: Record<string, string> = {};
    for (const [path, text] of Object.entries(texts)) {
      const mayChange = hasGrammar(path) && (words.length === 0 || words.some((word) => text.includes(word)));
      const result = mayChange ? await rewrittenText(path, text, rewrite) : text;
      if (result !== text) changed[path] = result;
    }
    return changed;
  };
  return {
    note,
    appliesTo,
    async layerFor(_commit, below) {
      const paths = [...new Set([test.file, ...helpers])];
      const tests = Object.fromEntries(
        paths.map((path) => [path, carriedText(path, investigation, below) ?? '']),
      );
      return {
        tests: await rewritten(tests),
        sources: await rewritten(hasAddedCode ? below.sources : {}),
      };
    },
  };
}

/** Leaves these parts out of the carried files that they are in. */
export function removing(
  { investigation, appliesTo }: Obstacle,
  note: string,
  parts: ReadonlyMap<SourceFile, readonly SyntaxNode[]>,
): Adjustment {
  const removals = [...parts]
    .filter(([, nodes]) => nodes.length > 0)
    .map(([model, nodes]) => ({ path: model.path, remove: withoutParts(model, nodes) }));
  return {
    note,
    appliesTo,
    async layerFor(_commit, below) {
      const tests: Record<string, string> = {};
      for (const { path, remove } of removals)
        tests[path] = await rewrittenText(path, carriedText(path, investigation, below) ?? '', remove);
      return { tests };
    },
  };
}

/** Some compilers refuse an import that a rewrite has left unused. */
async function rewrittenText(
  path: string,
  text: string,
  rewrite: (file: SourceFile) => string,
): Promise<string> {
  const before = await parseSource(path, text);
  const result = rewrite(before);
  const { withMendedImports } = before.root.syntax;
  return withMendedImports && result !== text
    ? withMendedImports(await parseSource(path, result), before, [])
    : result;
}
