import { posix } from 'node:path';
import type { Tree } from '../../model/tree.js';
import { blankNodes } from '../../transplant/syntax/edit.js';
import type { SourceFile } from '../../transplant/syntax/node.js';
import { parseSource } from '../../transplant/syntax/parse.js';
import { type Declaration, nodesOf, unreachedDeclarations } from '../../transplant/syntax/slice.js';
import { isInside } from '../compiled/folders.js';
import { type Item, isModuleFile, isTestOnly, itemsOf, namesOf, onlyItems, TEST_ATTRIBUTE } from './items.js';
import { placeOf } from './layout.js';
import type { BuildTarget } from './site.js';
import { holdsTestCode } from './test-target.js';

/** The file beside a host that holds the tests of one of the fix's files, on their original lines. */
export function graftPathOf(source: string, site: BuildTarget): string {
  return posix.join(posix.dirname(site.hostOf(source)), `firstfail_${source.replaceAll('/', '_')}`);
}

/**
 * The commit's source files with the fix's test code in place of their own. `parts` hold nothing but test
 * code, so none of the fix's production code gets in.
 */
export async function graft(
  tree: Tree,
  site: BuildTarget,
  parts: readonly SourceFile[],
): Promise<Record<string, string>> {
  const hosted = parts.filter(({ path }) => tree.has(site.hostOf(path)));
  const withTests = tree.paths.filter((path) => {
    if (!path.endsWith('.rs') || !isInside(path, posix.dirname(site.root)) || !holdsTestCode(tree.read(path)))
      return false;
    const place = placeOf(tree, site.crate, path);
    return place.root === site.root && !place.isTestOnly;
  });
  const paths = new Set([...withTests, ...hosted.map(({ path }) => site.hostOf(path))]);
  const hosts = await Promise.all([...paths].map((path) => parseSource(path, tree.read(path) ?? '')));
  const partsFor = (host: SourceFile): SourceFile[] =>
    hosted.filter(({ path }) => site.hostOf(path) === host.path);
  const declarations = (host: SourceFile): Declaration[] =>
    ownTestCode(
      host,
      partsFor(host).flatMap(({ root }) => itemsOf(root).flatMap(namesOf)),
    );
  const unneeded = unreachedDeclarations(hosts, { declarations }, () => false);

  const files: Record<string, string> = {};
  for (const host of hosts) {
    const stripped = await parseSource(
      host.path,
      blankNodes(host, unneeded.get(host)?.flatMap(nodesOf) ?? []),
    );
    let [before, after] = ['', ''];
    for (const part of partsFor(host)) {
      const items = itemsOf(part.root);
      const path = graftPathOf(part.path, site);
      const included = items.filter((item) => !comesFirst(item) && !isModuleFile(item));
      files[path] = onlyItems(part, included);
      before += items.filter(comesFirst).map(textOf).join('');
      after += items
        .filter((item) => isModuleFile(item) && !comesFirst(item))
        .map(textOf)
        .join('');
      after += `#[cfg(test)] include!(${JSON.stringify(posix.basename(path))});\n`;
    }
    const [first] = itemsOf(stripped.root);
    const top = first
      ? Math.min(first.node.start, ...first.attached.map(({ start }) => start))
      : stripped.text.length;
    files[host.path] = `${stripped.text.slice(0, top)}${before}${stripped.text.slice(top)}\n${after}`;
  }
  return files;
}

/** It stays only where production code needs it in a test build, as with a mock, and the fix brings none. */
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
