import type { Table } from '../../../model/lenient.js';
import { valueAt } from '../../../model/lenient.js';
import { listAt, textAt, textsAt } from './config-files.js';
import type { Requirement } from './requirements.js';

const CLAUSE = /(\^|~=|~|[<>]=?|[=!]=?)?\s*(\d[\w.*+!-]*)/g;

/** One of Poetry's tables of dependencies in the standard syntax: the optional ones, or the others. */
export function poetryRequirements(table: Table, optional = false): Requirement[] {
  return Object.keys(table)
    .filter((name) => name !== 'python')
    .flatMap((name) =>
      listAt(table, name)
        .filter((entry) => (valueAt(entry, 'optional') === true) === optional)
        .map((entry) => requirementOf(name, typeof entry === 'string' ? { version: entry } : entry)),
    );
}

function requirementOf(name: string, entry: unknown): Requirement {
  const extras = textsAt(entry, 'extras').join(',');
  const markers = [textAt(entry, 'markers'), pythonMarker(textAt(entry, 'python') ?? '')].filter(Boolean);
  const condition = markers.length > 0 ? ` ; ${markers.map((marker) => `(${marker})`).join(' and ')}` : '';
  return name + (extras ? `[${extras}]` : '') + sourceOf(entry) + condition;
}

function sourceOf(entry: unknown): string {
  const [git, url, version = ''] = ['git', 'url', 'version'].map((key) => textAt(entry, key));
  const revision = textAt(entry, 'rev') ?? textAt(entry, 'tag') ?? textAt(entry, 'branch');
  if (git) return ` @ git+${git}${revision ? `@${revision}` : ''}`;
  if (url) return ` @ ${url}`;
  // The standard syntax has no "or", and the last alternative is the newest by custom.
  return comparisons(version.split('|').at(-1) ?? '')
    .map((comparison) => comparison.join(''))
    .join(',');
}

function pythonMarker(range: string): string {
  return range
    .split(/\|+/)
    .map((alternative) =>
      comparisons(alternative)
        .map(([operator, version]) => {
          const variable = version.split('.').length > 2 ? 'python_full_version' : 'python_version';
          return `${variable} ${operator} "${version}"`;
        })
        .join(' and '),
    )
    .filter(Boolean)
    .join(' or ');
}

function comparisons(range: string): [operator: string, version: string][] {
  return [...range.matchAll(CLAUSE)].flatMap(([, operator = '==', version = '']): [string, string][] => {
    if (operator !== '^' && operator !== '~') return [[operator === '=' ? '==' : operator, version]];
    const numbers = (/^\d+(?:\.\d+)*/.exec(version)?.[0] ?? '').split('.').map(Number);
    const significant = numbers.findIndex((number) => number > 0);
    const last = numbers.length - 1;
    const bumped = operator === '~' ? Math.min(1, last) : significant < 0 ? last : significant;
    return [
      ['>=', version.replace(/\.\*$/, '')],
      ['<', [...numbers.slice(0, bumped), (numbers[bumped] ?? 0) + 1].join('.')],
    ];
  });
}
