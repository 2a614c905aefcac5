import type { Syntax } from '../../syntax/node.js';
import type { Parse } from '../../syntax/parse.js';
import { parserOf } from '../../syntax/parse.js';

export const SCRIPT_SYNTAX: Syntax = {
  grammars: {
    'tree-sitter-javascript/tree-sitter-javascript.wasm': /\.(?:[cm]?js|jsx)$/,
    'tree-sitter-typescript/tree-sitter-typescript.wasm': /\.[cm]?ts$/,
    'tree-sitter-typescript/tree-sitter-tsx.wasm': /\.tsx$/,
  },
  nodeTypes: {
    function: /^(?:function(?:_expression)?|generator_function(?:_declaration)?|arrow_function)$/,
    operation: /^augmented_assignment_expression$/,
    loop: /^for_in_statement$/,
    statementList: /^(?:statement_block|switch_default)$/,
    inert: /^(?:type_annotation|literal_type)$/,
  },
  keywords: { group: 'class' },
};

export const parseScript: Parse = parserOf(SCRIPT_SYNTAX);
