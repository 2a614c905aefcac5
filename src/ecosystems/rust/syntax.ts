import type { Syntax } from '../../syntax/node.js';
import { descendantsOf } from '../../syntax/node.js';
import type { Parse } from '../../syntax/parse.js';
import { parserOf } from '../../syntax/parse.js';
import { nodesOf } from '../../syntax/slice.js';
import { isTestOnly, itemsOf } from './items.js';

export const RUST_SYNTAX: Syntax = {
  grammars: { 'tree-sitter-rust/tree-sitter-rust.wasm': /\.rs$/ },
  nodeTypes: {
    function: /^(?:function_item|closure_expression)$/,
    operation: /^compound_assignment_expr$/,
    binding: /^let_declaration$/,
    container: /^(?:impl|mod|trait)_item$/,
    import: /^(?:use|extern_crate)_declaration$/,
    inert: /^(?:use_declaration|(?:inner_)?attribute_item)$/,
  },
  // The grammar reads a macro's arguments as bare tokens. Those of an assertion are code, and most of a test's calls.
  readable: (text) => text.replace(/(?<=\b(?:debug_|prop_)?assert(?:_eq|_ne)?)!(?=\s*\()/g, ' '),
  // The crate may be `no_std`.
  mark: (path) =>
    `{ extern crate std as firstfail; let _ = firstfail::fs::create_dir(${JSON.stringify(path)}); }`,
  keywords: { test: 'fn', group: 'mod' },
  inlineTests: ({ root }) =>
    descendantsOf(root, 'source_file', 'declaration_list')
      .flatMap(itemsOf)
      .filter(isTestOnly)
      .flatMap(nodesOf),
};

export const parseRust: Parse = parserOf(RUST_SYNTAX);

export function withoutCommentLines(code: string): string {
  return code.replace(/^[ \t]*\/\/.*/gm, '');
}
