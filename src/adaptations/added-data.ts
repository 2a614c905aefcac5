import type { Project, Recipe } from '../ecosystems/ecosystem.js';
import { listSome } from '../model/text.js';
import { onlyAddedCases } from '../transplant/added-cases.js';
import { hasGrammar } from '../transplant/syntax/grammars.js';

const FORM_SUFFIX = ', added data';

/** The data files that the fix extends, each cut down to the cases that it adds. */
export async function addedData(
  project: Project,
  carried: readonly string[],
): Promise<Record<string, string>> {
  const data: Record<string, string> = {};
  for (const path of project.changed.filter((file) => carried.includes(file) && !hasGrammar(file))) {
    const [atBase, atFix] = [await project.readAtBase(path), project.fix.read(path)];
    const added = atBase && atFix && onlyAddedCases(path, atBase, atFix);
    if (added) data[path] = added;
  }
  return data;
}

/** An ecosystem's recipes, and the first of them again with `data`, since an older case may fail before the new one. */
export async function withAddedData(
  data: Record<string, string>,
  firstVariant: string | undefined,
  recipesFor: (firstVariant: string | undefined) => Promise<Recipe[]>,
): Promise<Recipe[]> {
  const recipes = await recipesFor(firstVariant?.replace(FORM_SUFFIX, ''));
  const [first] = recipes;
  if (first === undefined || Object.keys(data).length === 0) return recipes;
  const narrowed: Recipe = {
    ...first,
    variant: first.variant + FORM_SUFFIX,
    identity: first.identity + FORM_SUFFIX,
    helpsWith: ['run', 'fail-differently'],
    alterations: [
      ...first.alterations,
      `Kept only the cases that the fix adds to ${listSome(Object.keys(data))}.`,
    ],
    edits: { ...first.edits, ...data },
  };
  return narrowed.variant === firstVariant ? [narrowed, ...recipes] : [...recipes, narrowed];
}
