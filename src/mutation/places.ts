import { descendantsOf, isKind, partsOf, type SyntaxNode } from '../syntax/node.js';
import type { MutationSite, Span } from './subject.js';

const LONGEST_PLACE = 160;

/**
 * The sites split into the expressions that a model is asked to replace: conditions, operations and calls. Whatever it
 * writes for one then lies inside the function, and is likely to parse. If there are none, the sites are the places.
 */
export function placesIn(sites: readonly MutationSite[]): readonly MutationSite[] {
  const places = sites.flatMap((site) =>
    expressionsIn(site).map(({ start, end }) => ({ ...site, element: { start, end } })),
  );
  return places.length > 0 ? places : sites;
}

function expressionsIn({ subject, element }: MutationSite): SyntaxNode[] {
  const isInside = ({ start, end }: Span, outer: Span): boolean => start >= outer.start && end <= outer.end;
  const isOnLines = (node: SyntaxNode): boolean =>
    node.start < element.end && node.end > element.start && subject.lines.has(node.line);
  const expressions: SyntaxNode[] = [];
  for (const node of subject.file ? descendantsOf(subject.file.root).filter(isOnLines) : []) {
    const inner = node.type.match(/^(?:parenthesized_expression|condition_clause)$/)
      ? (partsOf(node)[0] ?? node)
      : node;
    if (isWorthAsking(node) && !expressions.some((outer) => isInside(inner, outer))) expressions.push(inner);
  }
  return expressions;
}

/** A lone name or literal is left to the rules, since it gives a model nothing to go on. */
function isWorthAsking(node: SyntaxNode): boolean {
  const { field = '', parent, text } = node;
  const isValue = /^(?:value|right)$/.test(field) || parent?.type.startsWith('return_');
  const isCode =
    field === 'condition' ||
    (isValue && partsOf(node).length > 1) ||
    isKind(node, 'call') ||
    isKind(node, 'operation');
  const holdsFunction = descendantsOf(node).some((part) => isKind(part, 'function'));
  return isCode && !isKind(node, 'string') && !holdsFunction && text.length <= LONGEST_PLACE;
}
