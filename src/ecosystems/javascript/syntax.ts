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
    container: /^(?:class|abstract_class_declaration|internal_module)$/,
    inert: /^(?:type_annotation|literal_type)$/,
  },
  // No bundler, type checker or module format can object to code in a string.
  mark(path) {
    const folder = JSON.stringify(path);
    const make =
      "(process.getBuiltinModule?process.getBuiltinModule('fs'):process.mainModule.require('fs')).mkdirSync(p)";
    return `if(!Object(Function)[${folder}]){Object(Function)[${folder}]=1;try{Function("p","${make}")(${folder})}catch(_){}};`;
  },
  blockFor: ({ field, type, parent }, mark) =>
    field === 'body' && parent?.type === 'arrow_function' && type !== 'statement_block'
      ? [`{${mark} return (`, ');}']
      : undefined,
  reexport(name, relativePath, model) {
    const specifier = JSON.stringify(relativePath.replace(/^(?!\.\.\/)/, './').replace(/\.ts$/, '.js'));
    return /^export /m.test(model)
      ? `export { ${name} } from ${specifier};`
      : `module.exports.${name} = require(${specifier}).${name};`;
  },
  keywords: { group: 'class' },
};

export const parseScript: Parse = parserOf(SCRIPT_SYNTAX);
