import { hasGrammar } from '../ecosystems/table.js';
import type { Code } from '../follow/code.js';
import type { Step } from '../follow/new-code.js';
import { type Patch, sourceOf, syntaxPatchOf } from '../follow/patch.js';
import { changedFiles, movesBetween } from '../git/diff.js';
import { commitsChangingWord } from '../git/history.js';
import { getOrCompute } from '../model/collections.js';
import { once, remembering } from '../model/remember.js';
import type { Unit } from '../syntax/units.js';
import { ProductionFiles } from './production-files.js';
import type { ChangeContext } from './stage-contexts.js';

// A commit that changes more files is an import or a reformatting, and would take minutes to parse.
const MAX_CHANGED_FILES = 400;
const MAX_CHANGED_TESTS = 40;
const MAX_READ_APART = 6;
const MAX_PICKAXE_COMMITS = 3;
const MAX_REMEMBERED = 500;

/** The production code of any commit, and what changed between two, as syntax. */
export class CodeHistory {
  private readonly codes = new Map<string, Code>();
  private readonly pickaxes = new Map<string, Promise<string[]>>();
  private readonly patches = new Map<string, Promise<Patch | undefined>>();
  private readonly files: ProductionFiles;

  constructor(private readonly context: ChangeContext) {
    const { store, project } = context;
    this.files = new ProductionFiles(store, (path) => hasGrammar(path) && project.isImplementation(path));
  }

  at(commit: string): Code {
    const { store, change } = this.context;
    return getOrCompute(this.codes, commit, () => {
      const moves = once(() => movesBetween(store, change.fix, commit));
      return {
        read: remembering(MAX_REMEMBERED, (path) => this.files.read(commit, path)),
        movedTo: async (path) => (await moves()).get(path),
        nearerVersionOf: (unit) => this.nearerVersionOf(unit, commit),
        filesHolding: remembering(MAX_REMEMBERED, (word) => this.files.holding(commit, word)),
      };
    });
  }

  /** What leads from one commit to the other, in either direction of time. Undefined when that is too much to read. */
  patch(from: string, to: string): Promise<Patch | undefined> {
    const { project } = this.context;
    const canMatter = (path: string): boolean =>
      project.isProduction(path) && !project.isHousekeeping(path) && !project.isNeverRun(path);
    return getOrCompute(this.patches, `${from} ${to}`, async () => {
      const paths = (await this.changedPaths(from, to)).filter(canMatter);
      const withoutManifests = paths.filter((path) => !project.isManifest(path));
      const read = withoutManifests.some(project.isImplementation) ? withoutManifests : paths;
      if (read.length > MAX_CHANGED_FILES) return undefined;
      const [older, newer] = await Promise.all([this.withRead(from, read), this.withRead(to, read)]);
      return { ...(await syntaxPatchOf(older, newer, read)), newer: this.at(to) };
    });
  }

  /** What a commit changed in the project's own tests. */
  async patchOfTests(parent: string, commit: string): Promise<Patch> {
    const paths = (await this.changedPaths(parent, commit)).filter(
      (path) => this.context.project.isTestSide(path) && hasGrammar(path),
    );
    return syntaxPatchOf(this.at(parent), this.at(commit), paths.slice(0, MAX_CHANGED_TESTS));
  }

  async step(parent: string, commit: string): Promise<Step | undefined> {
    const patch = await this.patch(parent, commit);
    return patch && { code: this.at(commit), parent: this.at(parent), patch };
  }

  private async withRead(commit: string, paths: readonly string[]): Promise<Code> {
    const texts =
      paths.length > MAX_READ_APART
        ? await this.files.readAtOnce(commit, (path) => paths.includes(path))
        : undefined;
    return texts ? { ...this.at(commit), read: async (path) => texts.get(path) } : this.at(commit);
  }

  private async nearerVersionOf(
    { name, ownerName, file: { path } }: Unit,
    commit: string,
  ): Promise<Unit | undefined> {
    const isIt = (unit: Unit): boolean =>
      unit.name === name && unit.ownerName === ownerName && unit.file.path === path;
    for await (const patch of this.patchesChanging(name, path, [
      '--reverse',
      `${commit}..${this.context.change.fix}`,
    ])) {
      const added = patch.before.some(isIt) ? undefined : patch.after.find(isIt);
      if (added) return sourceOf(added, patch);
    }
    for await (const patch of this.patchesChanging(name, path, [commit])) {
      if (patch.before.some(isIt) && !patch.after.some(isIt))
        return [...patch.formerOf].find(([, former]) => isIt(former))?.[0];
    }
    return undefined;
  }

  private async *patchesChanging(word: string, path: string, revisions: string[]): AsyncGenerator<Patch> {
    const { store, history } = this.context;
    const commits = await getOrCompute(this.pickaxes, `${revisions} ${word} ${path}`, () =>
      commitsChangingWord(store, revisions, path, word),
    );
    for (const commit of commits.slice(0, MAX_PICKAXE_COMMITS)) {
      const [parent] = history.get(commit)?.parents ?? [];
      const patch = parent && (await this.patch(parent, commit));
      if (patch) yield patch;
    }
  }

  private async changedPaths(base: string, fix: string): Promise<string[]> {
    return (await changedFiles(this.context.store, { base, fix })).map(({ path }) => path);
  }
}
