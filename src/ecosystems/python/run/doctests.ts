import { posix } from 'node:path';
import { getOrCompute } from '../../../model/collections.js';
import type { Tree } from '../../../model/tree.js';
import { ancestorsOf, descendantsOf, fieldOf, partsOf } from '../../../syntax/node.js';
import type { Project } from '../../ecosystem.js';
import { parsePython } from '../syntax.js';

/** The examples of one docstring or text file. They travel alone, without the code around them. */
export interface Doctest {
  path: string[];
  /** A Python expression for the text, with the quotes and escapes that it was written with. */
  literal: string;
}

export interface Doctests {
  tests: Doctest[];
  /** Whether the change adds or edits their examples. If it edits none in the file, `tests` are all of them. */
  areChanged: boolean;
  /** The names of doctest's options, such as `NORMALIZE_WHITESPACE`. */
  options: string[];
}

const EXAMPLE = /^[ \t]*>>> .*(?:\n[ \t]*\S.*)*/gm;
const TEXT_FILE = /\.(?:rst|md|txt|doctest)$/;
const SETTINGS_FILE =
  /(?:^|\/)(?:pyproject\.toml|(?:tox|pytest)\.(?:ini|toml)|setup\.cfg|noxfile\.py|Makefile|justfile|conftest\.py|\w*(?:test_?doc|doc_?test)\w*\.py)$|^\.github\/workflows\//;
const RUNS_TEXT_FILES = /--doctest-glob|DocFileSuite|doctest\.testfile|-m doctest\b/;
const RUNS_DOCSTRINGS = /--doctest-(?:modules|plus)|DocTestSuite|doctest\.testmod|-m x?doctest\b|--xdoctest/;

const settingsByTree = new WeakMap<Tree, string>();

export function holdsDoctests(path: string, tree: Tree): boolean {
  const isCandidate =
    path.endsWith('.py') || (TEXT_FILE.test(path) && RUNS_TEXT_FILES.test(settingsIn(tree)));
  return isCandidate && examplesIn(tree.read(path) ?? '') !== '';
}

/** Many projects show examples that they never run, and that would not pass. */
export function runsDoctests(file: string, { fix, isTestSide }: Project): boolean {
  const loaders = fix.paths.filter((path) => path === file || (path.endsWith('.py') && isTestSide(path)));
  return (
    TEXT_FILE.test(file) ||
    RUNS_DOCSTRINGS.test(settingsIn(fix)) ||
    loaders.some((path) => RUNS_DOCSTRINGS.test(fix.read(path) ?? ''))
  );
}

export async function doctestsOf(file: string, project: Project): Promise<Doctests> {
  const atFix = await doctestsIn(file, project.fix.read(file) ?? '');
  const atBase = await doctestsIn(file, (await project.readAtBase(file)) ?? '');
  const older = atBase.map(({ examples }) => examples);
  const changed = atFix.filter(({ examples }) => !older.includes(examples));
  const named = settingsIn(project.fix).match(/\b(?:NORMALIZE_WHITESPACE|IGNORE_EXCEPTION_DETAIL)\b/g) ?? [];
  return {
    tests: (changed.length > 0 ? changed : atFix).map(({ path, literal }) => ({ path, literal })),
    areChanged: changed.length > 0,
    // pytest turns ELLIPSIS on by default.
    options: [...new Set(['ELLIPSIS', ...named])],
  };
}

async function doctestsIn(file: string, text: string): Promise<(Doctest & { examples: string })[]> {
  if (!file.endsWith('.py'))
    return [{ path: [posix.basename(file)], literal: JSON.stringify(text), examples: examplesIn(text) }];
  const { root } = await parsePython(file, text);
  return descendantsOf(root, 'module', 'class_definition', 'function_definition').flatMap((owner) => {
    const [first] = partsOf(fieldOf(owner, 'body') ?? owner);
    const docstring = first?.type === 'expression_statement' ? partsOf(first)[0] : first;
    const examples = docstring?.type === 'string' ? examplesIn(docstring.text) : '';
    if (!docstring || examples === '') return [];
    const owners = [owner, ...ancestorsOf(owner)].filter(({ type }) => type.endsWith('_definition'));
    const names = owners.flatMap((one) => fieldOf(one, 'name')?.text ?? []).reverse();
    return { path: names.length > 0 ? names : ['__doc__'], literal: docstring.text, examples };
  });
}

/** Without the prose between them and their indentation, which a change may alter freely. */
function examplesIn(text: string): string {
  const withoutQuotes = text.replace(/"""|'''/g, '\n');
  return (withoutQuotes.match(EXAMPLE) ?? []).join('\n').replace(/^\s+/gm, '');
}

function settingsIn(tree: Tree): string {
  return getOrCompute(settingsByTree, tree, () =>
    tree.paths.flatMap((path) => (SETTINGS_FILE.test(path) ? (tree.read(path) ?? '') : [])).join('\n'),
  );
}
