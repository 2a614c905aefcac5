import { applyInOrder, type TextEdit } from '../../../syntax/edit.js';
import { descendantsOf, fieldOf, partsOf, type SourceFile, type SyntaxNode } from '../../../syntax/node.js';

/** Drops what the compiler's error shows a test to demand of a type, and that has no bearing on its result. */
export function withFewerDemands(file: SourceFile, error: string): string {
  const { root, text } = file;
  return applyInOrder(text, [
    ...(/unreported exception/.test(error)
      ? descendantsOf(root, 'method_declaration').flatMap(declareThrows)
      : []),
    ...(/try-with-resources/.test(error)
      ? descendantsOf(root, 'try_with_resources_statement').flatMap(leaveOpen)
      : []),
  ]);
}

function declareThrows(method: SyntaxNode): TextEdit[] {
  const body = fieldOf(method, 'body');
  const parts = partsOf(method);
  const isTopLevel = method.parent?.parent?.parent?.type === 'program';
  const overrides = parts.some(({ type, text }) => type === 'modifiers' && text.includes('@Override'));
  const declared = parts.find(({ type }) => type === 'throws');
  if (!body || !isTopLevel || overrides || /\b(?:Exception|Throwable)\b/.test(declared?.text ?? ''))
    return [];
  const at = declared?.end ?? body.start;
  return [{ start: at, end: at, text: declared ? ', Exception' : ' throws Exception ' }];
}

/** `try (A a = open()) {…}` becomes `try {A a = open(); {…}} finally {}`. */
function leaveOpen(statement: SyntaxNode): TextEdit[] {
  const [resources, body] = [fieldOf(statement, 'resources'), fieldOf(statement, 'body')];
  if (!resources || !body) return [];
  const isBare = partsOf(statement).at(-1) === body;
  return [
    { start: resources.start, end: resources.start + 1, text: '{' },
    { start: resources.end - 1, end: resources.end, text: ';' },
    { start: body.end, end: body.end, text: isBare ? '} finally {}' : '}' },
  ];
}
