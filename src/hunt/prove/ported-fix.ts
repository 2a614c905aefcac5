import type { CodeHistory } from '../../context/code-history.js';
import { within } from '../../follow/align.js';
import { withTexts } from '../../follow/code.js';
import { type Edit, type Patch, withMovedMethodsApart } from '../../follow/patch.js';
import { type EditState, type Port, type PortOptions, portOf } from '../../follow/port.js';
import { fewestEdits } from '../../follow/reduce/edits.js';
import { blockAround, repairsIn } from '../../follow/repaired.js';
import { isInside, lineWithin, testCodeOf } from '../../follow/test-code.js';
import { NO_OVERLAY, type Overlay, withLayer } from '../../model/overlay.js';
import { once } from '../../model/remember.js';
import type { Check } from '../../model/result.js';
import { mentions } from '../../model/text.js';
import { resultIn } from '../../probe/test-run.js';
import { isIdentifier } from '../../syntax/node.js';
import type { Token } from '../../syntax/tokens.js';
import { isVariable, localsOf } from '../../syntax/units.js';
import { signatureIn } from '../../verdict/judge.js';
import type { Signature } from '../../verdict/signature.js';
import type { Experiment } from '../bisect/session.js';
import type { SearchedTest } from './searched-test.js';
import { entryOf, type Place, traceAt } from './traces.js';

/** What the fix changes and the test runs. */
export interface RepairedCode {
  patch: Patch;
  repairs: Edit[];
  /** The edits in code that the test does not run. */
  unrun: Edit[];
  check: Check;
}

/** What the fix did to the test at another commit. */
export interface Trial {
  /** `same-failure` and `other-failure`: it was applied, and the test ran and failed. */
  result: 'cured' | 'same-failure' | 'other-failure' | 'not-ported';
  /** Every repair was applied there, or was there already. */
  isComplete: boolean;
  /** Unset when the cured test only gets past the statement that showed the bug. */
  isWholePass?: boolean;
  /** Why the test did not pass. */
  message?: string | undefined;
  signature?: Signature | undefined;
}

export interface TrialOptions extends PortOptions {
  /** By default, the test's adjustments there. */
  overlay?: Overlay;
  recipeIndex?: number | undefined;
}

const NOT_PORTED: Trial = { result: 'not-ported', isComplete: false };

/** The fix as an instrument: where it applies in history, and whether it cures the test there. */
export class PortedFix {
  /** Undefined without a fix, or when it is too large to read. */
  readonly repaired: () => Promise<RepairedCode | undefined> = once(() => this.findRepairedCode());
  /** The edits without which the fix does not cure the test at the base. It takes a run for each that is tried. */
  private readonly essentials = once(({ patch, repairs, unrun }: RepairedCode) => {
    const mayRepair = (edit: Edit): boolean =>
      repairs.includes(edit) ||
      edit.kind === 'text' ||
      (edit.kind === 'changed' && edit.before.kind !== 'import');
    return fewestEdits(
      patch.edits.filter((edit) => mayRepair(edit) && !unrun.includes(edit)),
      async (edits) =>
        (await this.run(this.searched.test.start, { patch, repairs, unrun }, { edits })).result === 'cured',
    );
  });

  constructor(
    private readonly searched: SearchedTest,
    private readonly code: CodeHistory,
  ) {}

  /** How each repair would fare at a commit. It runs nothing there. */
  async statesAt(commit: string): Promise<EditState[]> {
    const repaired = await this.repaired();
    const port = repaired && (await this.portTo(commit, repaired.patch, { edits: repaired.repairs }));
    return repaired?.repairs.map((edit) => port?.states.get(edit) ?? 'absent') ?? [];
  }

  /** Whether a repair fits the commit and not its parent, which makes the commit the author of the faulty form. */
  async findsFaultWith(parent: string, commit: string): Promise<boolean> {
    const [before, after] = [await this.statesAt(parent), await this.statesAt(commit)];
    return after.some((state, index) => fits(state) && !fits(before[index]));
  }

  async tryAt(commit: string, options: TrialOptions = {}): Promise<Trial> {
    const { test } = this.searched;
    const repaired = await this.repaired();
    // One pass says little about a bug that shows only some of the time.
    if (!repaired || test.passesNeeded > 1) return NOT_PORTED;
    if (commit === test.start && !options.edits)
      return { result: 'cured', isComplete: true, isWholePass: true };
    const edits = options.edits ?? repaired.patch.edits;
    const trial = await this.run(commit, repaired, { ...options, edits });
    if (trial.result !== 'not-ported') return trial;
    // An edit that the test does not need may be what no longer builds.
    const run = edits.filter((edit) => !repaired.unrun.includes(edit));
    const lean = await this.runAroundUnknownNames(commit, repaired, { ...options, edits: run });
    if (lean.result !== 'not-ported' || lean.message === undefined) return lean;
    const essential = (await this.essentials(repaired)).filter((edit) => run.includes(edit));
    return this.runAroundUnknownNames(commit, repaired, { ...options, edits: essential });
  }

  /** Where the error names something that the edits begin to use, it tries without those edits, and then with that thing. */
  private async runAroundUnknownNames(
    commit: string,
    repaired: RepairedCode,
    options: TrialOptions & { edits: readonly Edit[] },
  ): Promise<Trial> {
    const trial = await this.run(commit, repaired, options);
    const isNamed = (word: string): boolean => mentions(trial.message ?? '', word);
    const unknown = options.edits.flatMap(namesWrittenBy).filter(isNamed);
    if (trial.result !== 'not-ported' || unknown.length === 0) return trial;
    const rest = options.edits.filter((edit) => !namesWrittenBy(edit).some(isNamed));
    const without = await this.run(commit, repaired, { ...options, edits: rest });
    return without.result === 'cured' ? without : this.run(commit, repaired, { ...options, unknown });
  }

  private async run(
    commit: string,
    { patch, repairs, unrun }: Omit<RepairedCode, 'check'>,
    options: TrialOptions,
  ): Promise<Trial> {
    const { session, test } = this.searched;
    const below = options.overlay ?? (await session.overlayAt(test, commit));
    const { texts, states } = await this.portTo(commit, patch, { ...options, overlay: below });
    const matters = (edit: Edit): boolean =>
      repairs.includes(edit) || (edit.kind === 'text' && !unrun.includes(edit));
    const isComplete = patch.edits
      .filter(matters)
      .every((edit) => /applied|present/.test(states.get(edit) ?? ''));
    if (Object.keys(texts).length === 0)
      return isComplete ? { result: 'same-failure', isComplete } : NOT_PORTED;
    const overlay = withLayer(below, { sources: texts });
    const experiment = await session.experiment(test, {
      commit,
      purpose: 'patch',
      overlay,
      recipeIndex: options.recipeIndex,
    });
    const { outcome, lacksApi, message } = experiment;
    if (outcome === 'pass' || (await this.getsPastBug(experiment)))
      return { result: 'cured', isComplete, isWholePass: outcome === 'pass' };
    if (outcome === 'untestable' || lacksApi) return { ...NOT_PORTED, message };
    const signature = signatureIn(resultIn(experiment.run, test));
    return { result: outcome === 'fail' ? 'same-failure' : 'other-failure', isComplete, message, signature };
  }

  /** A later statement of the test may check behaviour that is younger than the commit. */
  private async getsPastBug({ outcome, run }: Experiment): Promise<boolean> {
    const { context, test } = this.searched;
    const own = await testCodeOf(test, context.project.fix.read(test.file) ?? '', test.bug?.signature);
    const outermost = own?.failing.at(-1);
    if (outcome !== 'fail-differently' || !own || !outermost || own.node === own.file.root) return false;
    const line = lineWithin(own.node, signatureIn(resultIn(run, test))) ?? 0;
    return isInside(outermost, own.node) && outermost.endLine < line;
  }

  private async portTo(commit: string, patch: Patch, options: TrialOptions): Promise<Port> {
    const { session, test } = this.searched;
    const { sources } = options.overlay ?? (await session.overlayAt(test, commit));
    return portOf(patch, withTexts(this.code.at(commit), sources), options);
  }

  private async findRepairedCode(): Promise<RepairedCode | undefined> {
    const { context, test } = this.searched;
    const whole = test.fix ? await this.code.patch(test.start, test.fix) : undefined;
    const patch = whole && withMovedMethodsApart(whole);
    if (!test.fix || !patch?.edits.length) return undefined;
    const isInCode = (edit: Edit): boolean =>
      context.project.isImplementation(
        edit.kind === 'text' ? edit.path : (edit.kind === 'removed' ? edit.before : edit.after).file.path,
      );
    const inCode = { ...patch, edits: patch.edits.filter(isInCode) };
    const all = repairsIn(inCode.edits.length > 0 ? inCode : patch);
    const places = new Map(all.map((edit) => [edit, placeOf(edit)]));
    const marked = [...places.values()].filter((place) => place !== undefined);
    const isOnePlace = new Set(all.map((edit) => places.get(edit)?.statement)).size === 1;
    const trace = isOnePlace ? undefined : await traceAt(this.searched, test.fix, NO_OVERLAY, marked);
    const unrun = all.filter((edit) => {
      const place = places.get(edit);
      return trace && place && !trace.reached(place);
    });
    const repairs = all.filter((edit) => !unrun.includes(edit));
    const untraced = isOnePlace
      ? 'The fix changes one place, so no trace was needed.'
      : 'No trace could be had, so every edit of the fix counts.';
    const check: Check = trace
      ? {
          name: 'trace',
          result: 'held',
          detail: `The test runs ${repairs.length} of the fix's ${all.length} edits.`,
        }
      : { name: 'trace', result: 'not-made', detail: untraced };
    return { patch, repairs, unrun, check };
  }
}

/** Whether the code that an edit finds fault with is there. */
export function fits(state: EditState | undefined): boolean {
  return state === 'applied' || state === 'unparsable';
}

/** The functions, fields and classes that an edit begins to use. */
function namesWrittenBy(edit: Edit): string[] {
  const tokens = edit.kind === 'changed' ? within(edit.after.tokens, edit.gap.after) : [];
  const isLocal = ({ node, text }: Token): boolean =>
    isVariable(node) && edit.kind === 'changed' && localsOf(edit.after.node).has(text);
  return tokens.filter((token) => isIdentifier(token.node) && !isLocal(token)).map(({ text }) => text);
}

function placeOf(edit: Edit): Place | undefined {
  if (edit.kind === 'changed') return entryOf(edit.after, blockAround(edit.after, edit.gap.after));
  return edit.kind === 'added' ? entryOf(edit.after) : undefined;
}

export function fixCheckOf({ result, isComplete }: Trial): Check {
  if (result === 'cured')
    return {
      name: 'fix',
      result: 'held',
      detail: 'The fix, ported to this commit, cures the failure there.',
    };
  return isComplete
    ? {
        name: 'fix',
        result: 'failed',
        detail: 'The fix can be ported to this commit, but does not cure the failure there.',
      }
    : { name: 'fix', result: 'not-made', detail: 'The fix could not be ported to this commit.' };
}
