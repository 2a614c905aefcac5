import type { SelectContext } from '../../context/stage-contexts.js';
import { hunksOf } from '../../git/diff.js';
import { UsageError } from '../../model/errors.js';
import { type CandidateFile, readersOf } from '../../transplant/candidate-tests.js';

export interface CandidateFiles {
  runnable: CandidateFile[];
  /** Files that look like tests, in a language or style that no runner here knows. */
  unknown: string[];
}

const MAX_FILES = 20;

/** The test files to run: those named by the user, or else those that the change touches. */
export async function candidateFiles(context: SelectContext): Promise<CandidateFiles> {
  const { store, change, changed, requests, project, ecosystem } = context;
  const isInline = (path: string): boolean => ecosystem.hasInlineTests?.(path, project) ?? false;
  const isTestFile = (path: string): boolean => ecosystem.isTestFile(path, project) || isInline(path);
  let testFiles: string[] | undefined;
  const readers = (path: string): string[] => {
    testFiles ??= project.fix.paths.filter(isTestFile);
    return readersOf(path, project, testFiles);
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
    const runs = isOwnTest ? [file] : readers(file);
    if (runs.length === 0 && (requests.length > 0 || (project.isCodeFile(file) && project.hasTestName(file))))
      unknown.push(file);
    for (const run of runs) {
      const candidate = byFile.get(run) ?? { file: run, names: [], changedLines: [], dataFiles: [] };
      byFile.set(run, candidate);
      if (name) candidate.names.push(name);
      if (!isOwnTest) candidate.dataFiles.push(file);
    }
  }

  if (byFile.size > MAX_FILES) {
    context.notes.push(`The change touches ${byFile.size} test files; only the first ${MAX_FILES} were run.`);
  }
  const runnable = await Promise.all(
    [...byFile.values()].slice(0, MAX_FILES).map(async (candidate) => ({
      ...candidate,
      changedLines: (await hunksOf(store, change, candidate.file)).map(({ after }) => after),
    })),
  );
  return { runnable, unknown };
}
