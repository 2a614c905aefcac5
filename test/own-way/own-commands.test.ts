import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { flagsIn } from '../../src/own-way/flags.js';
import { ownCommandsOf } from '../../src/own-way/own-commands.js';
import { UNKNOWN } from '../../src/own-way/shell.js';

function commandsIn(files: Record<string, string>) {
  return ownCommandsOf({
    paths: Object.keys(files),
    has: (path) => path in files,
    read: (path) => (Object.hasOwn(files, path) ? files[path] : undefined),
  });
}
const linesOf = (files: Record<string, string>) =>
  commandsIn(files).map(({ cwd, words }) => `${cwd}: ${words.join(' ')}`);
const workflow = (jobs: string, top = 'on: [push, pull_request]') => ({
  '.github/workflows/ci.yml': `${top}\njobs:\n${jobs}`,
});

test("a workflow's step has the variables and the folder of its workflow, job and step", () => {
  const files = workflow(
    `  test:
    env: { TZ: Asia/Tokyo, KEY: '\${{ secrets.KEY }}', CARGO_HOME: /ci }
    defaults: { run: { working-directory: ./app/ } }
    steps:
      - uses: actions/checkout@v5
      - run: LANG=C cargo test \${{ env.FEATURES }} > log.txt 2>&1
        env: { DEPTH: 3 }`,
    'on: pull_request\nenv: { FEATURES: --features "a b" }',
  );
  expect(commandsIn(files)).toEqual([
    {
      source: '.github/workflows/ci.yml',
      cwd: 'app',
      env: { FEATURES: '--features "a b"', TZ: 'Asia/Tokyo', DEPTH: '3', LANG: 'C' },
      words: ['cargo', 'test', '--features', 'a b'],
    },
  ]);
});

test('each value of a matrix that a step uses gives a command', () => {
  const files = workflow(`  test:
    strategy: { matrix: { go: [1, 2], flags: ['', -race], include: [{ tags: -tags=x }] } }
    steps: [{ run: 'go test \${{ matrix.flags }} \${{ matrix.tags }}' }]`);
  expect(linesOf(files)).toEqual([
    '.: go test',
    '.: go test -tags=x',
    '.: go test -race',
    '.: go test -race -tags=x',
  ]);
});

test('jobs and steps that ship something, or run on another system, are left out', () => {
  const files = workflow(`  deploy: { steps: [{ run: a }] }
  staged: { environment: production, steps: [{ run: b }] }
  win: { runs-on: windows-latest, steps: [{ run: c }] }
  test: { steps: [{ name: Publish, run: d }, { run: e }] }`);
  expect(linesOf(files)).toEqual(['.: e']);
  expect(linesOf(workflow('  test: { steps: [{ run: e }] }', 'on: release'))).toEqual([]);
});

const MAKEFILE = `GO ?= go
FLAGS = -count=1
FLAGS += -race # slow
export MODE := strict
PACKAGES := $(shell $(GO) list ./...)
.PHONY: test
test: unit ## All tests
\t@$(MAKE) -C tools check LEVEL=2
\t./scripts/more.sh
unit:
\tcd core; for p in a b; do \\
\t  $(GO) test $(FLAGS) $(PACKAGES) | tee out; \\
\tdone
publish:
\tupload
`;

test.each([
  ['clean', (text: string) => text],
  ['saved on Windows', (text: string) => text.replaceAll('\n', '\r\n')],
])('`make test` is followed through prerequisites, other Makefiles and scripts: %s', (_, saved) => {
  const commands = commandsIn({
    Makefile: saved(MAKEFILE),
    'tools/Makefile': saved('check:\n\tpytest --level $(LEVEL)\n'),
    'scripts/more.sh': saved(
      '#!/bin/sh\nexport ARGS="-W error"\npython $ARGS -m unittest\n./scripts/more.sh\n',
    ),
  }).filter(({ words }) => /^(?:go|py|upload)/.test(words[0]!));
  expect(commands.slice(0, 3)).toEqual([
    {
      source: 'Makefile',
      cwd: 'core',
      env: { MODE: 'strict' },
      words: ['go', 'test', '-count=1', '-race', UNKNOWN],
    },
    { source: 'tools/Makefile', cwd: 'tools', env: { MODE: 'strict' }, words: ['pytest', '--level', '2'] },
    {
      source: 'scripts/more.sh',
      cwd: '.',
      env: { MODE: 'strict', ARGS: '-W error' },
      words: ['python', '-W', 'error', '-m', 'unittest'],
    },
  ]);
  expect(commands.map(({ words }) => words[0])).not.toContain('upload');
});

test('`just test` is followed', () => {
  const justfile = `features := "--all-features"\n\nbuild:\n    cargo build\n\ntest *args: build\n    @cargo test {{features}} {{ args }}\n`;
  expect(linesOf({ justfile })).toEqual(['.: cargo build', '.: cargo test --all-features']);
});

test('a command outside the repository, or in an unknown folder, is left out', () => {
  expect(linesOf({ Makefile: 'test:\n\tcd ..; a\n\tcd $$SOMEWHERE && b\n\tc\n' })).toEqual(['.: c']);
});

test('flags are picked by a table, without those whose value is unknown', () => {
  const table = { switches: ['-race'], valued: ['-tags', '-p'] };
  const args = ['-v', '-race', '-tags', 'x', '-p', UNKNOWN, '-tags=y', `-tags=${UNKNOWN}`, './...'];
  expect(flagsIn(args, table)).toEqual(['-race', '-tags', 'x', '-tags=y']);
});

test('no text makes the readers throw or leave the repository', () => {
  const pieces = [
    'test:',
    '\n',
    '\t',
    ' ',
    'make test',
    '$(',
    ')',
    '${',
    '}',
    'A = $(A)$(A)',
    '$(A)',
    '"',
    "'",
    '\\',
    '&&',
    'cd ..',
    '{{',
    '#',
    'jobs:',
    '- run: ',
    '*a',
    '`',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (one) => {
      const commands = commandsIn({ Makefile: one, justfile: one, '.github/workflows/a.yml': one });
      for (const { cwd, words } of commands)
        expect([cwd.startsWith('..'), words.length > 0]).toEqual([false, true]);
    }),
    { seed: 12, numRuns: 300 },
  );
});
