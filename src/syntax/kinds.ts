/** The node types that most tree-sitter grammars use for each kind of code. A language adds its own. */
export const USUAL_NODE_TYPES = {
  function: /^(?:function_(?:declaration|definition)|method_(?:definition|declaration)|lambda_expression)$/,
  operation: /^(?:binary|update|assignment)_expression$/,
  string: /^string(?:_literal)?$/,
  integer: /^(?:number|integer|integer_literal)$/,
  loop: /^for_(?:statement|expression)$/,
  list: /^array$/,
  /** It gives a local variable a value. */
  binding: /^(?:variable_declarator|for_statement)$/,
  /** A statement that a mutant may delete. */
  statement: /^(?:expression|break|continue|throw)_statement$/,
  statementList: /^(?:block|program|\w+_case)$/,
  /** A class, or anything else whose `body` holds declarations. */
  container: /^(?:class|interface|enum)_(?:declaration|definition)$/,
  /** Its parts are declarations of whatever holds it. */
  group: /^enum_body_declarations$/,
  import: /^import_\w+$/,
  call: /^(?:call|new)_expression$/,
  /** Imports, types and annotations, which are not worth mutating. */
  inert:
    /^(?:import_\w+|decorator|type_(?:alias_declaration|arguments)|interface_declaration|field_declaration_list)$/,
};

export type NodeKind = keyof typeof USUAL_NODE_TYPES;
