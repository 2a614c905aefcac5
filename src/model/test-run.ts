export const FAILURE_KINDS = [
  'assertion',
  // The test names a function, export or module that is not there.
  'missing-api',
  // An error from the language runtime. Its wording is stable, so a different text is a different fault.
  'runtime',
  // An error that the project's own code throws. Its wording may change between commits.
  'thrown',
  'timeout',
  'exit-code',
] as const;

export type FailureKind = (typeof FAILURE_KINDS)[number];

/** A line of a file in the snapshot, with the path relative to it. */
export interface Frame {
  path: string;
  line: number;
}

/** A failure as the runner reported it. */
export interface Failure {
  /** Starts with the error's class where the runner gives one, as in "TypeError: ...". */
  message: string;
  stack: string;
  isAssertion?: boolean;
  /** For a runner whose wording or traces are not JavaScript's: what the failure is, and where. */
  kind?: FailureKind;
  /** Innermost first. */
  frames?: Frame[];
  /** Production code did not compile, which showed only once the test needed it. */
  isSourceError?: boolean;
}

export interface ReportedTest {
  /** Suites, then the title. */
  path: string[];
  /** What the runner's own filter needs to run this test, when that is not `path`. */
  selector?: string[];
  status: 'passed' | 'failed' | 'skipped';
  failures: Failure[];
  /** The status is that of the whole process. With no `failures`, its ending and output tell how it failed. */
  isExitCode?: true;
}

/** What one run of one test file said. */
export interface FileReport {
  results: ReportedTest[];
  /** Why the file did not load or the run ended early, when the runner says. */
  error?: Failure;
}

export const NAME_SEPARATOR = ' > ';
