const VERSION = /\d+[._]\d+|(?:^|[/@_-])[vr]\d+$/i;
const PRE_RELEASE = /\d[._-]?(?:alpha|beta|rc|cr|pre|pr|dev|next|canary|nightly|snapshot|[abm]\d)/i;
const PACKAGE_TAG = /^(?:@[^/]+\/)?(?:.*\/)?([^/@]+)[@/]v?\d+\.\d/;
const RELEASE_WORD = /(?:^|[/_-])(?:releases?|rel|stable|maint|maintenance|support|lts)(?:$|[/_-]v?\d)/i;
const VERSION_LINE = /^(?:[a-z]+[/_-])?v?\d+(?:[._](?:\d+|x))+$|^v\d+$/i;
const WORK_IN_PROGRESS =
  /^(?:backport|bug|bugfix|bump|chore|dependabot|feat|feature|fix|issue|pr|prepare|renovate)[/_-]/i;

/** The tags that name a release of the fixed files. A monorepo also tags its other packages. */
export function releaseTags<Tag extends { name: string }>(
  tags: readonly Tag[],
  fixedFiles: readonly string[],
): Tag[] {
  const versions = tags.filter(({ name }) => VERSION.test(name));
  const packageOf = ({ name }: Tag): string | undefined =>
    RELEASE_WORD.test(name) ? undefined : PACKAGE_TAG.exec(name)?.[1];
  const folders = new Set(fixedFiles.flatMap((path) => path.split('/')));
  const isOwn = (tag: Tag): boolean => folders.has(packageOf(tag) ?? '');
  return versions.some(isOwn) ? versions.filter((tag) => isOwn(tag) || !packageOf(tag)) : versions;
}

export function isPreRelease(tag: string): boolean {
  return PRE_RELEASE.test(tag);
}

export function isReleaseBranch(name: string): boolean {
  return !WORK_IN_PROGRESS.test(name) && (RELEASE_WORD.test(name) || VERSION_LINE.test(name));
}

/** The number that GitHub puts in the subject of a merge or a squashed commit. */
export function pullRequestIn(subject: string): number | undefined {
  const [, merged, squashed] =
    /^Merge pull request #([1-9]\d{0,8})\b|\(#([1-9]\d{0,8})\)$/.exec(subject) ?? [];
  return merged || squashed ? Number(merged ?? squashed) : undefined;
}
