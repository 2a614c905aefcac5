import { formsWithFewerArguments, withOlderCalls } from '../../../follow/calls/forms.js';
import { formsOfCallers } from '../../../follow/calls/of-callers.js';
import { withTexts } from '../../../follow/code.js';
import { formsOfMoves, movesIn, withReexports } from '../../../follow/moves.js';
import type { Patch } from '../../../follow/patch.js';
import {
  formerLabelsIn,
  namesSwappedIn,
  renamesIn,
  type Swap,
  withFormerLabels,
  withFormerNames,
} from '../../../follow/renames.js';
import { namesIn } from '../../../follow/test-code.js';
import { once } from '../../../model/remember.js';
import { listSome } from '../../../model/text.js';
import type { SourceFile } from '../../../syntax/node.js';
import { shortId } from '../../../verdict/findings.js';
import { namesOfTest } from '../investigation.js';
import { callsAtFault, ifControlled, missingNames, type Proposer, quoted } from './obstacle.js';
import { rewriting } from './rewriting.js';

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
  const isRenamer = investigation.context.history.get(commit)?.parents.includes(parent);
  const why = isRenamer ? `, which renamed ${renames.length > 1 ? 'them' : 'it'}` : '';
  const note = `${wrote(renames, commit)}${why}.`;
  const words = renames.map(({ name }) => name);
  return { ...rewriting(obstacle, note, (file) => withFormerNames(file, renames), words), trust: 'certain' };
};

/** What was swapped may be the test's data, or live on elsewhere, so only the fix can tell that the test is still the same. */
function swappingBack<Kind extends Swap>(
  swapsIn: (patch: Patch, used: ReadonlySet<string>) => Kind[],
  rewrite: (file: SourceFile, swaps: readonly Kind[]) => string,
  { hasAddedCode }: { hasAddedCode: boolean },
): Proposer {
  return async (obstacle) => {
    const { investigation, step, overlay, parent, commit } = obstacle;
    const swaps = step ? swapsIn(step.patch, await namesOfTest(investigation, parent, overlay)) : [];
    if (swaps.length === 0) return undefined;
    const note = `${wrote(swaps, commit)}.`;
    const words = swaps.map(({ name }) => name);
    const adjustment = rewriting(obstacle, note, (file) => rewrite(file, swaps), words, hasAddedCode);
    return { ...adjustment, trust: 'if-cured' };
  };
}

export const formerLabels: Proposer = swappingBack(formerLabelsIn, withFormerLabels, { hasAddedCode: false });

export const swappedNames: Proposer = swappingBack(namesSwappedIn, withFormerNames, { hasAddedCode: true });

export const formerHomes: Proposer = async (obstacle) => {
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

export const olderCalls =
  (stillWorks: boolean): Proposer =>
  async (obstacle) => {
    const { investigation, step, overlay, parent, commit } = obstacle;
    if (!step) return undefined;
    const missing = new Set([...(await missingNames(obstacle)), ...callsAtFault(obstacle)]);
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
    return stillWorks ? ifControlled(proposal) : { ...proposal, trust: 'if-cured' };
  };

function wrote(swaps: readonly Swap[], commit: string): string {
  const pairs = listSome(swaps.map(({ name, former }) => `\`${former}\` for \`${name}\``));
  return `Wrote ${pairs} in commits before ${shortId(commit)}`;
}

function wordsOf(text: string): string[] {
  return text.match(/[A-Za-z_$][\w$]*/g) ?? [];
}
