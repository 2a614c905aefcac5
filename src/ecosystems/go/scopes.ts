import { getOrCompute } from '../../model/collections.js';
import { ancestorsOf, descendantsOf, fieldOf, partsOf, type SyntaxNode } from '../../syntax/node.js';

interface Local {
  name: string;
  /** The offset in the file from which it is in scope. */
  from: number;
}

// The answers are kept, because every identifier asks about all the scopes around it.
const knownLocals = new WeakMap<SyntaxNode, Local[]>();

/** The variables and parameters that a function declares before `node` and that it can see. */
export function localsAt(node: SyntaxNode): Set<string> {
  const inner = ancestorsOf(node).filter((ancestor) => ancestor.parent !== undefined);
  const earlier = inner.flatMap(localsIn).filter(({ from }) => from <= node.start);
  return new Set(earlier.map(({ name }) => name));
}

function localsIn(scope: SyntaxNode): Local[] {
  return getOrCompute(knownLocals, scope, () =>
    scope.children.flatMap((child) =>
      declaredBy(child).flatMap((name) => (name === '_' ? [] : [{ name, from: child.end }])),
    ),
  );
}

export function namesIn(node: SyntaxNode): string[] {
  return node.children.filter((child) => child.field === 'name' && child.isNamed).map(({ text }) => text);
}

function declaredBy(node: SyntaxNode): string[] {
  switch (node.type) {
    case 'short_var_declaration':
    case 'range_clause':
    case 'receive_statement':
      return partsOf(fieldOf(node, 'left')).flatMap((part) =>
        part.type === 'identifier' ? [part.text] : [],
      );
    case 'var_declaration':
      return specsOf(node).flatMap(namesIn);
    case 'parameter_list':
      return partsOf(node).flatMap(namesIn);
    case 'for_clause':
      return partsOf(node).flatMap(declaredBy);
    default:
      return [];
  }
}

/** The parts of an import, var, const or type declaration, with or without parentheses. */
export function specsOf(declaration: SyntaxNode): SyntaxNode[] {
  return partsOf(declaration).flatMap((part) => (part.type.endsWith('_spec_list') ? partsOf(part) : [part]));
}

export function receiverOf(method: SyntaxNode): string | undefined {
  const receiver = fieldOf(method, 'receiver');
  return receiver && descendantsOf(receiver, 'type_identifier')[0]?.text;
}
