import type { VariantId } from '../../model/recipe.js';
import type { Project } from '../ecosystem.js';
import type { Dependencies } from './manifest/packages.js';
import type { FixRunner } from './run/runner-config.js';

/** The choices that a harness makes at the fix, and keeps for every snapshot. */
export interface Strategy {
  files: readonly string[];
  fix: FixRunner;
  project: Project;
  toolbox: Dependencies;
  /** `when-required` still builds where the tests import a build product. */
  build: 'when-required' | 'always';
  install: 'runtime' | 'full';
  /** Loads TypeScript for a runner that cannot. */
  needsLoader: boolean;
  /** Set when it follows the project's own way, to the sentence that says so. */
  ownWay?: string;
}

/** The variant ids of JavaScript recipes. Cached results store them, so their spelling must not change. */
export const VARIANT_IDS = {
  adapted: (config: VariantId, adaptation: string): VariantId => `${config} with ${adaptation}`,
  onNode: (config: VariantId, major: number): VariantId => `${config} on Node ${major}`,
  usesConfig: (variant: VariantId | undefined, config: VariantId): boolean =>
    variant?.startsWith(config) ?? false,
};
