import { posix } from 'node:path';
import { isWithin } from '../../../model/paths.js';
import { remembering } from '../../../model/remember.js';
import type { Tree } from '../../../model/tree.js';
import { blankNodes } from '../../../syntax/edit.js';
import type { SourceFile } from '../../../syntax/node.js';
import { type Declaration, nodesOf, type SliceRules, unreachedDeclarations } from '../../../syntax/slice.js';
import type { BuildTarget } from '../build-target.js';
import {
  type Item,
  isModuleFile,
  isTestOnly,
  itemsOf,
  namesOf,
  onlyItems,
  TEST_ATTRIBUTE,
} from '../items.js';
import { placeOf } from '../manifest/layout.js';
import { parseRust } from '../syntax.js';
import { holdsTestCode } from '../test-target.js';

const MAX_REMEMBERED_RULES = 20;

/** The file that holds one source file's inline tests on their original lines. The old source includes it. */
export function includedPathOf(source: string, target: BuildTarget): string {
  return posix.join(posix.dirname(target.hostOf(source)), `firstfail_${source.replaceAll('/', '_')}`);
}

/**
 * The commit's source files with the fix's test code in place of their own. `parts` hold nothing but test
 * code, so none of the fix's production code gets in.
 */
export async function withInlineTests(
  tree: Tree,
  target: BuildTarget,
  parts: readonly SourceFile[],
): Promise<Record<string, string>> {
  const hosted = parts.filter(({ path }) => tree.has(target.hostOf(path)));
  const withTests = tree.paths.filter((path) => {
    if (
      !path.endsWith('.rs') ||
      !isWithin(path, posix.dirname(target.root)) ||
      !holdsTestCode(tree.read(path))
    )
      return false;
    const place = placeOf(tree, target.crate, path);
    return place.root === target.root && !place.isTestOnly;
  });
  const paths = new Set([...withTests, ...hosted.map(({ path }) => target.hostOf(path))]);
  const hosts = await Promise.all([...paths].map((path) => parseRust(path, tree.read(path) ?? '')));
  const partsFor = (host: SourceFile): SourceFile[] =>
    hosted.filter(({ path }) => target.hostOf(path) === host.path);
  const replaced = hosted.map(({ path, root }) => [target.hostOf(path), itemsOf(root).flatMap(namesOf)]);
  const unneeded = unreachedDeclarations(hosts, rulesReplacing(JSON.stringify(replaced)), () => false);

  const files: Record<string, string> = {};
  for (const host of hosts) {
    const text = blankNodes(host, unneeded.get(host)?.flatMap(nodesOf) ?? []);
    let [before, after] = ['', ''];
    for (const part of partsFor(host)) {
      const items = itemsOf(part.root);
      const path = includedPathOf(part.path, target);
      const included = items.filter((item) => !comesFirst(item) && !isModuleFile(item));
      files[path] = onlyItems(part, included);
      before += items.filter(comesFirst).map(textOf).join('');
      const modules = items.filter((item) => isModuleFile(item) && !comesFirst(item));
      after += modules.map(textOf).join('');
      after += `#[cfg(test)] include!(${JSON.stringify(posix.basename(path))});\n`;
    }
    const [first] = before ? itemsOf((await parseRust(host.path, text)).root) : [];
    const top = first ? Math.min(first.node.start, ...first.attached.map(({ start }) => start)) : text.length;
    files[host.path] = `${text.slice(0, top)}${before}${text.slice(top)}\n${after}`;
  }
  return files;
}

/** Takes the names that each host gets from the fix, as JSON. With the same rules, a slice need not read a file again. */
const rulesReplacing = remembering(MAX_REMEMBERED_RULES, (json): SliceRules => {
  const namesByHost = JSON.parse(json) as [string, string[]][];
  const replacedIn = ({ path }: SourceFile): string[] =>
    namesByHost.flatMap(([host, names]) => (host === path ? names : []));
  return { declarations: (host) => ownTestCode(host, replacedIn(host)) };
});

/** The commit's own test code. It stays only if production code needs it, as with a mock, and the fix has none. */
function ownTestCode({ root }: SourceFile, replaced: readonly string[]): Declaration[] {
  return itemsOf(root)
    .filter(isTestOnly)
    .map((item) => {
      const names = namesOf(item);
      const isTest = /^tests?$/.test(item.name) || TEST_ATTRIBUTE.test(item.attributes + item.node.text);
      const mayStay = !isTest && !names.some((name) => replaced.includes(name));
      const isImplicit = mayStay && item.node.type === 'extern_crate_declaration';
      return {
        node: item.node,
        attached: item.attached,
        names: mayStay ? names : [],
        isImplicit,
        isFileLocal: item.node.type !== 'mod_item',
      };
    });
}

/** Macros are seen only by the code below them. */
function comesFirst({ node, attributes }: Item): boolean {
  const bringsMacros = node.type === 'macro_definition' || attributes.includes('macro_use');
  return (bringsMacros && !TEST_ATTRIBUTE.test(node.text)) || node.type === 'extern_crate_declaration';
}

function textOf({ attributes, node }: Item): string {
  return `${attributes} ${node.text}\n`;
}
