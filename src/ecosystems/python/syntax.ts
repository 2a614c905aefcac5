import type { Syntax, SyntaxNode } from '../../syntax/node.js';
import { descendantsOf, isIdentifier } from '../../syntax/node.js';
import type { Parse } from '../../syntax/parse.js';
import { parserOf } from '../../syntax/parse.js';

export const PYTHON_SYNTAX: Syntax = {
  grammars: { 'tree-sitter-python/tree-sitter-python.wasm': /\.py$/ },
  nodeTypes: {
    function: /^lambda$/,
    operation: /^(?:(?:binary|boolean|comparison)_operator|augmented_assignment)$/,
    list: /^(?:list|tuple)$/,
    binding: /^assignment$/,
    statement: /^(?:raise|delete)_statement$/,
    import: /^future_import_statement$/,
    call: /^call$/,
  },
  indents: true,
  mark: (path) => `__import__("os").makedirs(${JSON.stringify(path)}, exist_ok=True);`,
  reexport: (name, relativePath) =>
    `from .${relativePath
      .replace(/(?:\/?__init__)?\.py$/, '')
      .replaceAll('../', '.')
      .replaceAll('/', '.')} import ${name}`,
  keywords: { test: 'def', group: 'class' },
  // A built-in function such as `len` calls a method that is named after it.
  namesUsedBy: (node) =>
    node.field === 'function' && isIdentifier(node) ? [node.text, `__${node.text}__`] : undefined,
};

export const parsePython: Parse = parserOf(PYTHON_SYNTAX);

/** The text of a string with nothing computed in it. */
export function literalOf(node: SyntaxNode | undefined): string | undefined {
  if (node?.type !== 'string' || descendantsOf(node, 'interpolation').length > 0) return undefined;
  return (descendantsOf(node, 'string_content')[0]?.text ?? '').replace(/\\(['"])/g, '$1');
}
