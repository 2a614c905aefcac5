import { isComment, isKind, partsOf, type SourceFile, type SyntaxNode } from './node.js';

/** A word, a sign or a whole string. Comments and layout are no tokens. */
export interface Token {
  text: string;
  /** The white space and comments before it. */
  lead: string;
  node: SyntaxNode;
  /** A phrase is a simple statement, the head or end of a block, or a row of a table. */
  opensPhrase: boolean;
}

// These stand for the brackets that a language with indented blocks does not write.
const INDENT = '⇥';
const DEDENT = '⇤';
const ATOM = /string(?:_literal)?$|^(?:character_literal|regex|jsx_text)$/;
const TABLE =
  /^(?:object|dictionary|literal_value|match_block|field_declaration_list|enum_variant_list)$|_body$/;

/** The tokens of a node that start before `end`. */
export function tokensOf(file: SourceFile, node: SyntaxNode, end: number = node.end): Token[] {
  const tokens: Token[] = [];
  let done = node.start;
  let opensPhrase = true;
  const pending: (SyntaxNode | { closes: SyntaxNode })[] = [node];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if ('closes' in next) {
      tokens.push({ text: DEDENT, lead: '', node: next.closes, opensPhrase: true });
      opensPhrase = true;
      continue;
    }
    if (next.start >= end || isComment(next) || isDocstring(next)) continue;
    opensPhrase ||= startsPhrase(next);
    if (next.syntax.indents && next.type === 'block') {
      tokens.push({ text: INDENT, lead: '', node: next, opensPhrase: false });
      pending.push({ closes: next });
    }
    if (next.children.length > 0 && !ATOM.test(next.type)) {
      for (const child of next.children.toReversed()) pending.push(child);
    } else if (next.text.trim() !== '') {
      tokens.push({ text: next.text, lead: file.text.slice(done, next.start), node: next, opensPhrase });
      done = next.end;
      opensPhrase = false;
    }
  }
  return tokens;
}

/** Source text for tokens that may come from several files. `indent` is that of the first line. */
export function textOf(tokens: readonly Token[], indent: string): string {
  let text = '';
  let [blocks, brackets] = [0, 0];
  let mustBreak = false;
  for (const token of tokens) {
    if (token.text === INDENT || token.text === DEDENT) {
      blocks += token.text === INDENT ? 1 : -1;
      mustBreak = true;
      continue;
    }
    const endsLine = mustBreak || token.opensPhrase || /(?<!\\\r?)\n/.test(token.lead);
    const isIndented = token.node.syntax.indents && brackets === 0 && endsLine;
    const lead = isIndented ? `\n${indent}${'    '.repeat(Math.max(0, blocks))}` : token.lead;
    const wouldJoin = lead === '' && /[\w$]$/.test(text.slice(-1)) && /^[\w$]/.test(token.text);
    text += (text === '' ? '' : wouldJoin ? ' ' : lead) + token.text;
    if (/^[([{]$/.test(token.text)) brackets++;
    else if (/^[)\]}]$/.test(token.text)) brackets--;
    mustBreak = false;
  }
  return text;
}

/** Whether it is anything but a bracket or a separator. */
export function isTelling({ text }: Pick<Token, 'text'>): boolean {
  return !/^[()[\]{};,.:=⇥⇤]$/.test(text);
}

export function opensBlock({ text }: Token): boolean {
  return text === '{' || text === INDENT;
}

export function closesBlock({ text }: Token): boolean {
  return text === '}' || text === DEDENT;
}

/** A block that holds nothing else needs its docstring. */
export function isDocstring(node: SyntaxNode): boolean {
  const isString = node.type === 'expression_statement' && node.children[0]?.type === 'string';
  return (
    node.syntax.indents === true && isString && node.children.length === 1 && partsOf(node.parent).length > 1
  );
}

function startsPhrase(node: SyntaxNode): boolean {
  const { parent } = node;
  if (isKind(parent, 'statementList') || isKind(parent, 'list') || TABLE.test(parent?.type ?? ''))
    return node.isNamed || node.type === '}';
  return false;
}
