import { describe, expect, test } from '@jest/globals';
import { movedImports } from '../../src/ecosystems/javascript/adapt/rewrite-imports.js';
import { sliceTo } from '../../src/ecosystems/javascript/adapt/slice-rules.js';
import { usedInProduction } from '../../src/ecosystems/javascript/imports/shipped.js';
import { managerOf } from '../../src/ecosystems/javascript/install/package-managers.js';
import { javascript } from '../../src/ecosystems/javascript/javascript.js';
import { lockedVersions, lockfileOf } from '../../src/ecosystems/javascript/manifest/lockfile.js';
import { layoutOf } from '../../src/ecosystems/javascript/manifest/packages.js';
import { declaredRunner, importedRunner } from '../../src/ecosystems/javascript/run/choose-runner.js';
import { ownWays } from '../../src/ecosystems/javascript/run/own-ways.js';
import { readProject } from '../../src/ecosystems/javascript/run/project-view.js';
import { setupOf } from '../../src/ecosystems/javascript/run/runner-setup.js';
import { withStrayErrors } from '../../src/ecosystems/javascript/runners/stray-errors.js';
import { parseScript } from '../../src/ecosystems/javascript/syntax.js';
import type { Tree } from '../../src/model/tree.js';
import { ownCommandsOf } from '../../src/own-way/own-commands.js';
import { pathClassifier } from '../../src/transplant/classifier.js';

type Files = Record<string, string | object>;

function treeOf(files: Files): Tree {
  const read = (path: string) => {
    const content = files[path];
    return typeof content === 'object' ? JSON.stringify(content) : content;
  };
  return { paths: Object.keys(files), has: (path) => path in files, read };
}

describe('what production uses', () => {
  const imports = (...paths: string[]) => paths.map((path) => `import '${path}';\n`).join('');

  test.each<[string, Files, string[]]>([
    [
      'source imports it, at any depth',
      {
        'src/fee.js': imports('./spec/limit.js', '../doc/table.js'),
        'src/spec/limit.js': imports('../ab-test'),
        'src/ab-test.js': '',
        'doc/table.js': '',
      },
      ['doc/table.js', 'src/ab-test.js', 'src/spec/limit.js'],
    ],
    [
      'the package ships it, or a build of it',
      {
        'package.json': { name: 'a', exports: { '.': './dist/a.mjs', './testing': './test-utils/index.js' } },
        'src/index.ts': imports('../spec/grammar.js'),
        'spec/grammar.ts': '',
        'test-utils/index.js': '',
        'test/helper.js': '',
      },
      ['spec/grammar.ts', 'test-utils/index.js'],
    ],
    [
      'nothing that only the helpers of tests import',
      {
        'package.json': { name: 'a', main: 'src/index.js' },
        'src/index.js': `// import './fixtures/a.js';\nif (import.meta.vitest) await import('./fixtures/a.js');`,
        'src/render.js': imports('vitest', './fixtures/a.js'),
        'src/button.stories.js': imports('./fixtures/a.js'),
        'src/helpers.js': imports('../test/helper.js', './__mocks__/b.js'),
        'scripts/run.js': imports('../test/helper.js'),
        'vitest.config.js': imports('./test/helper.js'),
        'src/fixtures/a.js': '',
        'src/__mocks__/b.js': '',
        'test/helper.js': '',
        'test/fixtures/app/package.json': { name: 'app', main: 'index.js' },
        'test/fixtures/app/index.js': '',
      },
      [],
    ],
  ])('%s', async (_, files, used) => {
    expect((await usedInProduction(treeOf(files), pathClassifier())).sort()).toEqual(used);
  });
});

describe('how a project runs a test', () => {
  const FILE = 'test/a.test.js';
  const project = (script: string, devDependencies = {}, scripts = {}) => ({
    'package.json': { name: 'a', scripts: { test: script, ...scripts }, devDependencies },
  });
  const workflow = (step: string) => ({
    '.github/workflows/ci.yml': `on: push\njobs:\n  test:\n    steps:\n      - ${step}\n`,
  });

  function read(files: Files, file = FILE) {
    const view = readProject(treeOf({ [file]: '', ...files }), [file]);
    const runner = importedRunner(view, file) ?? declaredRunner(view, file);
    const place = { ...view, file, settings: { name: undefined, args: [], cwd: undefined } };
    const lean = runner && setupOf(runner, place);
    return { lean, ways: lean ? ownWays(lean, place, ownCommandsOf(view.tree)) : [] };
  }

  test.each<[string | undefined, string[] | undefined, Files]>([
    ['jest', ['react-scripts', 'test'], project('eslint . && react-scripts test --watchAll=false')],
    ['jest', ['house-test'], { ...project('cross-env A=1 house-test'), 'jest.config.ts': '' }],
    ['jest', [], project('house-test', { jest: '29' })],
    ['node:test', [], project('c8 --100 borp')],
    ['mocha', [], { ...project('mocha', { mocha: '10' }), [FILE]: "import 'uvu/assert';" }],
    [
      'jasmine',
      [],
      { ...project('mocha', { mocha: '10', 'jasmine-core': '2' }), [FILE]: 'expect(1).toBe(1)' },
    ],
    ['mocha', [], { ...project('mocha', { mocha: '10', 'jasmine-core': '2' }), [FILE]: 'read().toString()' }],
    ['the test script', ['brittle'], project('standard && brittle test/*.js | tap-spec')],
    [undefined, undefined, project('echo "Error: no test specified" && exit 1')],
  ])('%s is started by %j', (name, launcher, files) => {
    const { lean } = read(files);
    expect([lean?.runner.name, lean?.launcher]).toEqual([name, launcher]);
  });

  test('variables reach through a chain of scripts, for the commands that run this file', () => {
    const chain = 'TZ=Asia/Tokyo npm run other && npm run all && cross-env TZ=Europe/Paris npm run one';
    const scripts = { other: 'jest test/b.test', one: 'date && jest test/a.test', all: 'jest --coverage' };
    const { ways } = read(project(chain, { jest: '29' }, scripts));
    expect(ways.map(({ setup }) => setup.env)).toEqual([{ TZ: 'Europe/Paris' }, {}]);
  });

  test('an unknown command beside the runner is not taken for a wrapper', () => {
    const { ways } = read(project('house-check --noEmit && vitest', { vitest: '3' }));
    expect(ways.map(({ setup }) => setup.launcher)).toEqual([[]]);
  });

  test('a wrapper and its flags are kept, but not those that choose or report tests', () => {
    const script = 'nyc mocha --throw-deprecation --slow 5 --reporter dot --grep x test/*.js';
    const [way] = read(project(script, { mocha: '10' })).ways;
    expect(way?.setup).toMatchObject({ prefix: ['nyc'], flags: ['--throw-deprecation', '--slow', '5'] });
  });

  test("a workflow's step gives its variables and its build to a member of a workspace", () => {
    const { ways } = read(
      {
        'package.json': { workspaces: ['packages/*'], scripts: { test: 'turbo run test', build: 'tsc -b' } },
        'packages/a/package.json': { name: 'a', scripts: { test: 'vitest run --typecheck' } },
        ...workflow('{ run: "npm i vitest && npm run build && npm test", env: { MODE: strict } }'),
      },
      `packages/a/${FILE}`,
    );
    expect(ways[0]).toMatchObject({
      builds: true,
      source: '.github/workflows/ci.yml',
      setup: { env: { MODE: 'strict' }, home: { dir: 'packages/a' }, checksTypes: true },
    });
  });
});

test('a stray error fails the test that caused it, or every test when that is not known', () => {
  const results = ['a', 'b'].map((title) => ({ path: [title], status: 'passed' as const, failures: [] }));
  const statuses = (title?: string) =>
    withStrayErrors(results, [{ title, failure: { message: '', stack: '' } }]).map(({ status }) => status);
  expect([statuses('b'), statuses()]).toEqual([
    ['passed', 'failed'],
    ['failed', 'failed'],
  ]);
});

test("the project's versions are in the last document of a pnpm lockfile", () => {
  const document = (list: string, name: string) =>
    `---\nlockfileVersion: '9.0'\nimporters:\n  .:\n    ${list}:\n      ${name}: {version: 1.2.3}\npackages:\n  ${name}@1.2.3: {}\n`;
  const tree = treeOf({
    'pnpm-lock.yaml': document('packageManagerDependencies', 'pnpm') + document('dependencies', 'ms'),
  });
  const lockfile = lockfileOf(tree, layoutOf(tree, 'a.js'));
  expect(lockedVersions(lockfile)('.', 'ms', '^1')).toBe('1.2.3');
  expect(lockfile?.text).not.toContain('pnpm@');
});

test.each([
  [{ main: 'dist/a.js', peerDependencies: { top: '1' } }, '.'],
  [{ main: 'dist/a.js', dependencies: { ms: '2' } }, 'compat'],
])('tests beside the manifest %j belong to the package in %s', (manifest, dir) => {
  const tree = treeOf({ 'package.json': { name: 'top' }, 'compat/package.json': manifest });
  expect(layoutOf(tree, 'compat/test/a.test.js').tested.dir).toBe(dir);
});

test('npm runs every install script only for a commit that has no list of its own', () => {
  const variables = (manifest: object) => {
    const tree = treeOf({ 'package.json': { name: 'a', ...manifest } });
    return managerOf(tree, layoutOf(tree, 'a.js'), undefined).install('.', undefined)[0]?.env;
  };
  expect(variables({})).toEqual({ npm_config_dangerously_allow_all_scripts: 'true' });
  expect(variables({ allowScripts: { esbuild: false } })).toEqual({});
});

test("the settings of private registries reach an install, but a publisher's token does not", () => {
  const kept = [
    'NPM_CONFIG_USERCONFIG',
    'NODE_AUTH_TOKEN',
    'YARN_NPM_REGISTRY_SERVER',
    'npm_config_@a:registry',
  ];
  const isKept = (name: string) => javascript.variables.some((pattern) => pattern.test(name));
  expect([...kept, 'NPM_TOKEN', 'npm_config_prefix'].filter(isKept)).toEqual(kept);
});

test.each([
  ['by its name', ['lib/add.js', 'test/old/add.js'], {}, '../lib/add.js'],
  ['not to a test of the same name', ['test/old/add.js'], {}, undefined],
  ['not to a test that git pairs with it', ['test/sum.js'], { 'src/add.js': 'test/sum.js' }, undefined],
])('a module that moved is followed: %s', (_, paths, moves, specifier) => {
  const moved = movedImports('test/add.test.js', "require('../src/add.js');", {
    fix: treeOf({ 'src/add.js': '' }),
    snapshot: treeOf(Object.fromEntries(paths.map((path) => [path, '']))),
    moves: new Map(Object.entries(moves)),
    isTestSide: (path) => path.startsWith('test/'),
  });
  expect(moved.get('../src/add.js')).toBe(specifier);
});

test('a type that only other tests use does not keep its import in a slice', async () => {
  const text =
    "import { young } from './young';\ntype Made = ReturnType<typeof young>;\nit('a', () => {});\n";
  const sliced = sliceTo(await parseScript('a.test.ts', text), [
    { file: 'a.test.ts', name: 'a', selector: ['a'] },
  ]);
  expect(sliced).toBe(";\n;\nit('a', () => {});\n");
});
