import { descendantsOf, isKind, partsOf, type SyntaxNode } from '../syntax/node.js';
import type { MutationSite, Span } from './subject.js';

const LONGEST_PLACE = 160;

/**
 * The site split into the expressions that a model is asked to replace: conditions, values and calls. Whatever it
 * writes for one then lies inside the function, and is likely to parse. A site with none is one place.
 */
export function placesIn(site: MutationSite): MutationSite[] {
  const { subject, element } = site;
  const isInside = ({ start, end }: Span, outer: Span): boolean => start >= outer.start && end <= outer.end;
  const isOnLines = (node: SyntaxNode): boolean =>
    node.start < element.end && node.end > element.start && subject.lines.has(node.line);
  const places: SyntaxNode[] = [];
  for (const node of subject.file ? descendantsOf(subject.file.root).filter(isOnLines) : []) {
    const inner = node.type.match(/^(?:parenthesized_expression|condition_clause)$/)
      ? (partsOf(node)[0] ?? node)
      : node;
    if (isWorthAsking(node) && !places.some((outer) => isInside(inner, outer))) places.push(inner);
  }
  return places.length > 0 ? places.map(({ start, end }) => ({ ...site, element: { start, end } })) : [site];
}

function isWorthAsking(node: SyntaxNode): boolean {
  const { field = '', parent, text } = node;
  const isValue =
    /^(?:condition|value|right)$/.test(field) || (node.isNamed && parent?.type.startsWith('return_'));
  const isCode = isValue || isKind(node, 'call') || isKind(node, 'operation');
  const holdsFunction = descendantsOf(node).some((part) => isKind(part, 'function'));
  return isCode && !isKind(node, 'string') && !holdsFunction && text.length <= LONGEST_PLACE;
}
