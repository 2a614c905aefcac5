import { getOrCompute } from '../model/collections.js';
import {
  descendantsOf,
  fieldOf,
  isIdentifier,
  isKind,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from './node.js';
import { isDocstring, type Token, tokensOf } from './tokens.js';

/** A declaration that can be renamed or moved as one. The units of a file do not overlap. */
export interface Unit {
  file: SourceFile;
  node: SyntaxNode;
  /** A `container` is only the head of a class, since its members are units themselves. */
  kind: 'function' | 'container' | 'import' | 'other';
  /** Empty when it declares nothing. */
  name: string;
  owner: Unit | undefined;
  /** The name of its class, or of a Go method's receiver. */
  ownerName: string;
  /** The list of a function's parameters. */
  parameters: SyntaxNode | undefined;
  tokens: Token[];
  start: number;
  end: number;
}

const MIN_FUNCTIONS_OF_WRAPPER = 3;
const MAX_WRAPPING = 4;
const known = new WeakMap<SourceFile, Unit[]>();

/** In source order. Inline tests are left out. */
export function unitsOf(file: SourceFile): Unit[] {
  return getOrCompute(known, file, () => {
    const tests = new Set(file.root.syntax.inlineTests?.(file));
    const unitsIn = (body: SyntaxNode, owner: Unit | undefined): Unit[] =>
      membersOf(body)
        .filter((node) => !tests.has(node))
        .flatMap((node) => {
          const inner = bodyOfContainer(node);
          const unit = unitOf(file, node, owner, inner);
          return [unit, ...(inner ? unitsIn(inner, unit) : [])];
        });
    return unitsIn(file.root, undefined).filter(({ tokens }) => tokens.length > 0);
  });
}

/** Its name, or what it declares under a condition, such as a fallback for an old version of a library. */
export function namesDeclaredBy({ name, kind, node }: Unit): string[] {
  if (name !== '') return [name];
  if (kind !== 'other' || !/^(?:if|try)_statement$/.test(node.type)) return [];
  const declared = (part: SyntaxNode): string[] =>
    isKind(part, 'function') || isKind(part, 'container') || isKind(part, 'binding')
      ? [nameOf(part)]
      : part.children.flatMap(declared);
  return declared(node).filter(Boolean);
}

export function parameterNamesOf({ parameters }: Unit): string[] {
  const list = parameters && isIdentifier(parameters) ? [parameters] : partsOf(parameters);
  return list.flatMap((node) => {
    const named = node.children.filter(({ field }) => /^(?:name|pattern|declarator)$/.test(field ?? ''));
    return (named.length > 0 ? named : [node]).flatMap(
      (one) => descendantsOf(one).find(isIdentifier)?.text ?? [],
    );
  });
}

/** The parameters and variables that are declared in a node. */
export function localsOf(node: SyntaxNode): Set<string> {
  const isDeclared = (part: SyntaxNode): boolean =>
    /^(?:parameters?|receiver)$/.test(part.field ?? '') ||
    (/^(?:name|left|pattern|declarator)$/.test(part.field ?? '') &&
      (isKind(part.parent, 'binding') ||
        isKind(part.parent, 'loop') ||
        /_clause$|^catch/.test(part.parent?.type ?? '')));
  const namesIn = (part: SyntaxNode): string[] => {
    if (/^(?:type|value|right|attribute|object)$/.test(part.field ?? '')) return [];
    return part.type === 'identifier' ? [part.text] : part.children.flatMap(namesIn);
  };
  return new Set(descendantsOf(node).filter(isDeclared).flatMap(namesIn));
}

/** Whether a name stands for a variable, rather than for a field, a method or a keyword argument. */
export function isVariable({ type, field, parent }: SyntaxNode): boolean {
  const isMemberName = field === 'name' && (isKind(parent, 'call') || parent?.type === 'keyword_argument');
  return type === 'identifier' && field !== 'attribute' && field !== 'field' && !isMemberName;
}

function membersOf(body: SyntaxNode): SyntaxNode[] {
  return partsOf(body)
    .flatMap((node) => (isKind(node, 'group') ? membersOf(node) : [node]))
    .filter((node) => !isDocstring(node) && !/^package_(?:declaration|clause)$/.test(node.type));
}

function unitOf(
  file: SourceFile,
  node: SyntaxNode,
  owner: Unit | undefined,
  body: SyntaxNode | undefined,
): Unit {
  const own = body ? undefined : functionIn(node);
  const isImport = isKind(node, 'import') || (!own && !body && /^\w+ [^=]+= require\(/.test(node.text));
  const tokens = tokensOf(file, node, body?.start);
  const receiver = fieldOf(own, 'receiver');
  return {
    file,
    node,
    kind: body ? 'container' : own ? 'function' : isImport ? 'import' : 'other',
    name: isKind(node, 'import') ? '' : nameOf(node),
    owner,
    ownerName: (receiver && descendantsOf(receiver, 'type_identifier')[0]?.text) ?? owner?.name ?? '',
    parameters: fieldOf(own, 'parameters') ?? fieldOf(own, 'parameter'),
    tokens,
    start: node.start,
    end: body ? (tokens.at(-1)?.node.end ?? node.start) : node.end,
  };
}

/** A node, and what it wraps: an export wraps a declaration, and that wraps its value. */
function wrappedBy(node: SyntaxNode): SyntaxNode[] {
  const chain = [node];
  for (let last = node; chain.length <= MAX_WRAPPING; ) {
    const inner = partsOf(last).at(-1);
    if (!inner || isKind(last, 'function') || isKind(last, 'container') || isKind(last, 'call')) break;
    if (isKind(inner, 'statementList')) break;
    chain.push(inner);
    last = inner;
  }
  return chain;
}

function functionIn(node: SyntaxNode): SyntaxNode | undefined {
  return wrappedBy(node).find((one) => isKind(one, 'function'));
}

/** The name that a statement or a member declares. Empty when it declares none. */
export function nameOf(node: SyntaxNode): string {
  for (const part of wrappedBy(node)) {
    const fields = ['name', 'key', 'left', 'property', ...(part.type === 'impl_item' ? ['type'] : [])];
    const [named] = fields.flatMap((field) => fieldOf(part, field) ?? []);
    const names = named ? descendantsOf(named).filter(isIdentifier) : [];
    const name = named?.field === 'type' ? names[0] : names.at(-1);
    if (name) return name.text;
  }
  return '';
}

function bodyOfContainer(node: SyntaxNode): SyntaxNode | undefined {
  const container = wrappedBy(node).find((one) => isKind(one, 'container'));
  if (container) return fieldOf(container, 'body');
  if (functionIn(node) && nameOf(node) !== '') return undefined;
  // A whole library may stand inside one anonymous function or object.
  const holdsFunctions = (body: SyntaxNode): boolean =>
    partsOf(body).filter((member) => functionIn(member) && nameOf(member)).length >= MIN_FUNCTIONS_OF_WRAPPER;
  return descendantsOf(node, 'statement_block', 'object').find(holdsFunctions);
}
