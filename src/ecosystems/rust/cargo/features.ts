import type { Crate, Manifest } from '../manifest/manifest.js';
import { dependencyTables } from '../manifest/manifest.js';
import type { CargoFlags } from './flags.js';

export interface FeatureChoice {
  /** For `--features`. */
  enabled: string[];
  /** Those of them that the commit's manifest must be given, as features that do nothing. */
  added: string[];
}

/**
 * A commit that lacks a feature usually has its code all the same, and always on. If the tests stand under such a
 * feature, it is added so that they are compiled. Otherwise it is left out.
 */
export function featuresFor(crate: Crate, atFix: Crate, flags: CargoFlags, testCode: string): FeatureChoice {
  const known = featuresIn(crate.manifest);
  const asked = flags.features.map((feature) => ownFeature(feature, atFix));
  const onAtFix = flags.build.includes('--all-features')
    ? featuresIn(atFix.manifest)
    : withImplied([...asked, ...(flags.build.includes('--no-default-features') ? [] : ['default'])], atFix);
  const tested = testCode.match(/(?<=\bfeature\s*=\s*")[^"]+/g) ?? ([] as string[]);
  const added = onAtFix.filter(
    (feature) =>
      !known.includes(feature) && featuresIn(atFix.manifest).includes(feature) && tested.includes(feature),
  );
  const isOfDependency = (feature: string): boolean =>
    feature.includes('/') && (feature.split('/')[0] ?? '') in (crate.manifest.dependencies ?? {});
  const kept = asked.filter((feature) => known.includes(feature) || isOfDependency(feature));
  return { enabled: [...new Set([...kept, ...added])], added };
}

/** An optional dependency is a feature too, unless another feature names it with `dep:`. */
export function featuresIn(manifest: Manifest): string[] {
  const features = manifest.features ?? {};
  const hidden = Object.values(features).flat();
  const optional = dependencyTables(manifest)
    .flatMap((tables) => Object.entries({ ...tables['build-dependencies'], ...tables.dependencies }))
    .filter(([name, spec]) => typeof spec === 'object' && spec.optional && !hidden.includes(`dep:${name}`));
  return [...new Set([...Object.keys(features), ...optional.map(([name]) => name)])];
}

/** These features, and those that they turn on. */
export function withImplied(features: readonly string[], { manifest }: Crate): string[] {
  const all = new Set(features);
  for (const feature of all)
    for (const implied of manifest.features?.[feature] ?? []) all.add(implied.replace(/^([\w-]+)\/.*/, '$1'));
  return [...all];
}

/** A command for a whole workspace writes the feature `serde` of the crate `url` as `url/serde`. */
export function ownFeature(feature: string, { name }: Crate): string {
  return feature.startsWith(`${name}/`) ? feature.slice(name.length + 1) : feature;
}
