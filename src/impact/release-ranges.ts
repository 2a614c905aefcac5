import { groupBy } from '../model/collections.js';
import type { ReleaseRange } from '../model/impact.js';
import { byVersion } from '../model/text.js';
import { isPreRelease } from './release-names.js';

/** The affected tags of each major version as ranges. A release without the bug ends a range, so none holds one. */
export function releaseRanges(all: readonly string[], affected: readonly string[]): ReleaseRange[] {
  const hasBug = new Set(affected);
  const finals = all.filter((tag) => !isPreRelease(tag));
  const tags = finals.some((tag) => hasBug.has(tag)) ? finals : all;
  const lines = groupBy(tags.toSorted(byVersion), (tag) => /^.*?\d+(?=[._]\d|$)/.exec(tag)?.[0] ?? tag);
  const ranges: ReleaseRange[] = [];
  for (const [line, own] of lines) {
    for (const [index, tag] of own.entries()) {
      const open = hasBug.has(own[index - 1] ?? '') ? ranges.at(-1) : undefined;
      if (!hasBug.has(tag)) continue;
      if (open) Object.assign(open, { last: tag, count: open.count + 1 });
      else ranges.push({ line: `${line}.x`, first: tag, last: tag, count: 1 });
    }
  }
  return ranges;
}
