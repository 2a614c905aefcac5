import { parseSource } from '../ecosystems/table.js';
import { getOrCompute, groupBy } from '../model/collections.js';
import type { Texts } from '../model/overlay.js';
import { applyInOrder } from '../syntax/edit.js';
import { fieldOf, fingerprintOf, partsOf, type SourceFile, type TextEdit } from '../syntax/node.js';
import { type Token, tokensOf } from '../syntax/tokens.js';
import { type Unit, unitsOf } from '../syntax/units.js';
import { within } from './align.js';
import { missingDeclarations } from './callees.js';
import { type Code, sourceIn } from './code.js';
import { counterpartIn } from './counterpart.js';
import { importsLess, insertionOf, neededBy, rewriteOf } from './members.js';
import { type MergeState, merge, versionsFor } from './merge.js';
import type { Edit, Patch } from './patch.js';
import { isSameCode } from './similarity.js';
import { patchedText } from './text-patch.js';

/**
 * `absent`: the code that the edit changes has no counterpart there. `replaced`: its whole function was copied.
 * `unparsable`: the edit has its place there, but the file would not parse, so it is left as it is.
 */
export type EditState = MergeState | 'absent' | 'replaced' | 'unparsable';

/** A patch, carried over to another commit. */
export interface Port {
  texts: Texts;
  states: ReadonlyMap<Edit, EditState>;
  /** The declarations that were written there whole. */
  inserted: Unit[];
}

export interface PortOptions {
  /** By default, all of the patch's. */
  edits?: readonly Edit[] | undefined;
  /** Where an edit conflicts, takes the whole function. That brings all of its later changes too. */
  replaces?: boolean | undefined;
  /** The edits declare something new. Added imports are then written as exports, and no older declaration comes along. */
  onlyAdds?: boolean | undefined;
  /** Names that an earlier port used, and that the commit turned out to lack. */
  unknown?: readonly string[];
}

const MAX_CALLEES = 8;

type Changed = Extract<Edit, { kind: 'changed' }>;

/** What is to be written into one file. */
interface Draft {
  file: SourceFile;
  edits: Edit[];
  rewrites: TextEdit[];
  /** The tokens that were brought in, by the file that they come from. */
  brought: Map<SourceFile, Token[]>;
  inserted: Set<Unit>;
}

export async function portOf(patch: Patch, code: Code, options: PortOptions = {}): Promise<Port> {
  const porter = new Porter(patch, code, options.onlyAdds === true);
  const edits = options.edits ?? patch.edits;
  const changed = edits.filter((edit) => edit.kind === 'changed');
  for (const own of groupBy(changed, ({ before }) => before).values())
    await porter.change(own as [Changed, ...Changed[]], options.replaces === true);
  for (const edit of edits) if (edit.kind !== 'changed') await porter.addOrRemove(edit);
  if (!options.onlyAdds) await porter.addCallees(options.unknown ?? []);
  return porter.finish();
}

class Porter {
  private readonly states = new Map<Edit, EditState>();
  private readonly texts: Record<string, string> = {};
  private readonly drafts = new Map<string, Draft>();
  private readonly ofNewFiles: Unit[] = [];
  /** From a file of the patch to the file that holds its code here. */
  private readonly homes = new Map<string, SourceFile>();

  constructor(
    private readonly patch: Patch,
    private readonly code: Code,
    private readonly onlyAdds: boolean,
  ) {}

  /** Takes the edits of one unit. */
  async change(edits: [Changed, ...Changed[]], replaces: boolean): Promise<void> {
    const [{ before, after }] = edits;
    // Older code may still need the names. The new ones are written where they are used.
    if (before.kind === 'import' && !this.onlyAdds && importsLess(after, before))
      return this.set(edits, 'applied');
    const target = await counterpartIn(this.code, before);
    if (!target) return this.set(edits, 'absent');
    this.homes.set(after.file.path, this.homes.get(after.file.path) ?? target.file);
    const gaps = edits.map(({ gap }) => gap);
    const versions = versionsFor(target, before, after, gaps);
    const { tokens, states } = merge(target.tokens, versions, gaps);
    if (replaces && states.includes('conflict') && target.name === before.name) {
      this.set(edits, 'replaced');
      return this.write(target, versions.after, edits, versions.after);
    }
    for (const [index, edit] of edits.entries()) this.states.set(edit, states[index] as MergeState);
    const applied = edits.filter((edit) => this.states.get(edit) === 'applied');
    const brought = applied.flatMap(({ gap }) => within(versions.after, gap.after));
    if (applied.length > 0) this.write(target, tokens, applied, brought);
  }

  async addOrRemove(edit: Exclude<Edit, Changed>): Promise<void> {
    if (edit.kind === 'text') return this.set([edit], await this.patchText(edit));
    if (edit.kind === 'added') return this.set([edit], await this.add(edit, edit.after));
    const { before } = edit;
    const target = await counterpartIn(this.code, before);
    if (!target || target.name !== before.name || target.file.path !== before.file.path)
      return this.set([edit], 'present');
    this.set([edit], isSameCode(target, before) ? 'applied' : 'conflict');
    // Older code may still need it, unless it overrides something.
    const isUnused = !this.patch.before.some(
      (unit) => unit !== before && unit.tokens.some(({ text }) => text === before.name),
    );
    if (before.kind !== 'import' && before.kind !== 'container' && isUnused && isSameCode(target, before))
      this.draftOf(target.file, edit).rewrites.push({ start: target.start, end: target.end, text: '' });
  }

  /** Brings along what the edits use of other files, where that is younger than this commit. */
  async addCallees(unknown: readonly string[]): Promise<void> {
    const placeOf = ({ file, start }: Unit): string => `${file.path} ${start}`;
    const pending = [...this.drafts.values()].flatMap(({ brought }) => [...brought]);
    const added = new Set([...this.drafts.values()].flatMap(({ inserted }) => [...inserted]).map(placeOf));
    const limit = pending.length + MAX_CALLEES;
    for (const [source, tokens] of pending)
      for (const unit of await missingDeclarations(
        tokens,
        { newer: this.patch.newer, older: this.code },
        unknown,
      )) {
        if (unit.file.path === source.path || added.has(placeOf(unit)) || pending.length >= limit) continue;
        added.add(placeOf(unit));
        const home = await this.homeOf(unit.file.path);
        if (!home) this.texts[unit.file.path] = unit.file.text;
        else if (!this.insert(unit, home)) continue;
        pending.push([unit.file, tokensOf(unit.file, home ? unit.node : unit.file.root)]);
      }
  }

  async finish(): Promise<Port> {
    const all = [...this.ofNewFiles];
    for (const [path, { file, edits, rewrites, brought, inserted }] of this.drafts) {
      const needed = [...brought].flatMap(([source, tokens]) =>
        neededBy(tokens, source, file, this.onlyAdds),
      );
      const declared = needed
        .filter(({ kind }) => kind !== 'import')
        .map((unit) => tokensOf(unit.file, unit.node));
      const used = new Set([...brought.values(), ...declared].flat().map(({ text }) => text));
      const support = needed
        .filter((unit) => !inserted.has(unit))
        .flatMap((unit) => insertionOf(unit, file, { used }) ?? []);
      all.push(...inserted, ...needed);
      const ported = await parseSource(path, applyInOrder(file.text, [...support, ...rewrites]));
      if (ported.hasErrors && !file.hasErrors) this.set(edits, 'unparsable');
      else
        this.texts[path] =
          file.root.syntax.withMendedImports?.(ported, file, [...brought.keys()]) ?? ported.text;
    }
    return { texts: this.texts, states: this.states, inserted: all };
  }

  private async add(edit: Edit, unit: Unit): Promise<EditState> {
    const { path, text } = unit.file;
    const file = await this.homeOf(path);
    if (this.patch.addedFiles.has(path)) {
      if (file) return 'present';
      this.texts[path] = text;
      this.ofNewFiles.push(unit);
      return 'applied';
    }
    if (!file) return 'absent';
    if (unitsOf(file).some((other) => declaresTheSame(unit, other))) return 'present';
    // An import is written only where it is used, and a new class brings its members along.
    if ((unit.kind === 'import' && !this.onlyAdds) || (unit.owner && !this.patch.formerOf.has(unit.owner)))
      return 'applied';
    const formerOwner = unit.owner && this.patch.formerOf.get(unit.owner);
    const owner = formerOwner && (await counterpartIn(this.code, formerOwner));
    return this.insert(unit, file, [edit], owner?.name) ? 'applied' : 'absent';
  }

  private insert(unit: Unit, file: SourceFile, edits: Edit[] = [], ownerName?: string): boolean {
    const insertion = insertionOf(unit, file, { ownerName });
    if (!insertion) return false;
    const draft = this.draftOf(file, ...edits);
    draft.rewrites.push(insertion);
    draft.inserted.add(unit);
    getOrCompute(draft.brought, unit.file, () => []).push(...tokensOf(unit.file, unit.node));
    return true;
  }

  private async patchText({ path, before, after }: Extract<Edit, { kind: 'text' }>): Promise<EditState> {
    const place =
      (await this.code.read(path)) === undefined ? ((await this.code.movedTo(path)) ?? path) : path;
    const text = await this.code.read(place);
    if (text === after) return 'present';
    if (text === undefined && before !== undefined) return 'absent';
    if (after === undefined) return text === before ? 'applied' : 'conflict';
    const patched = text === before ? after : patchedText(text ?? '', before ?? '', after);
    if (patched === undefined)
      return patchedText(text ?? '', after, before ?? '') === undefined ? 'conflict' : 'present';
    // A file that is not text cannot be written back as it was.
    if (/[\0\uFFFD]/.test(after)) return 'conflict';
    this.texts[place] = patched;
    return 'applied';
  }

  private async homeOf(path: string): Promise<SourceFile | undefined> {
    const { code } = this;
    const own = (await sourceIn(code, path)) ?? this.homes.get(path);
    return own ?? sourceIn(code, (await code.movedTo(path)) ?? path);
  }

  private write(
    target: Unit,
    tokens: readonly Token[],
    edits: readonly Changed[],
    brought: readonly Token[],
  ): void {
    const draft = this.draftOf(target.file, ...edits);
    const rewrite = rewriteOf(target, tokens);
    // Two functions may have been extracted from this one.
    if (draft.rewrites.some(({ start, end }) => start === rewrite.start && end === rewrite.end)) {
      this.set(edits, 'conflict');
      return;
    }
    draft.rewrites.push(rewrite);
    for (const { after } of edits.slice(0, 1))
      getOrCompute(draft.brought, after.file, () => []).push(...brought);
  }

  private draftOf(file: SourceFile, ...edits: Edit[]): Draft {
    const draft = getOrCompute(this.drafts, file.path, () => ({
      file,
      edits: [],
      rewrites: [],
      brought: new Map(),
      inserted: new Set<Unit>(),
    }));
    draft.edits.push(...edits);
    return draft;
  }

  private set(edits: readonly Edit[], state: EditState): void {
    for (const edit of edits) this.states.set(edit, state);
  }
}

function declaresTheSame(a: Unit, b: Unit): boolean {
  if (a.name === '' || a.kind === 'import') return isSameCode(a, b) && a.ownerName === b.ownerName;
  const isOverloaded = unitsOf(a.file).some(
    (one) => one !== a && one.name === a.name && one.owner === a.owner,
  );
  const typesOf = ({ parameters }: Unit): string | undefined =>
    parameters && `${partsOf(parameters).map((one) => fingerprintOf(fieldOf(one, 'type') ?? one))}`;
  return a.name === b.name && a.ownerName === b.ownerName && !(isOverloaded && typesOf(a) !== typesOf(b));
}
