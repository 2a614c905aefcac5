import type { Syntax } from '../../syntax/node.js';
import type { Parse } from '../../syntax/parse.js';
import { parserOf } from '../../syntax/parse.js';
import { withMendedImports } from './imports.js';

export const GO_SYNTAX: Syntax = {
  grammars: { 'tree-sitter-go/tree-sitter-go.wasm': /\.go$/ },
  nodeTypes: {
    function: /^func_literal$/,
    operation: /^(?:inc|dec|assignment)_statement$/,
    string: /^interpreted_string_literal$/,
    integer: /^int_literal$/,
    binding: /^short_var_declaration$/,
    statement: /^(?:assignment|inc|dec|defer|send)_statement$/,
    statementList: /^statement_list$/,
    inert: /^package_clause$/,
  },
  keywords: { test: 'func' },
  mark: (path) => `firstfailos.Mkdir(${JSON.stringify(path)}, 0700);`,
  withMendedImports,
  importForMarks({ root }) {
    const clause = root.children.find(({ type }) => type === 'package_clause');
    return clause && { start: clause.end, end: clause.end, text: '; import firstfailos "os"' };
  },
};

export const parseGo: Parse = parserOf(GO_SYNTAX);
