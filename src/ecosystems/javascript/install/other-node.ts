import { fallbackOf, onToolchain } from '../../../adaptations/fallbacks.js';
import type { Recipe, VariantId } from '../../../model/recipe.js';
import type { Toolchain } from '../../../model/toolchain.js';
import type { Snapshot } from '../../ecosystem.js';
import { VARIANT_IDS } from '../strategy.js';

const PIN_FILES: readonly string[] = ['.nvmrc', '.node-version'];
// Node has had two major versions a year since 4 came out in 2015.
const YEAR_OF_VERSION_ZERO = 2013;
const FIRST_MAJOR = 4;
// Node versions that are closer than this seldom break each other's code.
const FAR_APART = 6;

/** The same recipe on the installed Node that is nearest to the commit's own, unless that is the default. */
export function onOtherNode(
  plain: Recipe,
  nodes: readonly Toolchain[],
  snapshot: Snapshot,
  firstVariant: string | undefined,
): { recipes: Recipe[]; advice: string | undefined } {
  const wanted = wantedMajor(snapshot);
  const distanceOf = ({ version }: Toolchain): number => Math.abs(version[0] - wanted);
  const variantOf = ({ version }: Toolchain): string => VARIANT_IDS.onNode(plain.variant, version[0]);
  const [nearest] = nodes.toSorted((a, b) => distanceOf(a) - distanceOf(b));
  const chosen = new Set([nodes.find((node) => variantOf(node) === firstVariant), nearest]);
  const others = [...chosen].filter((node): node is Toolchain => node !== undefined && node !== nodes[0]);
  const isFar = nearest !== undefined && distanceOf(nearest) >= FAR_APART;
  return {
    recipes: others.map((node) => recipeOn(node, plain, variantOf(node))),
    advice: isFar
      ? `The commit was made for Node ${wanted}. Installing that beside the current one may help.`
      : undefined,
  };
}

function wantedMajor({ tree, date }: Snapshot): number {
  const pinned = PIN_FILES.map((path) => /^\s*v?(\d+)/.exec(tree.read(path) ?? '')?.[1]).find(Boolean);
  const ofItsYear = 2 * (new Date(date).getUTCFullYear() - YEAR_OF_VERSION_ZERO);
  return Math.max(FIRST_MAJOR, Number(pinned ?? ofItsYear));
}

function recipeOn(node: Toolchain, plain: Recipe, variant: VariantId): Recipe {
  return fallbackOf(onToolchain(node, plain), {
    variant,
    identity: JSON.stringify([plain.identity, node.program]),
    helpsWith: ['source-build', 'test-build', 'run'],
    changesOnly: 'environment',
    alterations: [`Ran on Node ${node.version[0]}.`],
  });
}
