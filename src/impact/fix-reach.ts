import type { Finding } from '../model/result.js';
import { isPreRelease } from './release-names.js';
import type { Releases } from './releases.js';

/** Adds to a `fixed-by` finding where the fix has been released, and where it has not arrived. */
export async function withFixReach(finding: Finding, releases: Releases): Promise<Finding> {
  if (finding.verdict !== 'fixed-by') return finding;
  const { tags, branches } = await releases.reachOf(finding.commits);
  const names = tags.map(({ name }) => name);
  const firstRelease = names.find((name) => !isPreRelease(name)) ?? names[0];
  return {
    ...finding,
    fixReach: {
      ...(firstRelease ? { firstRelease } : {}),
      releases: names,
      branchesWithout: branches.toReversed(),
    },
  };
}
