import type { ImpactContext } from '../context/stage-contexts.js';
import { type CopiesAndReverts, findCopiesAndReverts } from '../git/copies.js';
import { changedFiles } from '../git/diff.js';
import { type History, readHistory } from '../git/history.js';
import { type Ref, type Refs, readRefs } from '../git/refs.js';
import { once } from '../model/remember.js';
import type { CommitInfo } from '../model/result.js';
import { buildGraph, type CommitGraph, type Node } from '../search/graph.js';
import { bugSpread } from './bug-spread.js';
import { isReleaseBranch, releaseTags } from './release-names.js';

export interface Origin {
  /** The commits that brought the bug in, or the oldest where it was seen. */
  commits: readonly string[];
  /** Whether they are the cause, so that a copy of one has the bug too. */
  isCause: boolean;
  /** Where the test was seen to fail, and whether the change then cures it. */
  start: string;
  isFixed: boolean;
}

interface RefGraph extends Refs {
  history: History;
  graph: CommitGraph;
}

const NOTHING: CopiesAndReverts = { copies: [], reverts: [] };
const ABOVE_ALL = 'all refs';

/** The repository's release tags and branches, read once for all findings of a hunt. */
export class Releases {
  /** The affected branches' newest commits, most of which lie outside the fix's history. */
  readonly branchTips = new Map<string, CommitInfo>();
  private readonly refGraph = once(() => this.readRefGraph());
  private readonly copiesOfFix = once((refs: Refs) => this.findCopiesOfFix(tipsOf(refs)));

  constructor(private readonly context: ImpactContext) {}

  /** Reads now what an answer will need. It never rejects: a failure shows when the answer is asked for. */
  async readAhead(): Promise<void> {
    await Promise.allSettled([this.refGraph().then((refGraph) => refGraph && this.copiesOfFix(refGraph))]);
  }

  /** The tags and branches that have the bug and not the fix. */
  async affectedBy({ commits, isCause, start, isFixed }: Origin): Promise<Refs> {
    const refGraph = await this.refGraph();
    if (!refGraph) return { tags: [], branches: [] };
    const { graph, tags, branches } = refGraph;
    const tips = tipsOf(refGraph);
    const [fixes, ...bugs] = await Promise.all([
      isFixed ? this.copiesOfFix(refGraph) : NOTHING,
      ...(isCause ? commits : []).map((commit) => this.findCopiesOf(commit, tips)),
    ]);
    const nodesOf = (ids: readonly string[]): Node[] => nodesIn(graph, ids);
    const hasBug = bugSpread(graph, {
      brings: nodesOf([start, ...commits, ...bugs.flatMap(({ copies }) => copies)]),
      cures: nodesOf(
        [...fixes.copies, ...bugs.flatMap(({ reverts }) => reverts)].filter((id) => id !== start),
      ),
      restores: nodesOf(fixes.reverts),
    });
    const isAffected = ({ commit }: Ref): boolean => nodesOf([commit]).some(hasBug);
    return {
      tags: tags.filter(isAffected),
      branches: this.withTipsKept(branches.filter(isAffected), refGraph),
    };
  }

  /** The tags that have one of these commits or a copy of it, and the branches that have none. */
  async reachOf(commits: readonly string[]): Promise<Refs> {
    const refGraph = await this.refGraph();
    if (!refGraph) return { tags: [], branches: [] };
    const { graph, tags, branches } = refGraph;
    const found = await Promise.all(commits.map((commit) => this.findCopiesOf(commit, tipsOf(refGraph))));
    const reaches = bugSpread(graph, {
      brings: nodesIn(graph, [...commits, ...found.flatMap(({ copies }) => copies)]),
      cures: nodesIn(
        graph,
        found.flatMap(({ reverts }) => reverts),
      ),
      restores: [],
    });
    const hasIt = ({ commit }: Ref): boolean => nodesIn(graph, [commit]).some(reaches);
    const without = branches.filter((branch) => !hasIt(branch));
    return { tags: tags.filter(hasIt), branches: this.withTipsKept(without, refGraph) };
  }

  async allTags(): Promise<string[]> {
    return (await this.refGraph())?.tags.map(({ name }) => name) ?? [];
  }

  private withTipsKept(branches: Ref[], { history }: RefGraph): Ref[] {
    for (const { commit } of branches) {
      const info = history.get(commit);
      if (info) this.branchTips.set(commit, info);
    }
    return branches;
  }

  private async readRefGraph(): Promise<RefGraph | undefined> {
    const { store, workspace, change, fixedFiles, notes } = this.context;
    const refs = await readRefs(store, isReleaseBranch, workspace.signal);
    if (typeof refs === 'string') {
      notes.push(refs);
      return undefined;
    }
    const tags = releaseTags(refs.tags, fixedFiles);
    const tips = [...new Set(tipsOf({ tags, branches: refs.branches }))];
    if (tips.length === 0) return undefined;
    const history = await readHistory(store, [...tips, `^${change.fix}`]);
    const parentsOf = (id: string): readonly string[] =>
      id === ABOVE_ALL
        ? [change.fix, ...tips]
        : ((history.get(id) ?? this.context.history.get(id))?.parents ?? []);
    return { tags, branches: refs.branches, history, graph: buildGraph(ABOVE_ALL, parentsOf) };
  }

  private async findCopiesOf(commit: string, tips: readonly string[]): Promise<CopiesAndReverts> {
    const { store, history, project } = this.context;
    const [base] = history.get(commit)?.parents ?? [];
    if (base === undefined) return NOTHING;
    const span = { base, fix: commit };
    const paths = (await changedFiles(store, span)).map(({ path }) => path).filter(project.isProduction);
    return findCopiesAndReverts(store, { span, commit, paths, tips });
  }

  /** A change of several commits cures the bug once its last edit of the fixed files is in. */
  private async findCopiesOfFix(tips: readonly string[]): Promise<CopiesAndReverts> {
    const { store, change, fixedFiles: paths } = this.context;
    const range = [change.fix, `^${change.base}`];
    const last = await store.git(['rev-list', '-1', '--no-merges', ...range, '--', ...paths.slice(0, 200)]);
    const commit = last.trim() || change.fix;
    const { copies, reverts } = await findCopiesAndReverts(store, { span: change, commit, paths, tips });
    return { copies: [change.fix, ...copies], reverts };
  }
}

function tipsOf({ tags, branches }: Refs): string[] {
  return [...tags, ...branches].map(({ commit }) => commit);
}

function nodesIn(graph: CommitGraph, commits: readonly string[]): Node[] {
  return commits.flatMap((commit) => graph.nodeOf.get(commit) ?? []);
}
