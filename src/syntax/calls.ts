import { descendantsOf, fieldOf, isIdentifier, isKind, partsOf, type SyntaxNode } from './node.js';

/** A call of a function, a method or a constructor, in any grammar. */
export interface Call {
  node: SyntaxNode;
  name: string;
  receiver: SyntaxNode | undefined;
  /** With its brackets. */
  list: SyntaxNode;
  args: SyntaxNode[];
}

/** In source order, outer calls first. */
export function callsIn(root: SyntaxNode): Call[] {
  return descendantsOf(root).flatMap((node) => callOf(node) ?? []);
}

export function callOf(node: SyntaxNode): Call | undefined {
  const first = (holder: SyntaxNode, ...fields: string[]): SyntaxNode | undefined =>
    fields.flatMap((field) => fieldOf(holder, field) ?? [])[0];
  const list = isKind(node, 'call') ? fieldOf(node, 'arguments') : undefined;
  const callee = list && first(node, 'name', 'function', 'constructor', 'type');
  if (!list || !callee) return undefined;
  const plain = callee.type === 'generic_type' ? (partsOf(callee)[0] ?? callee) : callee;
  const name = isIdentifier(plain) ? plain : partsOf(plain).at(-1);
  if (!name || !isIdentifier(name)) return undefined;
  const receiver = fieldOf(node, 'object') ?? first(callee, 'object', 'operand', 'value');
  return { node, name: name.text, receiver, list, args: partsOf(list) };
}
