import { posix } from 'node:path';
import type { Adaptation } from '../../../adaptations/adaptation.js';
import { fallbackOf } from '../../../adaptations/fallbacks.js';
import { adaptationsFor } from '../../../adaptations/table.js';
import type { FailureStage, Recipe } from '../../../model/recipe.js';
import type { Snapshot } from '../../ecosystem.js';
import { SCRIPT_FILE } from '../imports/imports.js';
import { packageNameOf } from '../manifest/packages.js';
import type { ProjectView } from '../run/project-view.js';
import type { Strategy } from '../strategy.js';
import { VARIANT_IDS } from '../strategy.js';
import { parseScript } from '../syntax.js';
import { movedImports, withLenientImports, withSpecifiers } from './rewrite-imports.js';
import { SCRIPT_TESTS, sliceTo } from './slice-rules.js';

/** The plain recipe with its tests sliced, and then once more for each adaptation. */
export async function adaptedRecipes(
  strategy: Strategy,
  snapshot: Snapshot,
  view: ProjectView,
  plain: Recipe,
): Promise<Recipe[]> {
  const recipeOf = async (
    id: string,
    helpsWith: FailureStage[],
    adaptation?: Adaptation,
  ): Promise<Recipe> => {
    const { edits, alterations } = await adaptTests(strategy, snapshot, view, adaptation);
    const identity = Object.keys(edits).length > 0 ? JSON.stringify([plain.identity, edits]) : plain.identity;
    const variant = VARIANT_IDS.adapted(plain.variant, id);
    return fallbackOf(plain, { variant, identity, helpsWith, edits, alterations });
  };
  const slice = await recipeOf('all assertions', ['test-build', 'run']);
  const recipes = [slice];
  for (const adaptation of adaptationsFor(SCRIPT_TESTS)) {
    const recipe = await recipeOf(adaptation.id, adaptation.helpsWith, adaptation);
    recipes.push(recipe.identity === slice.identity ? { ...recipe, helpsWith: [] } : recipe);
  }
  return recipes;
}

/** The tests cut down to the selected ones, with their imports made to fit the snapshot. */
async function adaptTests(
  strategy: Strategy,
  snapshot: Snapshot,
  view: ProjectView,
  adaptation: Adaptation | undefined,
): Promise<Pick<Recipe, 'edits' | 'alterations'>> {
  const { isTestSide, view: atFix } = strategy.fix;
  const { tree, layout, closure } = view;
  const moves = closure.absent.length > 0 ? await snapshot.moves() : new Map<string, string>();
  const isOwn = (specifier: string): boolean =>
    specifier.startsWith('.') || layout.packages.some(({ name }) => name === packageNameOf(specifier));
  const edits: Recipe['edits'] = moduleTypeMarkers(strategy, view);
  const alterations = new Set<string>();
  for (const path of closure.files.filter((file) => isTestSide(file) && SCRIPT_FILE.test(file))) {
    let text = tree.read(path) ?? '';
    const apply = (next: string, alteration: string): void => {
      if (next === text) return;
      text = next;
      edits[path] = next;
      alterations.add(alteration);
    };
    const tests = snapshot.tests.filter(({ file, name }) => file === path && name !== '');
    if (tests.length > 0 && adaptation) {
      const atBase = await strategy.project.readAtBase(path);
      apply(
        await adaptation.apply({ path, text, atBase, tests, syntax: SCRIPT_TESTS }),
        adaptation.note([path]),
      );
    }
    if (tests.length > 0)
      apply(sliceTo(await parseScript(path, text), tests), `Cut ${path} down to the selected tests.`);
    const moved = movedImports(path, text, { fix: atFix.tree, snapshot: tree, moves, isTestSide });
    const pairs = [...moved].map(([from, to]) => `${from} to ${to}`).join(', ');
    apply(withSpecifiers(await parseScript(path, text), moved), `Followed moved files: ${pairs}.`);
    apply(
      withLenientImports(await parseScript(path, text), isOwn),
      "Read the project's named exports at run time.",
    );
  }
  return { edits, alterations: [...alterations] };
}

/** A test keeps its module format when the package had the other one. */
function moduleTypeMarkers({ files, fix }: Strategy, { tree, layout }: ProjectView): Recipe['edits'] {
  const typeOf = (manifest: Record<string, unknown>): unknown => manifest.type ?? 'commonjs';
  const type = typeOf(fix.view.layout.tested.manifest);
  if (type === typeOf(layout.tested.manifest)) return {};
  const markers = files.map((file) => posix.join(posix.dirname(file), 'package.json'));
  const free = markers.filter((marker) => fix.isTestSide(marker) && !tree.has(marker));
  return Object.fromEntries(free.map((marker) => [marker, JSON.stringify({ type })]));
}
