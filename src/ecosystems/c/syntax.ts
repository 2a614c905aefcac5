import {
  descendantsOf,
  fieldOf,
  isIdentifier,
  partsOf,
  type Syntax,
  type SyntaxNode,
} from '../../syntax/node.js';
import { type Parse, parserOf } from '../../syntax/parse.js';

export const C_SOURCE: RegExp = /\.c$/;
export const CPP_SOURCE: RegExp = /\.(?:cc|cpp|cxx|c\+\+)$/;
export const HEADER: RegExp = /\.(?:h|hh|hpp|hxx|inl|ipp)$/;

export function isSource(path: string): boolean {
  return C_SOURCE.test(path) || CPP_SOURCE.test(path);
}

/** Declares a function of the C library under a name of ours, which no header can contradict. The compiler shim defines the prefix. */
export function libraryFunction(result: string, name: string, parameters: string): string {
  return `extern ${result} firstfail_${name}(${parameters}) __asm__(FIRSTFAIL_SYMBOL_PREFIX "${name}");`;
}

export const C_SYNTAX: Syntax = {
  grammars: {
    'tree-sitter-c/tree-sitter-c.wasm': C_SOURCE,
    // It also reads nearly every header that is written in C.
    'tree-sitter-cpp/tree-sitter-cpp.wasm': new RegExp(`${CPP_SOURCE.source}|${HEADER.source}`),
  },
  nodeTypes: {
    integer: /^number_literal$/,
    loop: /^for_range_loop$/,
    list: /^initializer_list$/,
    binding: /^(?:init_declarator|declaration)$/,
    statementList: /^(?:compound_statement|case_statement)$/,
    container: /^(?:class_specifier|namespace_definition)$/,
    group: /^(?:preproc_(?:if|ifdef|else|elif)|linkage_specification|declaration_list)$/,
    import: /^preproc_include$/,
    inert: /^(?:preproc_(?:include|def|function_def)|template_argument_list|sizeof_expression)$/,
  },
  keywords: { test: 'void' },
  nestedField,
  readable: withoutDecoratingMacros,
  mark: (path) =>
    `{ ${libraryFunction('int', 'mkdir', 'const char *, int')} firstfail_mkdir(${JSON.stringify(path)}, 0700); }`,
};

export const parseC: Parse = parserOf(C_SYNTAX);

/** A name and its parameters lie inside a declarator, such as `*parse(const char *text)`. */
function nestedField(node: SyntaxNode, field: string): SyntaxNode | undefined {
  if (field !== 'name' && field !== 'parameters') return undefined;
  const isWrapper = /^(?:reference|parenthesized)_declarator$/.test(node.type);
  const inner = isWrapper ? partsOf(node)[0] : node.children.find((child) => child.field === 'declarator');
  if (!inner || inner.type.endsWith('_declarator')) return fieldOf(inner, field);
  return field === 'name' ? descendantsOf(inner).findLast(isIdentifier) : undefined;
}

/** Hides the macros that stand for attributes, as in `API(int) CDECL parse(…)`, which no grammar can know. */
function withoutDecoratingMacros(text: string): string {
  const blank = (macro: string): string => ' '.repeat(macro.length);
  return text
    .replace(/^(?:static )?[A-Z][A-Z\d]*_\w+\([\w *]+\)(?=\s+(?:[A-Z_]+ )?\w+\()/gm, (macro) =>
      macro.replace(/(?<!^static)\W/g, '_'),
    )
    .replace(/^(?:[A-Z][A-Z\d]*_[A-Z\d_]*(?:NAMESPACE|EXPORT|DECLS)[A-Z\d_]*|END_TEST)$/gm, blank)
    .replace(
      /(?<=^[ \t]*(?:(?:static|inline|extern|class|struct) )*)[A-Z][A-Z\d_]{3,}(?= +[a-zA-Z_][\w:<>]*[ *&]+[\w:]+[ (])/gm,
      blank,
    )
    .replace(
      /(?<=^(?:[a-z]\w* )*(?!static|inline|extern|const|struct|enum|unsigned|typedef)[A-Za-z_]\w*[ *]+)[A-Z][A-Z\d_]{3,}(?=\s+\w+\()/gm,
      blank,
    );
}
