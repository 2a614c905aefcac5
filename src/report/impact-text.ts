import { groupBy } from '../model/collections.js';
import type { Branch, FixReach, Impact } from '../model/impact.js';
import type { CommitInfo, Finding, Outcome } from '../model/result.js';
import { listSome } from '../model/text.js';
import { counted } from './survey-figures.js';

/** Turns a name from the repository into text that is safe in the report. */
type Quote = (name: string) => string;

const AT_TIP: Record<Outcome, string> = {
  fail: 'the test fails there',
  pass: 'the test passes there, so it needs none',
  'fail-differently': 'the test fails there in another way',
  untestable: 'the test cannot run there',
};

/** In the form that the Linux kernel uses. Only a confirmed culprit gets one. */
export function fixesTrailers(
  { verdict, commits, complete }: Finding,
  infoOf: (commit: string) => CommitInfo | undefined,
): string[] {
  if (verdict !== 'culprit' || !complete) return [];
  return commits.map((commit) => `Fixes: ${commit.slice(0, 12)} ("${infoOf(commit)?.subject ?? ''}")`);
}

export function lifeSentence(
  { atLeast, days, releases, firstRelease }: Impact,
  isFixed: boolean,
  quote: Quote,
): string {
  const length = days > 0 ? `${atLeast ? 'at least ' : ''}${counted(days, 'day')}` : 'less than a day';
  const life =
    atLeast && days === 0
      ? 'Its age is not known'
      : `It ${isFixed ? 'lived' : 'has been there'} for ${length}`;
  if (firstRelease === undefined)
    return `${life}, and no release tag ${atLeast ? 'is known to have' : 'has'} it.`;
  const first = quote(firstRelease);
  if (releases.length === 1) return `${life}, and is in the release ${first}${atLeast ? ' at least' : ''}.`;
  const amount = `${atLeast ? 'at least ' : ''}${counted(releases.length, 'release')}`;
  return `${life}, and is in ${amount}, from ${first}${atLeast ? ' or earlier' : ''}.`;
}

/** One line for each release line, such as "v2.x: v2.1.0 to v2.3.1". A stored result may have only the list. */
export function releaseLines({ ranges = [] }: Impact, quote: Quote): string[] {
  return [...groupBy(ranges, ({ line }) => line)].map(([line, own]) => {
    const parts = own.map(({ first, last, count }) =>
      count > 1 ? `${quote(first)} to ${quote(last)}` : quote(first),
    );
    return `${quote(line)}: ${parts.join(', and ')}`;
  });
}

export function hunksTitle(isFixed: boolean): string {
  return isFixed ? 'Its changes that are most like the fix' : 'Its changes to the code under test';
}

export function fixReachSentences({ firstRelease, branchesWithout }: FixReach, quote: Quote): string[] {
  const branches = listSome(
    branchesWithout.map(({ name }) => quote(name)),
    10,
  );
  return [
    firstRelease
      ? `The first release with the fix is ${quote(firstRelease)}.`
      : 'No release has the fix yet.',
    ...(branches ? [`Release branches that lack it: ${branches}.`] : []),
  ];
}

export function needsBackport({ outcome }: Branch): boolean {
  return outcome !== 'pass';
}

export function branchState({ outcome }: Branch): string {
  return outcome ? AT_TIP[outcome] : 'by its history, not run';
}
