import { LRUCache } from 'lru-cache';
import { filesHolding, listTree, readBlobs, readFileAt } from '../git/history.js';
import type { Store } from '../git/store.js';
import { escapeRegExp } from '../model/text.js';

type Texts = ReadonlyMap<string, string>;

// Following a large commit takes thousands of questions, and each one starts git.
const QUESTIONS_BEFORE_READING_ALL = 20;
const MAX_FILES = 2000;
const MAX_COMMITS_HELD = 4;

/** Reads and searches the production source of any commit. */
export class ProductionFiles {
  private readonly questions = new Map<string, number>();
  private readonly held = new LRUCache<string, Promise<Texts | undefined>>({ max: MAX_COMMITS_HELD });

  constructor(
    private readonly store: Store,
    private readonly isSource: (path: string) => boolean,
  ) {}

  async read(commit: string, path: string): Promise<string | undefined> {
    const all = this.isSource(path) ? await this.allAt(commit) : undefined;
    return all ? all.get(path) : readFileAt(this.store, commit, path);
  }

  /** Reads many files with one git command. Undefined when the clone lacks any. */
  async readAtOnce(commit: string, isWanted: (path: string) => boolean): Promise<Texts | undefined> {
    const files = [...(await listTree(this.store, commit))].filter(([path]) => isWanted(path));
    const ids = files.map(([, entry]) => entry.slice(entry.lastIndexOf(' ') + 1));
    const hasSubmodule = files.some(([, entry]) => entry.includes(' commit '));
    const texts = files.length > MAX_FILES || hasSubmodule ? undefined : await readBlobs(this.store, ids);
    return texts && new Map(files.map(([path], index) => [path, texts[index] ?? '']));
  }

  async holding(commit: string, word: string): Promise<string[]> {
    const all = await this.allAt(commit);
    if (!all) return (await filesHolding(this.store, commit, word)).filter(this.isSource);
    const whole = new RegExp(`(?<!\\w)${escapeRegExp(word)}(?!\\w)`);
    return [...all].flatMap(([path, text]) => (text.includes(word) && whole.test(text) ? [path] : []));
  }

  private allAt(commit: string): Promise<Texts | undefined> | undefined {
    if (!this.held.has(commit)) {
      const questions = (this.questions.get(commit) ?? 0) + 1;
      this.questions.set(commit, questions % QUESTIONS_BEFORE_READING_ALL);
      if (questions === QUESTIONS_BEFORE_READING_ALL)
        this.held.set(commit, this.readAtOnce(commit, this.isSource));
    }
    return this.held.get(commit);
  }
}
