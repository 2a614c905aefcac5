import type { TestSyntax } from '../../adaptations/adaptation.js';
import { NAME_SEPARATOR } from '../../model/test-run.js';
import { applyEdits } from '../../syntax/edit.js';
import {
  descendantsOf,
  fieldOf,
  isKind,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from '../../syntax/node.js';
import { type Declaration, mentionedIdentifier, type SliceRules, sliceFile } from '../../syntax/slice.js';
import { COMPILED_OVERRIDES } from '../compiled/test-versions.js';
import { calledTestsIn } from './called-tests.js';
import { FRAMEWORKS, type Framework, macroTestsIn } from './frameworks.js';
import { parseC } from './syntax.js';

const CHECK = /^\w*(?:assert|expect|check|require|verify)\w*\s*\(/i;

export const C_TESTS: TestSyntax = {
  parse: parseC,
  testsIn(file) {
    const declared = FRAMEWORKS.flatMap((framework) => macroTestsIn(file.text, framework));
    const blocks = new Map(descendantsOf(file.root, 'compound_statement').map((node) => [node.start, node]));
    const byMacro = declared.flatMap(({ path, body }): [string, SyntaxNode][] => {
      const block = blocks.get(body);
      return block
        ? [[path.join('.'), isKind(block.parent, 'function') ? (block.parent as SyntaxNode) : block]]
        : [];
    });
    return declared.length > 0
      ? [...new Map(byMacro)]
      : calledTestsIn(file).map(({ name, node }) => [name, node]);
  },
  assertionKinds: () => [({ type, text }) => type === 'expression_statement' && CHECK.test(text)],
  filler: () => ';',
  overrides: COMPILED_OVERRIDES,
};

/** The file with only the named tests, and without the functions and tables that only the others used. */
export async function sliceTo(
  file: SourceFile,
  framework: Framework | undefined,
  names: readonly string[],
): Promise<string> {
  const called = framework ? [] : calledTestsIn(file);
  const others = framework
    ? macroTestsIn(file.text, framework).filter(({ path }) => !names.includes(path.join(NAME_SEPARATOR)))
    : called.filter(({ name }) => !names.includes(name)).flatMap(({ calls }) => calls);
  const blanks = others.map(({ start, end }) => ({
    start,
    end,
    text: file.text.slice(start, end).replace(/[^\r\n]+/g, ''),
  }));
  const rest = await parseC(file.path, applyEdits(file.text, blanks));
  return sliceFile(rest, rulesFor(new Set(called.map(({ name }) => name))), () => false);
}

function rulesFor(testNames: ReadonlySet<string>): SliceRules {
  const declarationsIn = (holder: SyntaxNode): Declaration[] =>
    partsOf(holder).flatMap((node): Declaration[] => {
      if (isKind(node, 'group') || node.type === 'namespace_definition') return declarationsIn(node);
      const name = fieldOf(node, 'name')?.text;
      const isOne = node.children.filter(({ field }) => field === 'declarator').length === 1;
      // Another file may use what is not static, and a constructor may be there for what it does.
      const isUnseen = /^static\b/.test(node.text) && (isKind(node, 'function') || !node.text.includes('('));
      const isWhole = /[;}]$/.test(node.text) && !/constructor|^#\s*(?:else|endif)/m.test(outsideBody(node));
      return name && isOne && isWhole && (isUnseen || testNames.has(name)) ? [{ node, names: [name] }] : [];
    });
  return {
    declarations: ({ root }) => declarationsIn(root),
    // The body of a macro is one piece of text.
    mentions: (node) =>
      node.type === 'preproc_arg' ? (node.text.match(/\w+/g) ?? []) : mentionedIdentifier(node),
  };
}

function outsideBody(node: SyntaxNode): string {
  return node.text.slice(0, (fieldOf(node, 'body')?.start ?? node.end) - node.start);
}
