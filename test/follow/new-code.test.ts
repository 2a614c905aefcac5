import { describe, expect, test } from '@jest/globals';
import { ageOf } from '../../src/follow/new-code.js';
import { repairsIn, subjectOf } from '../../src/follow/repaired.js';
import { stepOf } from './code.js';

const OTHER = 'export function greet() {\n  return "hello";\n}\n';
const BODY = `  const parts = text.trim().split(':');
  if (parts.length < 2) throw new SyntaxError('no port');
  return Number.parseInt(parts[1], 8);
`;
const PORT = `export function portOf(text) {\n${BODY}}\n`;

/** The age of `portOf`'s last line in a commit that has it in a.js, and whose parent has these files. */
async function ageAfter(parent: Record<string, string>, others: Record<string, string> = {}) {
  const { patch } = await stepOf({ 'a.js': PORT }, { 'a.js': PORT.replace(', 8', ', 10') });
  const subject = subjectOf(repairsIn(patch)[0]!, patch)!;
  return (await ageOf(subject, await stepOf(parent, { 'a.js': OTHER + PORT, ...others }))).kind;
}

test('a function that a commit writes is new', async () => {
  expect(await ageAfter({ 'a.js': OTHER })).toBe('new');
});

describe('a function is older than a commit that', () => {
  const renamed = PORT.replace('portOf', 'readPort').replaceAll('parts', 'pieces');

  test('leaves it alone', async () => {
    expect(await ageAfter({ 'a.js': PORT })).toBe('older');
  });

  test('renames it and its variables', async () => {
    expect(await ageAfter({ 'a.js': OTHER + renamed })).toBe('older');
  });

  test('moves it out of another file', async () => {
    expect(await ageAfter({ 'a.js': OTHER, 'b.js': renamed })).toBe('older');
  });

  test('copies it from a file that stays as it is', async () => {
    expect(await ageAfter({ 'a.js': OTHER, 'b.js': renamed }, { 'b.js': renamed })).toBe('older');
  });

  test('extracts it', async () => {
    const connect = (rest: string) => `export function connect(text, socket) {\n  socket.open();\n${rest}}\n`;
    expect(
      await ageAfter(
        { 'a.js': OTHER, 'b.js': connect(BODY) },
        { 'b.js': connect('  return portOf(text);\n') },
      ),
    ).toBe('older');
  });

  test('writes it anew in place of another', async () => {
    expect(
      await ageAfter({ 'a.js': `${OTHER}export function port(url) {\n  return +/\\d+$/.exec(url);\n}\n` }),
    ).toBe('older');
  });
});

test('a factory that takes over the name of a removed method is older than the commit', async () => {
  const factory = (sign: string) => ({
    'calc.py': `import types\ndef make():\n    return types.SimpleNamespace(add=lambda a, b: a ${sign} b)\n`,
  });
  const { patch } = await stepOf(factory('-'), factory('+'));
  const subject = subjectOf(repairsIn(patch)[0]!, patch)!;
  const older = { 'calc.py': 'class Old:\n    def add(self, a, b):\n        return a - b\n' };
  expect(await ageOf(subject, await stepOf(older, factory('-')))).toMatchObject({
    kind: 'older',
    counterpart: { name: 'add' },
  });
});
