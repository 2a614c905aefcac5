import type { Syntax, SyntaxNode, TextEdit } from '../../syntax/node.js';
import type { Parse } from '../../syntax/parse.js';
import { parserOf } from '../../syntax/parse.js';

export const JAVA_SYNTAX: Syntax = {
  grammars: { 'tree-sitter-java/tree-sitter-java.wasm': /\.java$/ },
  nodeTypes: {
    function: /^(?:compact_)?constructor_declaration$/,
    integer: /^decimal_integer_literal$/,
    loop: /^enhanced_for_statement$/,
    list: /^array_initializer$/,
    statementList: /^(?:constructor_body|switch_block_statement_group)$/,
    container: /^(?:record_declaration|enum_constant)$/,
    call: /^(?:method_invocation|object_creation_expression)$/,
    inert: /^(?:marker_)?annotation$/,
  },
  mark: (path) => `new java.io.File(${JSON.stringify(path)}).mkdir();`,
  access: { refusal: /has (?:private|protected) access in|is not public in/, widen },
  keywords: { test: 'void', group: 'class' },
  // The parts of a package's name are not names that the test uses.
  namesUsedBy: ({ parent }) => (parent?.type === 'scoped_identifier' ? [] : undefined),
};

export const parseJava: Parse = parserOf(JAVA_SYNTAX);

export function modifiersOf(node: SyntaxNode): readonly SyntaxNode[] {
  return node.children.find(({ type }) => type === 'modifiers')?.children ?? [];
}

function widen(declaration: SyntaxNode): TextEdit | undefined {
  const access = modifiersOf(declaration).find(({ type }) => /^(?:public|protected|private)$/.test(type));
  // The constructors of an enum cannot be public.
  const isInEnum =
    declaration.type === 'constructor_declaration' && declaration.parent?.type !== 'class_body';
  if (isInEnum || !declaration.type.endsWith('_declaration')) return undefined;
  const { start } = declaration;
  return access ? { ...access, text: 'public' } : { start, end: start, text: 'public ' };
}
