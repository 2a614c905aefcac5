import type { HuntContext } from '../context/context.js';
import { releaseNeededBy } from '../context/needed-toolchains.js';
import { languageOf } from '../ecosystems/table.js';
import { readFileAt } from '../git/history.js';
import type { Finding, HuntResult } from '../model/result.js';
import type { ToolchainSource } from '../model/toolchain.js';
import { downloadToolchain } from '../process/toolchain-downloads.js';
import { isSameTest, isStronger } from '../verdict/findings.js';

type InContext = <Result>(work: (context: HuntContext) => Promise<Result>) => Promise<Result>;

interface Missing {
  source: ToolchainSource;
  release: number;
}

// Another toolchain would be refused just the same.
const FAILED_DOWNLOAD = /\b40[34] (?:Forbidden|Not Found)|\bE40[34]\b|ENOTFOUND|UnknownHostException/;

/** Called when a test file does not load at the fix, before slower ways to load it are tried. It may end the hunt. */
export type WhenFixDoesNotLoad = (file: string) => Promise<void>;

type HuntChange = (context: HuntContext, whenFixDoesNotLoad?: WhenFixDoesNotLoad) => Promise<HuntResult>;

/** Ends a hunt that is better begun anew. Its message is the name of the toolchain. */
class ToolchainArrived extends Error {}

/** Hunts, and hunts again after downloading a toolchain that the fix or an old commit turns out to need. */
export async function withMissingToolchains(
  inContext: InContext,
  huntChange: HuntChange,
): Promise<HuntResult> {
  try {
    return await huntAndDownload(inContext, (context) => huntChange(context, restarterOf(context)));
  } catch (error) {
    if (!(error instanceof ToolchainArrived)) throw error;
    const result = await huntAndDownload(inContext, huntChange);
    return { ...result, notes: [noteOf([error.message]), ...result.notes] };
  }
}

function restarterOf(context: HuntContext): WhenFixDoesNotLoad {
  const asked = new Set<ToolchainSource>();
  return async (file) => {
    const source = languageOf(file)?.toolchain;
    if (!source || asked.has(source) || !choosesToolchains(context)) return;
    asked.add(source);
    const release = releaseNeededBy(context.project.fix, source);
    if (release === 0 || (await installedReleases(context, source)).some((one) => one >= release)) return;
    if (await download(context, { source, release })) throw new ToolchainArrived(source.nameOf(release));
  };
}

async function huntAndDownload(inContext: InContext, huntChange: HuntChange): Promise<HuntResult> {
  const [first, downloaded] = await inContext(async (context) => {
    const result = await huntChange(context);
    return [result, await downloadMissing(context, result)] as const;
  });
  if (downloaded.length === 0) return first;
  const second = await inContext(huntChange);
  const [before, after] = [first.findings[0], second.findings[0]];
  const keepsSecond =
    before && after && (after.complete ? !isStronger(before, after) : isStronger(after, before));
  const result = keepsSecond ? second : first;
  return {
    ...result,
    probes: [...first.probes, ...second.probes],
    commitInfo: { ...first.commitInfo, ...second.commitInfo },
    notes: [...result.notes, noteOf(downloaded)],
    seconds: second.seconds,
  };
}

function noteOf(downloaded: readonly string[]): string {
  return `Downloaded ${downloaded.join(' and ')}, and hunted again.`;
}

/** A configured test command chooses its own. */
function choosesToolchains({ config, change }: HuntContext): boolean {
  return config.test === undefined || change.script !== undefined;
}

async function installedReleases({ project }: HuntContext, source: ToolchainSource): Promise<number[]> {
  return (await project.toolchains(source.finder)).map(source.releaseOf);
}

async function download(
  { config, workspace, toolchainStore, emit }: HuntContext,
  { source, release }: Missing,
): Promise<boolean> {
  if (config['download-toolchains'] === false) return false;
  emit({ type: 'phase', text: `Downloading ${source.nameOf(release)}` });
  const shell = { env: workspace.env, signal: workspace.signal, timeLimitMs: workspace.stageLimitMs };
  // Whatever goes wrong here, the hunt does without.
  return downloadToolchain(source, release, toolchainStore, shell).catch(() => false);
}

/** Resolves with the names of what it got. For the rest, it adds a note to `result`. */
async function downloadMissing(context: HuntContext, result: HuntResult): Promise<string[]> {
  if (!choosesToolchains(context)) return [];
  const missing = new Map<string, Missing>();
  for (const finding of result.findings.filter(({ complete }) => complete)) {
    const one = await missingFor(context, result, finding);
    if (one) missing.set(one.source.nameOf(one.release), one);
  }
  const downloaded: string[] = [];
  for (const [name, one] of missing) {
    if (await download(context, one)) downloaded.push(name);
    else {
      const isAllowed = context.config['download-toolchains'] !== false;
      const why = isAllowed ? 'It could not be downloaded' : '`download-toolchains` is off';
      result.notes.push(`${name} may let the test run in more commits. ${why}, so install it yourself.`);
    }
  }
  return downloaded;
}

async function missingFor(
  context: HuntContext,
  result: HuntResult,
  finding: Finding,
): Promise<Missing | undefined> {
  const { store, history, project, change } = context;
  const source = languageOf(finding.tests[0]?.file ?? '')?.toolchain;
  const isAtFix = finding.verdict === 'unusable' && finding.evidence.length === 0;
  const commit = isAtFix ? change.fix : brokenCommitOf(result, finding);
  if (!source || !commit) return undefined;
  const stages = result.probes.flatMap((probe) => (probe.commit === commit ? [probe.stage] : []));
  if (source.helpsOnlyAt && !stages.includes(source.helpsOnlyAt)) return undefined;
  const text = (await Promise.all(source.files.map((path) => readFileAt(store, commit, path)))).join('\n');
  const installed = await installedReleases(context, source);
  const required = isAtFix ? releaseNeededBy(project.fix, source) : source.required(text);
  if (required && !installed.some((release) => release >= required)) return { source, release: required };
  const release = source.ofItsDay(text, history.get(commit)?.date ?? '');
  const isNear = installed.some((other) => other <= release + source.tolerance);
  const isRefused = isAtFix && FAILED_DOWNLOAD.test(finding.reason ?? '');
  return isNear || isRefused || !Number.isFinite(release) ? undefined : { source, release };
}

/** A commit where the search stopped because the code did not install, build or load, and not for lack of an API. */
function brokenCommitOf(
  { probes, transplantability, label }: HuntResult,
  { evidence, tests }: Finding,
): string | undefined {
  // A replay takes too long to make twice, and a label check is not a search.
  if (transplantability || label) return undefined;
  const isBroken = (commit: string): boolean => {
    const runs = probes
      .filter((probe) => probe.commit === commit && probe.purpose === 'search')
      .flatMap((probe) => probe.tests);
    const last = runs.findLast((run) => tests.some((test) => isSameTest(test, run)));
    return (
      last?.outcome === 'untestable' &&
      !last.lacksApi &&
      last.stage !== 'checkout' &&
      last.stage !== 'fixup' &&
      !FAILED_DOWNLOAD.test(last.message ?? '')
    );
  };
  return evidence.find(({ role, commit }) => role === 'obstacle' && isBroken(commit))?.commit;
}
