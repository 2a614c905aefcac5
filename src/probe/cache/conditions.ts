import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import manifest from '../../../package.json' with { type: 'json' };
import { unreadProse } from '../../context/relevance.js';
import type { CacheContext } from '../../context/stage-contexts.js';
import { listTree } from '../../git/history.js';
import { once } from '../../model/remember.js';
import { digestOf } from '../../process/disk-cache.js';
import { runProcess } from '../../process/run-process.js';
import type { TransplantedSuite } from '../transplant.js';

/** All that can change the outcome of a suite's probes, apart from the commit and the request. */
export interface Conditions {
  digest: string;
  fix: string;
  base: string;
  /** Equal for pushes that differ only in prose. */
  fixContent: string;
  /** From each path to its mode and content id. */
  filesAtFix: ReadonlyMap<string, string>;
}

const ASK_LIMIT_MS = 20_000;
// The version is the same for every commit of a fork, so the bundle that holds this module counts too.
const ownBuild = once(() => digestOf([manifest.version, readFileSync(new URL(import.meta.url), 'utf8')]));

export async function conditionsOf(context: CacheContext, suite: TransplantedSuite): Promise<Conditions> {
  const { store, change, config, fixup, project, workspace, machine } = context;
  const ask = async ([program = '', ...args]: string[]): Promise<string> => {
    // Like the search for toolchains, this is not cut short by the time limit.
    const { signal } = new AbortController();
    const { env } = workspace;
    return (await runProcess({ program, args, cwd: tmpdir(), env, signal, timeLimitMs: ASK_LIMIT_MS }))
      .stdout;
  };
  const [filesAtFix, filesAtBase, versions] = await Promise.all([
    listTree(store, change.fix),
    listTree(store, change.base),
    Promise.all((suite.versionCommands ?? []).map(ask)),
  ]);
  const isUnread = unreadProse(context, suite.files);
  const relevant = [...filesAtFix].filter(([path]) => !isUnread(path));
  const commands = [config.install, config.build, config['test-build'], config.test];
  const steering = [
    config.runner,
    config['runner-args'],
    config['working-directory'],
    config['production-files'],
  ];
  const used = new Set([...suite.files, ...suite.carried, ...suite.imported]);
  // A rebase brings in the tests of other changes.
  const isOtherTest = (path: string): boolean =>
    !used.has(path) && project.hasTestName(path) && context.ecosystem.isTestFile(path, project);
  const digest = digestOf([
    ownBuild(),
    machine,
    versions,
    // Each shard runs its own controls, so that the merged result marks the same runs as cached that a whole run would.
    context.shard,
    suite.conditions,
    [commands, config.report, config['report-path'], config['test-files'], workspace.stageLimitMs],
    // The script is told the fix's id, and may take any file from there.
    fixup && [fixup, fixup.text.includes('FIRSTFAIL_FIX') && change.fix],
    suite.files,
    suite.harnesses.filter(({ ownWay }) => !ownWay).map(({ toolbox }) => toolbox?.key),
    project.toolsDate,
    // The fix's production code never travels. Its tests, manifests and settings do, or decide what does.
    relevant.filter(([path]) => !project.isProductCode(path) && !isOtherTest(path)),
    project.changed.filter(project.isTestSide).map((path) => filesAtBase.get(path)),
    steering,
  ]);
  return { digest, fix: change.fix, base: change.base, fixContent: digestOf(relevant), filesAtFix };
}
