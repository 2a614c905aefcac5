import {
  ancestorsOf,
  descendantsOf,
  fieldOf,
  type SourceFile,
  type SyntaxNode,
} from '../../../syntax/node.js';
import { type Declaration, mentionedIdentifier, type SliceRules } from '../../../syntax/slice.js';
import { type Item, importedBy, isMacroCall, isModuleFile, isTestFunction, itemsOf } from '../items.js';

export interface RustDeclaration extends Declaration {
  /** For a test function, or a macro call that may make tests: the inline modules around it. */
  test?: { modules: string[]; item: Item };
}

export interface SliceContext {
  /** The modules between the crate's root and the tested file. */
  chain: readonly string[];
  library: string;
  /** A trait is used without being named, so its import stays, but only if the commit has it. */
  isTrait(name: string): boolean;
}

const TYPES = ['struct_item', 'enum_item', 'trait_item', 'type_item', 'union_item'];

export function rustSliceRules(
  files: readonly SourceFile[],
  context: SliceContext,
): SliceRules<RustDeclaration> {
  const testTypes = new Set(
    files.flatMap(({ root }) => descendantsOf(root, ...TYPES)).map((node) => fieldOf(node, 'name')?.text),
  );
  const declare = (
    container: SyntaxNode | undefined,
    modules: string[],
    isSeenOutside: boolean,
  ): RustDeclaration[] =>
    itemsOf(container).flatMap((item): RustDeclaration[] => {
      const { node, attached, attributes, name } = item;
      const isPublic = node.children[0]?.type === 'visibility_modifier';
      const own = { node, attached, names: [name], isFileLocal: !isSeenOutside && !isPublic };
      if (node.type === 'use_declaration') return importsIn(item, own.isFileLocal, context);
      if (node.type === 'impl_item') return [{ node, attached, ...reachOfImpl(node, testTypes) }];
      if (isTestFunction(item)) return [{ ...own, names: [], test: { modules, item } }];
      if (isMacroCall(item)) return [{ ...own, names: definedByMacro(node), test: { modules, item } }];
      if (node.type === 'extern_crate_declaration' || /\bctor\b/.test(attributes))
        return [{ ...own, isImplicit: true }];
      if (node.type !== 'mod_item')
        return [{ ...own, isFileLocal: own.isFileLocal && node.type !== 'macro_definition' }];
      const isImplicit =
        attributes.includes('macro_use') || (isModuleFile(item) && context.chain.includes(name));
      return [
        { ...own, isFileLocal: false, isImplicit },
        ...declare(fieldOf(node, 'body'), [...modules, name], false),
      ];
    });
  return {
    // Modules in other files see their parent's private items.
    declarations: ({ root }) => declare(root, [], itemsOf(root).some(isModuleFile)),
    mentions: mentionsIn,
  };
}

function mentionsIn(node: SyntaxNode): readonly string[] {
  if (node.type === 'string_content') return node.text.match(/(?<=\{)\w+(?=[:}])/g) ?? [];
  // Inside a macro call, a module or macro named `str` is parsed as the type.
  return node.type === 'primitive_type' ? [node.text] : mentionedIdentifier(node);
}

/** The declarations that make the test of this name. */
export function makersOf(test: string, declarations: readonly RustDeclaration[]): RustDeclaration[] {
  const path = test.split('::');
  const around = declarations.flatMap((declaration) => {
    const { modules, item } = declaration.test ?? {};
    const isAround = modules?.every((name, index) => path[index] === name);
    return item && modules && isAround ? [{ declaration, item, name: path[modules.length] }] : [];
  });
  const calls = around.filter(({ item }) => isMacroCall(item));
  const tiers = [
    around.filter(({ item, name }) => item.name === name),
    calls.filter(({ item, name }) =>
      descendantsOf(item.node, 'identifier').some(({ text }) => text === name),
    ),
    calls,
  ];
  return tiers.find((tier) => tier.length > 0)?.map(({ declaration }) => declaration) ?? [];
}

/** The names that a macro call defines, as `lazy_static!` and `thread_local!` do. */
function definedByMacro({ text }: SyntaxNode): string[] {
  const first = /^[\w:]+!\s*[({[]\s*([A-Z]\w*)/.exec(text)?.[1] ?? [];
  return [
    first,
    text.match(/(?<=\b(?:ref|static|struct|enum|const) )\w+/g) ?? [],
    /^prop_compose!/.test(text) ? (text.match(/(?<=\bfn )\w+/g) ?? []) : [],
  ].flat();
}

function reachOfImpl(
  node: SyntaxNode,
  testTypes: ReadonlySet<string | undefined>,
): Pick<Declaration, 'names' | 'isImplicit'> {
  const subjects = ['type', 'trait'].flatMap((field) => {
    const part = fieldOf(node, field);
    return part ? descendantsOf(part, 'type_identifier').map(({ text }) => text) : [];
  });
  const ofTests = subjects.filter((name) => testTypes.has(name));
  const methods = itemsOf(fieldOf(node, 'body')).map(({ name }) => name);
  if (ofTests.length > 0) return { names: [...ofTests, ...(testTypes.has(subjects[0]) ? [] : methods)] };
  return { names: fieldOf(node, 'trait') ? subjects.slice(0, 1) : methods };
}

function importsIn({ node, attached }: Item, isFileLocal: boolean, context: SliceContext): Declaration[] {
  const argument = fieldOf(node, 'argument');
  const origin = /\w+/.exec(argument?.text ?? '')?.[0] ?? '';
  const isOwn = ['crate', 'super', 'self', context.library].includes(origin);
  const parts = importedBy(node).map(({ node: part, name }) => {
    const mayBeTrait = isOwn ? context.isTrait(name) : /^[A-Z]/.test(name);
    return { node: part, names: [name], isFileLocal, isImplicit: mayBeTrait || name === '*' || name === '_' };
  });
  const groups = [node, ...descendantsOf(node, 'scoped_use_list').filter((list) => list !== argument)];
  const holders = groups.map((group) => ({
    node: group,
    attached: group === node ? attached : [],
    names: [],
    isImplicit: parts.some((part) => part.isImplicit && ancestorsOf(part.node).includes(group)),
  }));
  return [...holders, ...parts];
}
