import { asList } from '../config/schema.js';
import {
  type Change,
  committedChange,
  noBaseError,
  resolveRevision,
  uncommittedChange,
} from '../context/change.js';
import { pathsMeantBy } from '../context/context.js';
import type { HuntOptions } from '../context/options.js';
import { configAt } from '../context/read-config.js';
import { scriptChange } from '../context/script-change.js';
import { readFileAt } from '../git/history.js';
import type { Store } from '../git/store.js';
import type { HuntResult } from '../model/result.js';
import { pathClassifier } from '../transplant/classifier.js';

/** Hunts the uncommitted work if it changes tests, and the committed change if that names no commit. */
export async function huntLikeliestChange(
  store: Store,
  given: HuntOptions,
  huntChange: (change: Change) => Promise<HuntResult>,
): Promise<HuntResult> {
  if (given.script) return huntChange(await scriptChange(store, given.script, given));
  // Tests are taken from the fix, so a revision that shows the bug can only be its base.
  const options = { ...given, base: given.base ?? given.bad };
  const head = await resolveRevision(store, options.fix ?? 'HEAD');
  const uncommitted = await workingTreeChange(store, head, options);
  if (!uncommitted) {
    const committed = await committedChange(store, head, options);
    if (!committed) throw noBaseError(store);
    return huntChange(committed);
  }
  const fromWorkingTree = await huntChange(uncommitted);
  const isAnswered = fromWorkingTree.findings.some(
    ({ commits, complete }) => commits.length > 0 || !complete,
  );
  if (isAnswered || uncommitted.base !== head || options.tests?.length) return fromWorkingTree;
  // Unrelated work in progress must not hide a fix that is committed.
  const committed = await committedChange(store, head, options);
  const fromCommit = committed && (await huntChange(committed));
  return fromCommit?.findings.some(({ commits }) => commits.length > 0) ? fromCommit : fromWorkingTree;
}

async function workingTreeChange(
  store: Store,
  head: string,
  options: HuntOptions,
): Promise<Change | undefined> {
  const named = (options.tests ?? []).flatMap(({ file }) => pathsMeantBy(file, store, options));
  if (options.fix !== undefined) {
    // With a revision named, only a test that exists nowhere else is taken from the working tree.
    const committed = await Promise.all(named.map((path) => readFileAt(store, head, path)));
    const isAtHead = head === (await resolveRevision(store, 'HEAD').catch(() => undefined));
    if (named.length === 0 || !isAtHead || committed.some((text) => text !== undefined)) return undefined;
  }
  const globs = asList(
    options.config?.['test-files'] ??
      (await configAt(store, head, options.configFile).catch(() => undefined))?.['test-files'],
  );
  const { isTestSide, isProse } = pathClassifier(globs);
  return uncommittedChange(
    store,
    head,
    options,
    (path) => (named.length > 0 ? named.includes(path) : isTestSide(path)) && !isProse(path),
  );
}
