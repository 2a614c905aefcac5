import { fieldOf, isIdentifier, partsOf, type SourceFile, type SyntaxNode } from '../../syntax/node.js';
import type { Declaration, SliceRules } from '../../syntax/slice.js';
import { likelyNames, removableOf } from './imports.js';
import { importsOf } from './packages.js';
import { localsAt, namesIn, receiverOf, specsOf } from './scopes.js';

/** What is known of an imported package, when it is one of the project's. */
export type OwnPackage = (importPath: string) => { name: string; exported: string[] } | undefined;

/** An unused import is an error in Go, so a package's name counts only where it qualifies another name. */
const qualifier = (name: string): string => `${name}.`;

export function goSliceRules(files: readonly SourceFile[], ownPackage: OwnPackage): SliceRules {
  const types = files.flatMap(({ root }) => partsOf(root).filter(({ type }) => type === 'type_declaration'));
  const testTypes = new Set(types.flatMap(specsOf).flatMap(namesIn));
  return {
    declarations: (file) => [
      ...partsOf(file.root).flatMap((node) => declarationsIn(node, testTypes)),
      ...importsOf(file).map(({ spec, path }) => importOf(file, spec, path, ownPackage)),
    ],
    mentions(node) {
      if (!isIdentifier(node)) return [];
      if (node.field === 'package') return [qualifier(node.text)];
      const mayBePackage = node.field === 'operand' && node.parent?.type === 'selector_expression';
      if (node.type === 'identifier' && localsAt(node).has(node.text)) return [];
      if (node.type === 'field_identifier' && node.field === 'field') return [`.${node.text}`];
      return mayBePackage ? [node.text, qualifier(node.text)] : [node.text];
    },
  };
}

function declarationsIn(node: SyntaxNode, testTypes: ReadonlySet<string>): Declaration[] {
  // A helper package's names are reached as `helpers.Name`.
  const reachedAs = (names: string[]): string[] => names.flatMap((name) => [name, `.${name}`]);
  const [name = ''] = namesIn(node);
  switch (node.type) {
    case 'function_declaration':
      return [{ node, names: reachedAs([name]), isImplicit: name === 'init' || name === 'TestMain' }];
    case 'method_declaration': {
      // A method may be there only to satisfy an interface, so it stays with its type.
      const receiver = receiverOf(node) ?? '';
      return [{ node, names: reachedAs([testTypes.has(receiver) ? receiver : name]) }];
    }
    case 'const_declaration':
      // With iota, a constant's value depends on its place.
      return [{ node, names: reachedAs(specsOf(node).flatMap(namesIn)) }];
    case 'var_declaration':
    case 'type_declaration':
      return [
        { node, attached: directivesOf(node), names: [], isImplicit: specsOf(node).some(registersSomething) },
        ...specsOf(node).map((spec) => ({
          node: spec,
          attached: directivesOf(spec),
          names: reachedAs(namesIn(spec).filter((own) => own !== '_')),
          isImplicit: registersSomething(spec),
        })),
      ];
    default:
      return [];
  }
}

/** A `//go:embed` with no variable below it is an error, so it goes when the variable does. */
function directivesOf(node: SyntaxNode): SyntaxNode[] {
  const siblings = node.parent?.children ?? [];
  const directives: SyntaxNode[] = [];
  for (let index = siblings.indexOf(node) - 1; siblings[index]?.type === 'comment'; index--)
    directives.push(siblings[index] as SyntaxNode);
  return directives.filter(({ text }) => text.startsWith('//go:embed'));
}

/** Recognises a declaration that exists for its side effect, such as `var _ = Suite(&tests{})`. */
function registersSomething(spec: SyntaxNode): boolean {
  return /^_\s*=/.test(spec.text) && partsOf(fieldOf(spec, 'value'))[0]?.type === 'call_expression';
}

function importOf(file: SourceFile, spec: SyntaxNode, path: string, ownPackage: OwnPackage): Declaration {
  const alias = fieldOf(spec, 'name')?.text;
  const own = ownPackage(path);
  const guesses = alias ? [alias] : own ? [own.name] : likelyNames(path);
  const names =
    alias === '.' ? (own?.exported ?? []) : guesses.map(qualifier).filter((name) => file.text.includes(name));
  return {
    node: removableOf(spec),
    names,
    isFileLocal: true,
    isImplicit: alias === '_' || names.length === 0,
  };
}
