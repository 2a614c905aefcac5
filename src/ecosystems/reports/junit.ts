import { XMLParser } from 'fast-xml-parser';
import type { Failure, FileReport, ReportedTest } from '../../model/test-run.js';
import { withoutBom } from '../../model/text.js';

type Element = Record<string, unknown>;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  parseTagValue: false,
  alwaysCreateTextNode: true,
  htmlEntities: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

export function readJunit(xml: string): FileReport {
  // A report cut off by a crash may hold a test whose failure was never written.
  if (!/(?:<\/testsuites?>|<testsuites?\b[^>]*\/>)\s*(?:<!--[\s\S]*-->\s*)?$/.test(xml.slice(-4096))) {
    return { results: [] };
  }
  try {
    return { results: casesIn(parser.parse(withoutBom(xml)) as Element, []) };
  } catch {
    return { results: [] };
  }
}

function casesIn(element: Element, suites: string[]): ReportedTest[] {
  return [
    ...children(element, 'testsuites').flatMap((group) => casesIn(group, suites)),
    ...children(element, 'testsuite').flatMap((suite) => casesIn(suite, [...suites, text(suite, '@name')])),
    ...children(element, 'testcase').map((testCase) => resultOf(testCase, suites)),
  ];
}

function resultOf(testCase: Element, suites: string[]): ReportedTest {
  const title = text(testCase, '@name');
  const failures = [...children(testCase, 'failure'), ...children(testCase, 'error')].map(failureOf);
  const skipped =
    children(testCase, 'skipped').length > 0 || /^(?:notrun|disabled)$/.test(text(testCase, '@status'));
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

function children(element: Element, name: string): Element[] {
  return Array.isArray(element[name]) ? (element[name] as Element[]) : [];
}

function text(element: Element, name: string): string {
  return String(element[name] ?? '');
}
