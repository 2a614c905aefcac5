import { descendantsOf, fieldOf, partsOf, type SyntaxNode } from '../../../syntax/node.js';
import { literalOf, parsePython } from '../syntax.js';
import { mapValues, readIni } from './config-files.js';
import { type Declared, scriptsIn } from './declared.js';
import { type Requirement, requirementsIn } from './requirements.js';

type ReadFile = (path: string) => Requirement[];

const DEEPEST_REFERENCE = 5;
const COMPUTED_VERSION = /\s*[<>=~!]=?\s*(?:[%{].*)?$/;

export function readSetupCfg(text: string | undefined, readFile: ReadFile): Declared {
  const sections = readIni(text);
  const { metadata = {}, options = {} } = sections;
  const listed = (value: unknown): Requirement[] => {
    const list = typeof value === 'string' ? value.trim() : '';
    return list.startsWith('file:')
      ? list
          .slice(5)
          .split(/[\s,]+/)
          .flatMap(readFile)
      : requirementsIn(list);
  };
  return {
    name: metadata.name,
    version: metadata.version,
    python: options.python_requires,
    runtime: listed(options.install_requires),
    extras: mapValues(sections['options.extras_require'] ?? {}, listed),
    development: listed(options.tests_require),
    groups: {},
    scripts: scriptsIn([sections['options.entry_points']?.console_scripts ?? '']),
    sourceFolders: /^\s*=\s*(\S+)/m.exec(options.package_dir ?? '')?.slice(1) ?? [],
  };
}

/** Reads literals and the variables that hold them. An old setup.py often no longer runs. */
export async function readSetupPy(text: string | undefined, readFile: ReadFile): Promise<Declared> {
  const { root } = await parsePython('setup.py', text ?? '');
  const bindings = descendantsOf(root, 'keyword_argument', 'pair', 'assignment');
  const boundTo = (name: string, types: string[]): SyntaxNode | undefined => {
    const binding = bindings.find((node) => types.includes(node.type) && keyOf(node) === name);
    return fieldOf(binding, 'value') ?? fieldOf(binding, 'right');
  };
  const resolved = (node: SyntaxNode | undefined, depth = 0): SyntaxNode[] => {
    if (node === undefined || depth > DEEPEST_REFERENCE) return [];
    if (node.type === 'identifier') return resolved(boundTo(node.text, ['assignment']), depth + 1);
    // What is formatted into a string, or added to it, is no item of a list.
    const left = node.type === 'binary_operator' ? fieldOf(node, 'left') : undefined;
    if (left?.type === 'string') return [left];
    const isSequence = /^(?:list|tuple|binary_operator|parenthesized_expression)$/.test(node.type);
    return isSequence ? partsOf(node).flatMap((part) => resolved(part, depth + 1)) : [node];
  };
  const argument = (name: string): SyntaxNode | undefined => boundTo(name, ['keyword_argument', 'pair']);
  const texts = (node: SyntaxNode | undefined): string[] =>
    resolved(node).flatMap((part) => literalOf(part) ?? []);
  const listed = (node: SyntaxNode | undefined): Requirement[] => [
    ...texts(node).flatMap((text) => requirementsIn(text.replace(COMPUTED_VERSION, ''))),
    ...resolved(node)
      .filter(({ type }) => type !== 'string')
      .flatMap((computed) => descendantsOf(computed, 'string').flatMap((string) => literalOf(string) ?? []))
      .filter((path) => /\.(?:txt|in)$/.test(path))
      .flatMap(readFile),
  ];
  const pairsOf = (name: string): [string, SyntaxNode | undefined][] =>
    resolved(argument(name))
      .flatMap((table) => partsOf(fieldOf(table, 'arguments') ?? table))
      .map((pair) => [keyOf(pair), fieldOf(pair, 'value')]);
  const extras = pairsOf('extras_require');
  // An extra with no name, only a marker, is how conditional requirements were once written.
  const conditional = extras.flatMap(([key, value]) =>
    key.startsWith(':') ? listed(value).map((requirement) => `${requirement} ; ${key.slice(1)}`) : [],
  );
  return {
    name: texts(argument('name'))[0],
    version: texts(argument('version'))[0],
    python: texts(argument('python_requires'))[0],
    runtime: [...listed(argument('install_requires')), ...conditional],
    extras: Object.fromEntries(
      extras.filter(([key]) => !key.includes(':')).map(([key, value]) => [key, listed(value)]),
    ),
    development: listed(argument('tests_require')),
    groups: {},
    scripts: scriptsIn(texts(argument('console_scripts'))),
    sourceFolders: pairsOf('package_dir').flatMap(([key, value]) => (key === '' ? texts(value) : [])),
  };
}

function keyOf(binding: SyntaxNode): string {
  const key = fieldOf(binding, 'name') ?? fieldOf(binding, 'key') ?? fieldOf(binding, 'left');
  return literalOf(key) ?? key?.text ?? '';
}
