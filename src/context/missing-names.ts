import { posix } from 'node:path';
import { filesHolding, listTree } from '../git/history.js';
import { once, remembering } from '../model/remember.js';
import { firstLine, mentions } from '../model/text.js';
import type { ChangeContext } from './stage-contexts.js';

/** A word of the production code or, with `isPath`, the name of one of its files or folders. */
export interface Name {
  word: string;
  isPath: boolean;
}

const MAX_WORDS = 12;
const MAX_REMEMBERED_WORDS = 500;
const MAX_REMEMBERED_TREES = 4;

/** Reads from the source which of the project's own names a test misses in a commit. That is far quicker than a run. */
export class MissingNames {
  private readonly holds = remembering(MAX_REMEMBERED_WORDS, async (question: string) => {
    const [commit = '', word = ''] = question.split(' ');
    return (await filesHolding(this.context.store, commit, word)).some(this.context.project.isImplementation);
  });
  private readonly pathNames = remembering(MAX_REMEMBERED_TREES, async (commit: string) => {
    const paths = [...(await listTree(this.context.store, commit)).keys()];
    return new Set(paths.filter(this.context.project.isImplementation).flatMap(namesInPath));
  });
  private readonly usedByTests = once(() => {
    const { fix, isTestSide, isImplementation } = this.context.project;
    const { files, imported } = this.suite;
    return {
      texts: [...files, ...imported.filter(isTestSide)].map((path) => fix.read(path) ?? ''),
      loaded: new Set(imported.filter(isImplementation).flatMap(namesInPath)),
    };
  });

  constructor(
    private readonly context: ChangeContext,
    private readonly suite: { files: readonly string[]; imported: readonly string[] },
  ) {}

  /** The names in an error's message that the tests use and the base has, and that the commit has nowhere. */
  async at(commit: string, message: string): Promise<Name[]> {
    const { texts, loaded } = this.usedByTests();
    // A message also says which test file it is about, and that is often named after a module.
    const text = this.suite.files.reduce(
      (rest, file) => rest.replaceAll(posix.basename(file), ''),
      firstLine(message),
    );
    const words = [...new Set(text.match(/[A-Za-z_][\w-]*/g))]
      .filter((word) => texts.some((test) => mentions(test, word)))
      .slice(0, MAX_WORDS);
    const missing: Name[] = [];
    for (const word of words) {
      const name = { word, isPath: loaded.has(word) };
      if (!(await this.has(commit, name)) && (await this.has(this.context.change.base, name)))
        missing.push(name);
    }
    return missing;
  }

  async has(commit: string, { word, isPath }: Name): Promise<boolean> {
    return isPath ? (await this.pathNames(commit)).has(word) : this.holds(`${commit} ${word}`);
  }
}

function namesInPath(path: string): string[] {
  return path.split(/[/.]/);
}
