import type { CommitInfo } from '../model/result.js';

export interface Ancestor {
  commit: string;
  /** Its place when all ancestors are ordered by date, newest first, the fix being 0. */
  position: number;
  /** Days before the fix. A clock that ran ahead counts as 0. */
  days: number;
}

const DAY_MS = 86_400_000;

/** The ancestors of `fix` that `commitInfo` knows, newest first. */
export function ancestorsByDate(fix: string, commitInfo: Record<string, CommitInfo>): Ancestor[] {
  const timeOf = (commit: string): number => Date.parse(commitInfo[commit]?.date ?? '') || 0;
  // A rebase gives many commits one date; the stable sort then keeps children before parents.
  return childrenFirst(fix, commitInfo)
    .slice(1)
    .map((commit) => ({ commit, time: timeOf(commit) }))
    .sort((a, b) => b.time - a.time)
    .map(({ commit, time }, index) => ({
      commit,
      position: index + 1,
      days: Math.max(0, (timeOf(fix) - time) / DAY_MS),
    }));
}

function childrenFirst(fix: string, commitInfo: Record<string, CommitInfo>): string[] {
  const parentsOf = (commit: string): string[] =>
    (commitInfo[commit]?.parents ?? []).filter((parent) => parent in commitInfo);
  const waitingChildren = new Map<string, number>([[fix, 0]]);
  for (const commit of waitingChildren.keys()) {
    for (const parent of parentsOf(commit)) {
      waitingChildren.set(parent, (waitingChildren.get(parent) ?? 0) + 1);
    }
  }
  const order = [fix];
  for (const commit of order) {
    for (const parent of parentsOf(commit)) {
      const waiting = (waitingChildren.get(parent) ?? 0) - 1;
      waitingChildren.set(parent, waiting);
      if (waiting === 0 && parent !== fix) order.push(parent);
    }
  }
  return order;
}
