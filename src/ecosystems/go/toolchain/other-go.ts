import { fallbackOf, onToolchain } from '../../../adaptations/fallbacks.js';
import type { Recipe, VariantId } from '../../../model/recipe.js';
import type { Toolchain } from '../../../model/toolchain.js';
import type { Snapshot } from '../../ecosystem.js';
import { moduleAround } from '../packages.js';
import { GO_SOURCE } from './go-source.js';

// It names no release, since the fix must pass the controls with it too, and may be too new for an old commit's Go.
const OF_ITS_DAY = ', on the Go of its day';

export function usesGoOfItsDay(variant: VariantId | undefined): boolean {
  return variant?.includes(OF_ITS_DAY) ?? false;
}

/** The installed Go that is nearest to the commit's own, unless that is the default or too new. */
export function goOfItsDay(
  installed: readonly Toolchain[],
  { tree, date }: Snapshot,
  folder: string,
): Toolchain | undefined {
  const { releaseOf, required, ofItsDay, tolerance } = GO_SOURCE;
  const manifest = moduleAround(tree, folder)?.manifest ?? '';
  const wanted = ofItsDay(manifest, date);
  const distanceOf = (go: Toolchain): number => Math.abs(releaseOf(go) - wanted);
  const [nearest] = installed
    .filter((go) => releaseOf(go) >= (required(manifest) ?? 0) && releaseOf(go) <= wanted + tolerance)
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  return nearest === installed[0] ? undefined : nearest;
}

export function onGo(go: Toolchain | undefined, plain: Recipe): Recipe {
  const toolchain = go && GO_SOURCE.nameOf(GO_SOURCE.releaseOf(go));
  return fallbackOf(go ? onToolchain(go, plain, { GOROOT: '', GOTOOLCHAIN: 'local' }) : plain, {
    variant: plain.variant + OF_ITS_DAY,
    identity: go ? JSON.stringify([plain.identity, go.program]) : plain.identity,
    helpsWith: plain.helpsWith,
    toolchain,
    alterations: toolchain ? [`Built with ${toolchain}.`] : [],
  });
}
