import type { FileReport, ReportedTest } from '../../model/test-run.js';
import { withoutColour } from '../../model/text.js';
import { type PathOf, panicIn } from './report.js';

const STARTED = /^test +(?:\[[^\]\n]*\] +)?(\S.*?) +\.\.\. /gm;
const SECTION = /^---- (.+?)(?: stdout)? ----\n([\s\S]*?)(?=^---- .+ ----$|^failures:$|^test result: )/gm;

/** Reads the plain output of libtest, as libtest-mimic imitates it. Undefined unless it ends with a summary. */
export function readCustomReport(coloured: string, pathOf: PathOf): FileReport | undefined {
  const output = withoutColour(coloured);
  if (!/^test result: /m.test(output)) return undefined;
  const [progress = ''] = output.split(/^(?:failures:$|test result: )/m, 1);
  const sections = new Map([...output.matchAll(SECTION)].map(([, name, text = '']) => [name, text.trim()]));
  const starts = [...progress.matchAll(STARTED)];
  const results = starts.flatMap(({ 0: line, 1: name = '', index }, place): ReportedTest[] => {
    const path = name.split('::');
    // What a test prints comes before its status when tests run one at a time, and after it when they do not.
    const said = progress.slice(index + line.length, starts[place + 1]?.index).trim();
    const status = /^(ok|FAILED|ignored)(?:,.*)?(?:\n|$)/.exec(said)?.[1] ?? /(?:ok|FAILED)$/.exec(said)?.[0];
    const section = sections.get(name);
    if (section === undefined && status !== 'FAILED')
      return status ? [{ path, status: status === 'ok' ? 'passed' : 'skipped', failures: [] }] : [];
    const message = section || 'The test failed.';
    const failure = panicIn(message, pathOf) ?? { kind: 'assertion', message, stack: '', frames: [] };
    return [{ path, status: 'failed', failures: [failure] }];
  });
  return { results };
}
