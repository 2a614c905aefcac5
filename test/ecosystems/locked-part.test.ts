import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { lockedPart } from '../../src/ecosystems/javascript/manifest/locked-part.js';

const NAMES = ['app-lib', '@scope/util', '7zip-bin', 'lodash.get', 'npm', 'left-pad'];
interface Locked {
  name: string;
  version: string;
  needs: Locked[];
}

const lines = (packages: Locked[], line: (one: Locked) => string) => packages.map(line).join('');
const needs = (one: Locked, indent: string, line: (need: Locked) => string) =>
  one.needs.length > 0
    ? `${indent}dependencies:\n${lines(one.needs, (need) => `${indent}  ${line(need)}\n`)}`
    : '';
const pinned = ({ name, version }: Locked) => `'${name}': ${version}`;

const FORMATS = {
  'yarn 1': (all: Locked[]) =>
    lines(
      all,
      (one) =>
        `"${one.name}@^1":\n  version "${one.version}"\n${needs(one, '  ', ({ name }) => `"${name}" "^1"`)}\n`,
    ),
  'yarn 4': (all: Locked[]) =>
    lines(
      all,
      (one) =>
        `"${one.name}@npm:^1":\n  version: ${one.version}\n${needs(one, '  ', ({ name }) => `${name}: "npm:^1"`)}\n`,
    ),
  'pnpm 7': (all: Locked[]) =>
    `lockfileVersion: 5.4\ndependencies:\n${lines(all, (one) => `  ${pinned(one)}\n`)}packages:\n` +
    lines(all, (one) => `  /${one.name}/${one.version}:\n${needs(one, '    ', pinned)}\n`),
  'pnpm 9': (all: Locked[]) =>
    `lockfileVersion: '9.0'\nimporters:\n  .:\n    devDependencies:\n` +
    lines(all, ({ name, version }) => `      '${name}': {specifier: ^1, version: ${version}}\n`) +
    `packages:\n${lines(all, (one) => `  '${one.name}@${one.version}':\n    resolution: {}\n`)}` +
    `snapshots:\n${lines(all, (one) => `  '${one.name}@${one.version}':\n${needs(one, '    ', pinned)}\n`)}`,
};

test.each(Object.entries(FORMATS))(
  'a bump changes the locked part of %s just when it is reached',
  (format, write) => {
    const edges = fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { maxLength: 8 });
    const property = fc.property(
      edges,
      fc.nat(5),
      fc.nat(5),
      fc.boolean(),
      (pairs, wanted, bumped, isCrlf) => {
        const all: Locked[] = NAMES.map((name) => ({ name, version: '1.0.0', needs: [] }));
        for (const [from, to] of pairs) all[from]!.needs = [...new Set([...all[from]!.needs, all[to]!])];
        const reached = new Set([all[wanted]!]);
        for (const one of reached) for (const need of one.needs) reached.add(need);
        const part = () => {
          const text = write(all).replaceAll('\n', isCrlf ? '\r\n' : '\n');
          return lockedPart(
            { manager: format.startsWith('yarn') ? 'yarn' : 'pnpm', path: '', text },
            [NAMES[wanted]!],
            false,
          );
        };
        const before = part();
        all[bumped]!.version = '1.1.0';
        expect(part() !== before).toBe(reached.has(all[bumped]!));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  },
);
