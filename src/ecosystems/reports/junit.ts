import { orUndefined } from '../../model/lenient.js';
import type { Failure, FileReport, ReportedTest } from '../../model/test-run.js';
import { withoutBom } from '../../model/text.js';
import type { Element } from './xml.js';
import { elementsAt, xmlParser } from './xml.js';

const parser = xmlParser({ htmlEntities: true });

export function readJunit(xml: string): FileReport {
  // A report cut off by a crash may hold a test whose failure was never written.
  if (!/(?:<\/testsuites?>|<testsuites?\b[^>]*\/>)\s*(?:<!--[\s\S]*-->\s*)?$/.test(xml.slice(-4096))) {
    return { results: [] };
  }
  return { results: orUndefined(() => casesIn(parser.parse(withoutBom(xml)), [])) ?? [] };
}

function casesIn(element: Element, suites: string[]): ReportedTest[] {
  return [
    ...elementsAt(element, 'testsuites').flatMap((group) => casesIn(group, suites)),
    ...elementsAt(element, 'testsuite').flatMap((suite) => casesIn(suite, [...suites, text(suite, '@name')])),
    ...elementsAt(element, 'testcase').map((testCase) => resultOf(testCase, suites)),
  ];
}

function resultOf(testCase: Element, suites: string[]): ReportedTest {
  const title = text(testCase, '@name');
  const failures = [...elementsAt(testCase, 'failure'), ...elementsAt(testCase, 'error')].map(failureOf);
  const skipped =
    elementsAt(testCase, 'skipped').length > 0 || /^(?:notrun|disabled)$/.test(text(testCase, '@status'));
  // Some runners put the time of day in the outermost suite's name; the class name is stable.
  const path = [text(testCase, '@classname') || (suites[0] ?? ''), ...suites.slice(1), title];
  return {
    path: [...new Set(path)].filter(Boolean),
    selector: [title],
    status: failures.length > 0 ? 'failed' : skipped ? 'skipped' : 'passed',
    failures,
  };
}

function failureOf(element: Element): Failure {
  const body = text(element, '#text');
  return {
    message: text(element, '@message') || body || 'The test failed.',
    stack: body,
    isAssertion: /assert/i.test(text(element, '@type')),
  };
}

function text(element: Element, name: string): string {
  return String(element[name] ?? '');
}
