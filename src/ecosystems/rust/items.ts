import { blankNodes } from '../../syntax/edit.js';
import {
  descendantsOf,
  fieldOf,
  isComment,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from '../../syntax/node.js';
import { nodesOf } from '../../syntax/slice.js';

/** An item of a module, with the attributes, comments and semicolon that the grammar puts beside it. */
export interface Item {
  node: SyntaxNode;
  attached: SyntaxNode[];
  attributes: string;
  name: string;
}

export const TEST_ATTRIBUTE = /#\[(?:\w+::)*(?:\w*test|test_case|quickcheck)\b/;
// In `all(unix, test)` the word makes code test-only. In `all(any(unix, test), …)` it does not, so brackets are skipped whole.
const BRACKETED = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
export const TEST_ONLY = new RegExp(
  String.raw`#!?\[cfg\(\s*(?:all\(\s*(?:(?:[^()\]]|${BRACKETED})*,\s*)?)?test\s*[,)]`,
);

export function itemsOf(container: SyntaxNode | undefined): Item[] {
  const items: Item[] = [];
  let attached: SyntaxNode[] = [];
  for (const node of container?.children.filter(({ isNamed }) => isNamed) ?? []) {
    if (node.type === 'inner_attribute_item' || /^\/[/*]!/.test(node.text)) attached = [];
    else if (node.type === 'attribute_item' || isComment(node)) attached.push(node);
    else if (node.type === 'empty_statement') items.at(-1)?.attached.push(node);
    else {
      const attributes = attached.flatMap((part) => (isComment(part) ? [] : [part.text])).join(' ');
      const name = (fieldOf(node, 'alias') ?? fieldOf(node, 'name'))?.text ?? '';
      items.push({ node, attached, attributes, name });
      attached = [];
    }
  }
  return items;
}

export function isTestFunction({ node, attributes }: Item): boolean {
  return node.type === 'function_item' && TEST_ATTRIBUTE.test(attributes);
}

/** Only a test build compiles such an item, so it is not production code. */
export function isTestOnly(item: Item): boolean {
  return TEST_ONLY.test(item.attributes) || isTestFunction(item);
}

export function isModuleFile({ node }: Item): boolean {
  return node.type === 'mod_item' && fieldOf(node, 'body') === undefined;
}

export function isMacroCall({ node }: Item): boolean {
  return (node.type === 'expression_statement' ? partsOf(node)[0] : node)?.type === 'macro_invocation';
}

/** The parts of a `use` that each bring in one name, or with a glob, any. */
export function importedBy(use: SyntaxNode): { node: SyntaxNode; name: string }[] {
  const parts = [fieldOf(use, 'argument') ?? [], ...descendantsOf(use, 'use_list').map(partsOf)].flat();
  return parts
    .filter(({ type }) => !type.endsWith('use_list'))
    .map((node) => {
      const path = node.type === 'self' ? fieldOf(node.parent?.parent, 'path') : node;
      return { node, name: /[\w*]+$/.exec(path?.text ?? '')?.[0] ?? '' };
    });
}

export function namesOf({ node, name }: Item): string[] {
  return node.type === 'use_declaration' ? importedBy(node).map((part) => part.name) : [name];
}

/** The file with these items alone, on their own lines. */
export function onlyItems(file: SourceFile, items: readonly Item[]): string {
  const kept = new Set(items.flatMap(nodesOf));
  return blankNodes(
    file,
    file.root.children.filter((node) => !kept.has(node)),
  );
}
