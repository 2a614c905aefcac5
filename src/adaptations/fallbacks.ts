import { posix } from 'node:path';
import type { Command, Recipe, VariantId } from '../model/recipe.js';
import type { Toolchain } from '../model/toolchain.js';
import { addedCases } from './added-cases.js';

/** The recipe `plain` with more edits and notes. The other fields of `changes` replace its own. */
export function fallbackOf(
  plain: Recipe,
  changes: Pick<Recipe, 'variant' | 'helpsWith'> & Partial<Recipe>,
): Recipe {
  return {
    ...plain,
    identity: JSON.stringify([plain.identity, changes.variant]),
    ...changes,
    edits: { ...plain.edits, ...changes.edits },
    alterations: [...plain.alterations, ...(changes.alterations ?? [])],
  };
}

/** The recipe with this toolchain first on the PATH of its builds and runs. */
export function onToolchain({ program }: Toolchain, plain: Recipe, env: Command['env'] = {}): Recipe {
  const withToolchain = (command: Command): Command => ({
    ...command,
    env: { ...command.env, ...env },
    path: [posix.dirname(program), ...(command.path ?? [])],
  });
  return {
    ...plain,
    build: plain.build.map(withToolchain),
    testBuild: plain.testBuild.map(withToolchain),
    run: (request) => {
      const plan = plain.run(request);
      return { ...plan, command: withToolchain(plan.command) };
    },
  };
}

/** Moves the recipes of one variant to the front, and keeps the order of the rest. */
export function withFirst(recipes: readonly Recipe[], firstVariant: VariantId | undefined): Recipe[] {
  return recipes.toSorted((a, b) => Number(b.variant === firstVariant) - Number(a.variant === firstVariant));
}

/** The recipes of any harness, and the first of them again with the data files that `addedData` cut down. */
export async function withAddedData(
  edits: Record<string, string>,
  firstVariant: VariantId | undefined,
  recipesFor: (firstVariant: VariantId | undefined) => Promise<Recipe[]>,
): Promise<Recipe[]> {
  const { id, helpsWith, note } = addedCases;
  const recipes = await recipesFor(firstVariant?.replace(`, ${id}`, ''));
  const [first] = recipes;
  const paths = Object.keys(edits);
  if (first === undefined || paths.length === 0) return recipes;
  const variant = `${first.variant}, ${id}`;
  const fallback = fallbackOf(first, { variant, helpsWith, edits, alterations: [note(paths)] });
  return variant === firstVariant ? [fallback, ...recipes] : [...recipes, fallback];
}
