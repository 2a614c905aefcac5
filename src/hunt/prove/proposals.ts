import { hasGrammar, parseSource } from '../../ecosystems/table.js';
import { formsOfCallers, formsWithFewerArguments, withOlderCalls } from '../../follow/call-forms.js';
import { withTexts } from '../../follow/code.js';
import { exposuresIn } from '../../follow/exposure.js';
import { formsOfMoves, movesIn, withReexports } from '../../follow/moves.js';
import type { Step } from '../../follow/new-code.js';
import { portOf } from '../../follow/port.js';
import { assertionsOf, statementsUsing, withoutOptions, withoutStatements } from '../../follow/reduce.js';
import {
  formerLabelsIn,
  namesSwappedIn,
  renamesIn,
  withFormerLabels,
  withFormerNames,
} from '../../follow/renames.js';
import { isInside, namesIn, type TestCode } from '../../follow/test-code.js';
import { additionsFor, portAdditions } from '../../follow/younger-api.js';
import { once } from '../../model/once.js';
import type { Overlay, Texts } from '../../model/overlay.js';
import { listSome, mentions } from '../../model/text.js';
import type { SourceFile, SyntaxNode } from '../../syntax/node.js';
import { shortId } from '../../verdict/findings.js';
import type { Adjustment } from '../bisect/adjustment.js';
import { namesBroughtBy } from './api-changes.js';
import { repairedUnitsAt } from './check-new-code.js';
import { type Investigation, namesAbsentAt, namesOfTest } from './investigation.js';

/** A commit that shows the bug, and what stops the test at its parent. */
export interface Obstacle {
  investigation: Investigation;
  parent: string;
  commit: string;
  step: Step | undefined;
  appliesTo: Adjustment['appliesTo'];
  /** What the parent was last run with, the test as it stands in that, and how it ended. */
  overlay: Overlay;
  own: TestCode;
  message: string;
  /** Set when the test ran there and failed at this line, and not for want of a name. */
  failedAt: number | undefined;
}

export interface Proposal extends Adjustment {
  /** `certain`: it changes only spelling. `if-cured`: it counts only where the bug shows and the fix cures it. */
  trust: 'certain' | 'if-controlled' | 'if-cured' | 'if-bug-shows';
}

/** Reads a way past the obstacle from the commit that made it. */
export type Proposer = (obstacle: Obstacle) => Promise<Proposal | undefined>;

export const formerNames: Proposer = async (obstacle) => {
  const { investigation, step, overlay, own, parent, commit } = obstacle;
  const used = new Set([
    ...namesIn(own.file.root),
    ...(await namesOfTest(investigation, parent, overlay)),
    ...wordsOf(obstacle.message),
  ]);
  const tests = once(async () => (await investigation.code.patchOfTests(parent, commit)).edits);
  const renames = step ? await renamesIn(step, used, tests) : [];
  if (renames.length === 0) return undefined;
  const note = `${wrote(renames, commit)}, which renamed ${renames.length > 1 ? 'them' : 'it'}.`;
  const words = renames.map(({ name }) => name);
  return { ...rewriting(obstacle, note, (file) => withFormerNames(file, renames), words), trust: 'certain' };
};

/** A string may be the test's data just as well as a name, so only the fix can tell that the test is still the same. */
const formerLabels: Proposer = async (obstacle) => {
  const { investigation, step, overlay, parent, commit } = obstacle;
  const formerOf = step && formerLabelsIn(step.patch, await namesOfTest(investigation, parent, overlay));
  if (!formerOf?.size) return undefined;
  const note = `${wrote(
    [...formerOf].map(([name, former]) => ({ name, former })),
    commit,
  )}.`;
  const rewrite = (file: SourceFile): string => withFormerLabels(file, formerOf);
  return { ...rewriting(obstacle, note, rewrite, [...formerOf.keys()], false), trust: 'if-cured' };
};

/** The old name lives on elsewhere, so this may be no rename, and again only the fix can tell. */
const swappedNames: Proposer = async (obstacle) => {
  const { investigation, step, overlay, parent, commit } = obstacle;
  const swaps = step ? namesSwappedIn(step.patch, await namesOfTest(investigation, parent, overlay)) : [];
  if (swaps.length === 0) return undefined;
  const words = swaps.map(({ name }) => name);
  const rewrite = (file: SourceFile): string => withFormerNames(file, swaps);
  return { ...rewriting(obstacle, `${wrote(swaps, commit)}.`, rewrite, words), trust: 'if-cured' };
};

const formerHomes: Proposer = async (obstacle) => {
  const { investigation, step, overlay, parent, commit } = obstacle;
  const moves = step ? movesIn(step.patch, await namesOfTest(investigation, parent, overlay)) : [];
  if (moves.length === 0) return undefined;
  const names = moves.flatMap(({ unit, former }) => [unit.name, former.name]);
  const note = `Reached ${quoted([...new Set(moves.map(({ former }) => former.name))])} where it was before ${shortId(commit)} moved it.`;
  const calls = rewriting(obstacle, note, (file) => withOlderCalls(file, formsOfMoves(moves)), names);
  return {
    ...calls,
    trust: 'certain',
    async layerFor(older, below) {
      const { tests = {}, sources } = await calls.layerFor(older, below);
      const code = withTexts(investigation.code.at(older), { ...below.sources, ...sources });
      return { tests, sources: { ...sources, ...(await withReexports(code, moves)) } };
    },
  };
};

const olderCalls =
  (stillWorks: boolean): Proposer =>
  async (obstacle) => {
    const { investigation, step, overlay, parent, commit } = obstacle;
    if (!step) return undefined;
    const missing = await missingNames(obstacle);
    const tests = missing.size > 0 ? (await investigation.code.patchOfTests(parent, commit)).edits : [];
    const isGone = (name: string): boolean =>
      !step.patch.after.some((unit) => unit.name === name) &&
      step.patch.before.some((unit) => unit.name === name);
    const used = new Set([...(await namesOfTest(investigation, parent, overlay)), ...missing]);
    const all = [
      ...formsWithFewerArguments(step.patch, used),
      ...formsOfCallers([...tests, ...step.patch.edits], missing, isGone),
    ];
    // An older form may be declared and yet be out of a test's reach.
    const forms = stillWorks ? all.filter((form) => form.stillWorks) : all;
    if (forms.length === 0) return undefined;
    const names = [...new Set(forms.map(({ name }) => name))];
    const note = `Called ${quoted(names)} as the project did before ${shortId(commit)}.`;
    const proposal = rewriting(obstacle, note, (file) => withOlderCalls(file, forms), names);
    return stillWorks
      ? { ...proposal, needsControls: true, trust: 'if-controlled' }
      : { ...proposal, trust: 'if-cured' };
  };

const withoutNewOptions: Proposer = async (obstacle) => {
  const missing = await missingNames(obstacle);
  const note = `Left out the calls of ${quoted([...missing])} in commits before ${shortId(obstacle.commit)}.`;
  return {
    ...rewriting(obstacle, note, (file) => withoutOptions(file, missing)),
    needsControls: true,
    trust: 'if-controlled',
  };
};

const withoutNewNames =
  (keepsFailing: boolean): Proposer =>
  async (obstacle) => {
    const { own, investigation } = obstacle;
    const missing = await missingNames(obstacle);
    const statements = statementsUsing(own, missing);
    const isDropped = (node: SyntaxNode): boolean => statements.some((one) => isInside(node, one));
    const dropsFailing = own.failing.slice(0, 1).some(isDropped);
    if (
      dropsFailing === keepsFailing ||
      (dropsFailing && assertionsOf(own, investigation.test.name).every(isDropped))
    )
      return undefined;
    return reducing(obstacle, statements, `the statements that need ${quoted([...missing])}`);
  };

const withoutEarlierChecks: Proposer = async (obstacle) => {
  const { own, investigation, failedAt = Number.POSITIVE_INFINITY } = obstacle;
  const [failing] = own.failing;
  if (!failing || failedAt >= failing.line) return undefined;
  const earlier = assertionsOf(own, investigation.test.name).filter(({ end }) => end <= failing.start);
  return reducing(obstacle, earlier, 'the assertions before the one that shows the bug');
};

const withoutFailingCheck: Proposer = async (obstacle) => {
  const { own, investigation, failedAt } = obstacle;
  const assertions = assertionsOf(own, investigation.test.name);
  const index = assertions.findIndex(
    ({ line, endLine }) => failedAt && line <= failedAt && failedAt <= endLine,
  );
  if (index < 0 || index === assertions.length - 1) return undefined;
  return reducing(obstacle, assertions.slice(index, index + 1), `the assertion at line ${failedAt}`);
};

/** New wrappers and helpers are given to older commits, so that the test reaches the older code that they call. */
const withYoungerApi: Proposer = async (obstacle) => {
  const { investigation, step, commit, appliesTo } = obstacle;
  const missing = await missingNames(obstacle);
  const edits = step ? additionsFor(step.patch, missing) : [];
  const repaired = await repairedUnitsAt(investigation, commit);
  if (!step || edits.length === 0 || repaired.length === 0) return undefined;
  return {
    note: `Added ${quoted([...missing])} from ${shortId(commit)} to older commits, without any of the repaired code.`,
    appliesTo,
    trust: 'if-bug-shows',
    async layerFor(older, { sources }) {
      const port = await portAdditions(
        step.patch,
        edits,
        withTexts(investigation.code.at(older), sources),
        repaired,
      );
      return {
        sources: port?.texts ?? {},
        footprint: `[${port?.inserted.filter(({ kind }) => kind !== 'import').map(({ name }) => name)}]`,
      };
    },
  };
};

const withExposures: Proposer = async ({ investigation, step, commit, appliesTo, message }) => {
  const edits = step ? exposuresIn(step.patch, message) : [];
  if (!step || edits.length === 0) return undefined;
  return {
    note: `Made visible to the test what ${shortId(commit)} exported, in the commits before it.`,
    appliesTo,
    trust: 'if-bug-shows',
    async layerFor(older, { sources }) {
      const code = withTexts(investigation.code.at(older), sources);
      return { sources: (await portOf(step.patch, code, { edits, onlyAdds: true })).texts };
    },
  };
};

/** These undo what a commit did to the names and parameters that a test uses. */
export const RESPELLINGS: readonly Proposer[] = [
  formerNames,
  formerHomes,
  formerLabels,
  swappedNames,
  olderCalls(false),
];

/** Those that change least come first. */
export const PROPOSERS: readonly Proposer[] = [
  formerNames,
  formerHomes,
  formerLabels,
  swappedNames,
  withExposures,
  olderCalls(true),
  withoutNewOptions,
  withoutNewNames(true),
  withYoungerApi,
  olderCalls(false),
  withoutNewNames(false),
  withoutEarlierChecks,
];

/** It gives up the assertion that shows the bug, so it comes after everything else. */
export const LAST_PROPOSER: Proposer = withoutFailingCheck;

/** The names that the test uses and the commit brought. If the error names some of them, only those. */
async function missingNames({
  investigation,
  step,
  parent,
  overlay,
  own,
  message,
}: Obstacle): Promise<Set<string>> {
  if (!step) return new Set();
  const used = await namesOfTest(investigation, parent, overlay);
  const declared = step.patch.after
    .filter((unit) => unit.name !== '' && step.patch.formerOf.get(unit)?.name !== unit.name)
    .map(({ name }) => name);
  const named = declared.filter((name) => mentions(message, name));
  // An error also names the class that lacks something, and that may have gained a constructor.
  const wholly = named.filter(
    (name) => !step.patch.before.some((unit) => unit.name === name && unit.kind === 'container'),
  );
  if (named.length > 0) return new Set(wholly.length > 0 ? wholly : named);
  const absent = await namesAbsentAt(investigation, parent, overlay, namesBroughtBy(step, used, own));
  return new Set([...absent, ...declared.filter((name) => used.has(name))]);
}

function reducing(obstacle: Obstacle, statements: readonly SyntaxNode[], what: string): Proposal {
  const note = `Left out ${what} in commits before ${shortId(obstacle.commit)}.`;
  return {
    ...rewriting(obstacle, note, withoutStatements(obstacle.own.file, statements)),
    needsControls: true,
    trust: 'if-controlled',
  };
}

/** Rewrites the test's file, and any other carried or added code that holds one of `words`. */
function rewriting(
  { investigation: { context, session, test }, appliesTo }: Obstacle,
  note: string,
  rewrite: (file: SourceFile) => string,
  words: readonly string[] = [],
  hasAddedCode = words.length > 0,
): Adjustment {
  const helpers = words.length > 0 ? session.suite.probers.suite.carried.filter(hasGrammar) : [];
  const rewritten = async (texts: Texts): Promise<Texts> => {
    const changed: Record<string, string> = {};
    for (const [path, text] of Object.entries(texts)) {
      const mayChange = hasGrammar(path) && (words.length === 0 || words.some((word) => text.includes(word)));
      const result = mayChange ? rewrite(await parseSource(path, text)) : text;
      if (result !== text) changed[path] = result;
    }
    return changed;
  };
  return {
    note,
    appliesTo,
    async layerFor(_commit, below) {
      const paths = [...new Set([test.file, ...helpers])];
      const tests = Object.fromEntries(
        paths.map((path) => [path, below.tests[path] ?? context.project.fix.read(path) ?? '']),
      );
      return {
        tests: await rewritten(tests),
        sources: await rewritten(hasAddedCode ? below.sources : {}),
      };
    },
  };
}

function wrote(swaps: readonly { name: string; former: string }[], commit: string): string {
  const pairs = listSome(swaps.map(({ name, former }) => `\`${former}\` for \`${name}\``));
  return `Wrote ${pairs} in commits before ${shortId(commit)}`;
}

function wordsOf(text: string): string[] {
  return text.match(/[A-Za-z_$][\w$]*/g) ?? [];
}

function quoted(names: readonly string[]): string {
  return listSome(names.map((name) => `\`${name}\``));
}
