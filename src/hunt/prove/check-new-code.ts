import { counterpartIn } from '../../follow/counterpart.js';
import { type Age, ageOf, type Step } from '../../follow/new-code.js';
import type { Edit, Patch } from '../../follow/patch.js';
import { closes, subjectOf } from '../../follow/repaired.js';
import { originOfLines } from '../../git/history.js';
import type { Check } from '../../model/result.js';
import type { Unit } from '../../syntax/units.js';
import { signatureIn } from '../../verdict/judge.js';
import { isSpecific, type Signature } from '../../verdict/signature.js';
import type { Investigation } from './investigation.js';
import { repairsNewOption } from './new-option.js';
import { fixCheckOf, type Trial } from './ported-fix.js';

export interface Birth {
  isProved: boolean;
  checks: Check[];
}

/** Whether a commit that shows the bug wrote the repaired code, and the fix cures it there. */
export async function checkNewCode(investigation: Investigation, commit: string): Promise<Birth> {
  const { context, code, fix } = investigation;
  const unproved = (result: Check['result'], detail: string): Birth => ({
    isProved: false,
    checks: [{ name: 'new-code', result, detail }],
  });
  const repaired = await fix.repaired();
  const parents = context.history.get(commit)?.parents ?? [];
  const steps = await Promise.all(parents.map((parent) => code.step(parent, commit)));
  if (!repaired || !steps.every((step) => step !== undefined))
    return unproved('not-made', 'The fix or this commit changes too much to be followed.');
  const ages = new Map<Edit, Age>();
  const [[parent, another], [step]] = [parents, steps];
  for (const edit of repaired.repairs) {
    const age = await ageIn(steps, edit, repaired.patch);
    const isOfOption =
      age.kind === 'older' &&
      parent &&
      step &&
      !another &&
      (await repairsNewOption(investigation, edit, repaired.patch, { parent, commit, step }));
    ages.set(edit, isOfOption ? { kind: 'new' } : age);
  }
  const [fresh = [], older = []] = (['new', 'older'] as const).map((age) =>
    repaired.repairs.filter((edit) => ages.get(edit)?.kind === age),
  );
  const where = whereBefore(older.flatMap((edit) => ages.get(edit) ?? []));
  if (fresh.length === 0) {
    return older.length > 0
      ? unproved('failed', `The repaired code is older than this commit${where}.`)
      : unproved('not-made', 'The repaired code could not be followed back to this commit.');
  }
  const isAside = (edit: Edit): boolean =>
    older.includes(edit) || (edit.kind === 'text' && edit.before !== undefined && !fresh.includes(edit));
  let trial = await tryHarder(
    investigation,
    commit,
    repaired.patch.edits.filter((edit) => !isAside(edit)),
  );
  if (older.length > 0) {
    const others = repaired.patch.edits.filter(
      (edit) => !fresh.some((one) => one === edit || closes(edit, one)),
    );
    const { result } = await fix.tryAt(commit, { edits: others });
    // Mere additions to older code may serve the repair, such as a field that the new code is to read.
    const onlyServe = result === 'same-failure' && older.every(isAddition);
    if (trial.result !== 'cured' && onlyServe) trial = await tryHarder(investigation, commit);
    if (trial.result !== 'cured' || result === 'cured')
      return unproved('failed', `Part of the repaired code is older than this commit${where}.`);
  }
  const isNew: Check = {
    name: 'new-code',
    result: 'held',
    detail: 'The repaired code has no counterpart in any parent.',
  };
  return { isProved: trial.result === 'cured', checks: [fixCheckOf(trial), isNew] };
}

function whereBefore(ages: readonly Age[]): string {
  const [unit] = ages.flatMap(({ counterpart }) => counterpart ?? []);
  return unit ? `: the parent has it in ${unit.file.path}, at line ${unit.node.line}` : '';
}

function isAddition(edit: Edit): boolean {
  return edit.kind === 'added' || (edit.kind === 'changed' && edit.gap.before.start === edit.gap.before.end);
}

/** Where the repaired lines have changed too much to be merged, the fix's whole function is tried. */
export async function tryHarder(
  { test, fix }: Investigation,
  commit: string,
  edits?: readonly Edit[],
): Promise<Trial> {
  const trial = await fix.tryAt(commit, { edits });
  if (endsCrash(signatureIn(test.resultsAt(commit).at(-1)), trial)) return { ...trial, result: 'cured' };
  const states = await fix.statesAt(commit);
  // A whole function also mends any other fault in it, so the failure itself must tell the bug.
  const mayReplace =
    states.some((state) => /conflict|unparsable/.test(state)) &&
    !states.includes('present') &&
    test.bug &&
    isSpecific(test.bug.signature);
  if (trial.result === 'cured' || !mayReplace) return trial;
  const replaced = await fix.tryAt(commit, { edits, replaces: true });
  return replaced.result === 'cured' ? replaced : trial;
}

/** Whether the call that crashed or hung now returns. Its result may still lack what later commits added. */
function endsCrash(before: Signature | undefined, { result, isComplete, signature: after }: Trial): boolean {
  if (!before || !after || result !== 'other-failure' || !isComplete) return false;
  return isCrash(before) && !isCrash(after) && (after.testLine ?? 0) >= (before.testLine ?? 0);
}

function isCrash({ kind, origin }: Signature): boolean {
  return origin !== undefined || kind === 'runtime' || kind === 'timeout';
}

async function ageIn(steps: readonly Step[], edit: Edit, patch: Patch): Promise<Age> {
  const subject = subjectOf(edit, patch);
  const ages: Age[] = [];
  for (const step of steps)
    ages.push(subject ? await ageOf(subject, step) : { kind: await ageOfFile(edit, step) });
  return (
    ages.find(({ kind }) => kind === 'absent') ?? ages.find(({ kind }) => kind === 'older') ?? { kind: 'new' }
  );
}

/** A file that is not read as syntax is new only if the commit removes none that it may have been. */
async function ageOfFile(edit: Edit, { patch, code }: Step): Promise<Age['kind']> {
  if (edit.kind !== 'text') return 'older';
  const path = (await code.read(edit.path)) === undefined ? await code.movedTo(edit.path) : edit.path;
  if (path === undefined) return 'absent';
  const removesAny = patch.edits.some(
    (other) => other.kind === 'removed' || (other.kind === 'text' && other.after === undefined),
  );
  return patch.addedFiles.has(path) && !removesAny ? 'new' : 'older';
}

/** What the repaired declarations are at a commit. */
export async function repairedUnitsAt({ code, fix }: Investigation, commit: string): Promise<Unit[]> {
  const repaired = await fix.repaired();
  const units = new Set(repaired?.repairs.flatMap((edit) => subjectOf(edit, repaired.patch)?.unit ?? []));
  const found: Unit[] = [];
  for (const unit of units) {
    const counterpart = await counterpartIn(code.at(commit), unit);
    if (counterpart) found.push(counterpart);
  }
  return found;
}

/** The commit that git's history of lines gives for the repaired code, below the oldest failure. Unverified. */
export async function probableOrigin(
  investigation: Investigation,
  commit: string,
): Promise<string | undefined> {
  const [unit] = await repairedUnitsAt(investigation, commit);
  if (!unit) return undefined;
  const { line, endLine } = unit.node;
  return originOfLines(investigation.context.store, commit, unit.file.path, {
    start: line,
    count: endLine - line + 1,
  });
}
