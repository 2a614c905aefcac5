import type { FileReport } from '../../../model/test-run.js';
import { readJunit } from '../../reports/junit.js';
import { readTap } from '../../reports/tap.js';
import type { Runner } from './runner.js';

const NO_REPORT = 'The test script printed neither TAP nor JUnit XML.';

/** The last resort: the project's own test command, if it prints TAP or JUnit XML. */
export const anyScript: Runner = {
  name: 'the test script',
  modules: [],
  startedAt: () => -1,
  valueFlags: [],
  compiles: true,
  plan: ({ path, flags, launcher, cwd }) => {
    const named = launcher.map((word) => /^(?:--?[\w.-]+=)?(.+\.(?:xml|tap))$/.exec(word)?.[1]).find(Boolean);
    return {
      command: { program: 'node', args: [...flags, path] },
      ...(named && !named.includes('..') && !named.startsWith('/') ? { reportPath: `${cwd}/${named}` } : {}),
      read: ([output = ''], exitCode) => reportIn(output, exitCode),
    };
  },
};

function reportIn(output: string, exitCode: number | undefined): FileReport {
  const xml = /<testsuites?\b.*<\/testsuites?>/s.exec(output)?.[0];
  const report = xml ? readJunit(xml) : readTap(output);
  const isSilent = report.results.length === 0 && exitCode === 0;
  return isSilent ? { results: [], error: { message: NO_REPORT, stack: '' } } : report;
}
