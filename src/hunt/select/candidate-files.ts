import { posix } from 'node:path';
import type { SelectContext } from '../../context/stage-contexts.js';
import { hunksOf } from '../../git/diff.js';
import type { LineRange } from '../../model/change.js';
import { UsageError } from '../../model/errors.js';
import { once } from '../../model/remember.js';
import { allDone } from '../../process/all-done.js';
import { type CandidateFile, readersOf, testsListedIn } from '../../transplant/candidate-tests.js';
import { casesAround, titlesAround } from '../../transplant/declared-tests.js';
import { heirsOf } from '../../transplant/heirs.js';
import { stemOf } from '../../transplant/other-cases.js';
import { sampleOf } from '../../transplant/samples.js';

export interface CandidateFiles {
  runnable: CandidateFile[];
  /** Files that look like tests, in a language or style that no runner here knows. */
  unknown: string[];
}

const GIT_JOBS = 8;
const MAX_FILES = 500;

/** The test files to run: those named by the user, or else those that the change touches. */
export async function candidateFiles(context: SelectContext): Promise<CandidateFiles> {
  const { store, change, changed, requests, project, ecosystem } = context;
  const isInline = (path: string): boolean => ecosystem.hasInlineTests?.(path, project) ?? false;
  const isTestFile = (path: string): boolean => ecosystem.isTestFile(path, project) || isInline(path);
  const testFiles = once(() => project.fix.paths.filter(isTestFile));
  const readers = async (path: string): Promise<string[]> => {
    const naming = readersOf(path, project, testFiles());
    if (naming.length > 0 || !project.isCodeFile(path)) return naming;
    return testsListedIn(path, await changedText(context, path), project, testFiles());
  };
  const absent = requests.find(({ file }) => !project.fix.has(file));
  if (absent) {
    throw new UsageError(
      `There is no test file "${absent.file}" at the fix.`,
      'Give its path from the top of the repository.',
    );
  }

  const touched = changed.filter(
    ({ path, status }) => status !== 'deleted' && (project.isTestSide(path) || isInline(path)),
  );
  const sources =
    requests.length > 0 ? requests : touched.map(({ path }) => ({ file: path, name: undefined }));
  const byFile = new Map<string, CandidateFile>();
  const unknown: string[] = [];
  // Test files first, so that the limit cuts the readers of a shared helper rather than them.
  for (const { file, name } of sources.toSorted(
    (a, b) => Number(isTestFile(b.file)) - Number(isTestFile(a.file)),
  )) {
    const isOwnTest = isTestFile(file) || (requests.length > 0 && project.isCodeFile(file));
    const heirs = isOwnTest ? [] : heirsOf(file, project, testFiles());
    const runs = isOwnTest ? [file] : heirs.length > 0 ? heirs : await readers(file);
    if (runs.length === 0 && (requests.length > 0 || (project.isCodeFile(file) && project.hasTestName(file))))
      unknown.push(file);
    const caseNames =
      isOwnTest || runs.length === 0 ? [] : await casesChangedIn(context, file, heirs.length > 0);
    for (const run of runs) {
      const candidate = byFile.get(run) ?? {
        file: run,
        names: [],
        changedLines: [],
        dataFiles: [],
        caseNames: [],
      };
      byFile.set(run, candidate);
      if (name) candidate.names.push(name);
      if (!isOwnTest) candidate.dataFiles.push(file);
      candidate.caseNames.push(...caseNames);
    }
  }

  if (byFile.size > MAX_FILES) {
    context.notes.push(`The change touches ${byFile.size} test files; only the first ${MAX_FILES} were run.`);
  }
  const runnable = await allDone([...byFile.values()].slice(0, MAX_FILES), GIT_JOBS, async (candidate) => ({
    ...candidate,
    changedLines: (await hunksOf(store, change, candidate.file)).map(({ after }) => after),
  }));
  return { runnable, unknown };
}

async function casesChangedIn(
  { store, change, project }: SelectContext,
  path: string,
  isBaseClass: boolean,
): Promise<string[]> {
  const sample = isBaseClass ? undefined : sampleOf(path, project);
  if (sample) return [posix.basename(sample)];
  if (project.isCodeFile(path) && !isBaseClass) return [];
  const ranges = (await hunksOf(store, change, path)).map(({ after }) => after);
  const cases = (isBaseClass ? titlesAround : casesAround)(ranges, project.fix.read(path)?.split('\n') ?? []);
  return cases.length > 0 ? cases : [stemOf(path)];
}

/** The lines that the change removes from a file, and those that it adds. */
async function changedText({ store, change, project }: SelectContext, path: string): Promise<string> {
  const [before = '', after = ''] = [await project.readAtBase(path), project.fix.read(path)];
  const textOf = (text: string, { start, count }: LineRange): string[] =>
    text.split('\n').slice(start - 1, start - 1 + count);
  const hunks = await hunksOf(store, change, path);
  return hunks.flatMap((hunk) => [...textOf(before, hunk.before), ...textOf(after, hunk.after)]).join('\n');
}
