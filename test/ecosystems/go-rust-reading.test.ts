import { describe, expect, test } from '@jest/globals';
import { goFlagsOf } from '../../src/ecosystems/go/flags.js';
import { go } from '../../src/ecosystems/go/go.js';
import type { Language } from '../../src/ecosystems/language.js';
import { cargoFlagsOf } from '../../src/ecosystems/rust/cargo/flags.js';
import { doctestsAsTests } from '../../src/ecosystems/rust/doctests.js';
import { modulePathOf, ownSourcesOf, placeOf } from '../../src/ecosystems/rust/manifest/layout.js';
import { crateAt } from '../../src/ecosystems/rust/manifest/manifest.js';
import { rust } from '../../src/ecosystems/rust/rust.js';
import { parseRust } from '../../src/ecosystems/rust/syntax.js';
import type { Tree } from '../../src/model/tree.js';
import { ownCommandsOf } from '../../src/own-way/own-commands.js';
import { callsIn } from '../../src/syntax/calls.js';
import { pathClassifier } from '../../src/transplant/classifier.js';

type Files = Record<string, string>;

const treeOf = (files: Files): Tree => ({
  paths: Object.keys(files),
  has: (path) => path in files,
  read: (path) => files[path],
});
const usedIn = async ({ ecosystem }: Language, files: Files) =>
  (await ecosystem.usedInProduction?.(treeOf(files), pathClassifier()))?.sort();
const isPassedOn = ({ variables }: Language, name: string) => variables.some((one) => one.test(name));

/** What the own ways of a new test file add, for a Makefile that runs `commands`. */
async function ownWays({ ecosystem }: Language, files: Files, file: string, commands: string[]) {
  const fix = treeOf({ ...files, Makefile: `test:\n${commands.map((line) => `\t${line}\n`).join('')}` });
  const [suite] = await ecosystem.suites([file], {
    ...pathClassifier(),
    fix,
    toolsDate: '',
    changed: [file],
    readAtBase: async () => undefined,
    overrides: {},
    runner: { name: undefined, args: [], cwd: undefined },
    ownCommands: () => ownCommandsOf(fix),
    toolchains: async () => [],
  });
  return suite?.harnesses.flatMap(
    ({ ownWay }) => ownWay?.replace(/^Ran the tests with |(?:, as .*)?\.$/g, '') ?? [],
  );
}

describe('Go', () => {
  const MODULE = { 'go.mod': 'module example.com/shop\n' };
  const importing = (...paths: string[]) =>
    `package p\nimport (\n${paths.map((path) => `\t"${path.replace('~', 'example.com/shop')}"\n`).join('')})\n`;

  test('what a command or a public package imports or embeds is production, and what only tests use is not', async () => {
    const files = {
      ...MODULE,
      'shop.go': `${importing('~/internal/test')}//go:embed docs/*.md "fixtures"\nvar files embed.FS\n`,
      'test_mode.go': importing(),
      'test_helpers.go': importing('testing', '~/testutil'),
      'shop_test.go': importing('~/testutil'),
      'internal/test/probe.go': importing('~/e2e/status'),
      'e2e/status/status.go': importing(),
      'spec/limit.go': importing(),
      'docs/help.md': '',
      'fixtures/deep/a.json': '',
      'testutil/util.go': importing(),
      'shoptest/server.go': importing('~/testutil'),
      'internal/harness/harness.go': importing('~/testutil'),
      'testdata/sample.go': importing(),
    };
    expect(await usedIn(go, files)).toEqual([
      'docs/help.md',
      'e2e/status/status.go',
      'fixtures/deep/a.json',
      'internal/test/probe.go',
      'spec/limit.go',
      'test_mode.go',
    ]);
  });

  test('each flag goes to the build or to the test program', () => {
    const args = '-v -race --tags a,b -timeout 5m -run X -short ./... -db pg -gcflags=-N -args -x';
    expect(goFlagsOf(args.split(' '))).toEqual({
      build: ['-race', '-gcflags=-N'],
      tags: ['a', 'b'],
      run: ['-test.timeout=5m', '-test.short', '-db', 'pg', '-x'],
      packages: ['./...'],
    });
  });

  test.each<[string[], string[]]>([
    [['go test -v -cover ./...', 'GO_VERSION=1 go test ./cart'], []],
    [
      ['go test -tags=slow ./cart/...', 'go test -race $$(go list ./...)'],
      ['-race', '-tags=slow'],
    ],
    [['gotestsum --format dots -- -race', 'cd cart && GOFLAGS=-race go test'], ['-race']],
    [['go test -race .', 'go test -race ./other/...', 'go test -race -bench=. ./...'], []],
    [['GOOS=js GOARCH=wasm go test ./...', 'GOARCH=386 go test ./...'], ['GOARCH=386']],
    [['SHOP_DB=1 go test example.com/shop/cart -slow -update -other'], ['SHOP_DB=1, -slow']],
  ])('own ways of %j', async (commands, ways) => {
    const text = `package cart
var slow, update = flag.Bool("slow", false, ""), flag.Bool("update", false, "")
func TestCart(t *testing.T) { os.Getenv("SHOP_DB") }`;
    expect(await ownWays(go, { ...MODULE, 'cart/a_test.go': text }, 'cart/a_test.go', commands)).toEqual(
      ways,
    );
  });

  test('a test that speaks of a race gets the race detector, though the project does not use it', async () => {
    const files = { ...MODULE, 'a_test.go': 'package p\nfunc TestDataRace(t *testing.T) {}' };
    expect(await ownWays(go, files, 'a_test.go', [])).toEqual(['-race']);
  });

  test.each(['GOPRIVATE', 'GONOPROXY', 'GONOSUMDB', 'CGO_ENABLED', 'CGO_CFLAGS'])(
    '%s is passed on',
    (name) => {
      expect(isPassedOn(go, name)).toBe(true);
    },
  );
});

describe('Rust', () => {
  const manifest = (name: string, rest = '') => `[package]\nname = "${name}"\n${rest}`;

  test('what a crate compiles or includes outside its tests is production', async () => {
    const files = {
      'Cargo.toml': manifest(
        'shop',
        '[dependencies]\nprobe = { path = "e2e/probe" }\n[dev-dependencies]\nutil = { path = "test-utils" }',
      ),
      'src/lib.rs': `#![doc = include_str!("../README.md")]
pub mod spec;
mod ab_test;
mod tests;
#[cfg(test)]
mod test_utils;
const HELP: &str = include_str!("../docs/help.md");
#[cfg(test)]
const CASE: &str = include_str!("../tests/case.txt");`,
      'src/spec/mod.rs': 'mod limit;',
      'src/spec/limit.rs': '',
      'src/ab_test.rs': '',
      'src/tests.rs': '#[test]\nfn a() {}',
      'src/test_utils.rs': '',
      'README.md': '',
      'docs/help.md': '',
      'tests/case.txt': '',
      'e2e/probe/Cargo.toml': manifest('probe'),
      'e2e/probe/src/lib.rs': '',
      'test-utils/Cargo.toml': manifest('util'),
      'test-utils/src/lib.rs': '',
    };
    expect(await usedIn(rust, files)).toEqual([
      'docs/help.md',
      'e2e/probe/src/lib.rs',
      'src/ab_test.rs',
      'src/spec/limit.rs',
      'src/spec/mod.rs',
    ]);
  });

  test('each flag goes to the build or to the test program', () => {
    const args = 'name -p url --locked -F a,b --features=c -r --all-features -- --ignored --nocapture';
    expect(cargoFlagsOf(args.split(' '))).toEqual({
      features: ['a', 'b', 'c'],
      build: ['--release', '--all-features'],
      run: ['--ignored'],
      scope: ['--package=url'],
    });
  });

  test.each<[string[], string[]]>([
    [['cargo test', 'RUSTFLAGS=-Dwarnings cargo test --features std'], ['--all-features']],
    [['cargo +stable test --features "shop/json other/x"'], ['--features=json']],
    [
      ['cargo test -p other -F json', 'cargo test --doc -F json', 'cargo test --target wasm32 -F json'],
      ['--all-features'],
    ],
    [['cd shop && cargo ci --release'], ['--release, --features=yaml', '--features=yaml']],
    [['cargo nextest run --workspace --profile ci -F json'], ['NEXTEST=1, --features=json']],
    [['cargo hack --each-feature test'], ['--all-features']],
    [
      ['cargo test -F json', 'cargo test -F json,yaml', 'cargo test --no-default-features'],
      ['--features=json,yaml', '--no-default-features', '--features=json'],
    ],
  ])('own ways of %j', async (commands, ways) => {
    const files = {
      'Cargo.toml': '[workspace]\nmembers = ["shop"]',
      'shop/Cargo.toml': manifest('shop', '[features]\ndefault = ["std"]\nstd = []\njson = []\nyaml = []'),
      'shop/tests/a.rs': '#[test] fn a() {}',
      ...(commands.join().includes('cargo ci') && { '.cargo/config.toml': '[alias]\nci = "test -F yaml"' }),
    };
    expect(await ownWays(rust, files, 'shop/tests/a.rs', commands)).toEqual(ways);
  });

  test.each([
    ['src/fee_tests.rs', 'lib', ['fee', 'tests']],
    ['tests/all/cart.rs', 'test', ['cart']],
  ])('%s is found through #[path] or automod', (file, kind, modules) => {
    const tree = treeOf({
      'Cargo.toml': manifest('shop'),
      'src/lib.rs': 'mod fee;',
      'src/fee.rs': '#[cfg(test)]\n#[path = "fee_tests.rs"]\nmod tests;',
      'tests/all/main.rs': 'automod::dir!("tests/all");',
      [file]: '',
    });
    const place = placeOf(tree, crateAt(tree, '.')!, file);
    expect([place.kind, place.isTestOnly, modulePathOf(place)]).toEqual([kind, true, modules]);
  });

  test.each([
    ['test', true],
    ['all(not(miri), any(unix, windows), test)', true],
    ['all(any(target_os = "android", test), feature = "clock")', false],
    ['any(test, feature = "util")', false],
    ['all(unix, not(test))', false],
  ])('whether a module under cfg(%s) is only for tests: %s', (condition, isTestOnly) => {
    const tree = treeOf({ 'Cargo.toml': manifest('shop'), 'src/lib.rs': `#[cfg(${condition})]\nmod zones;` });
    expect(placeOf(tree, crateAt(tree, '.')!, 'src/zones.rs').isTestOnly).toBe(isTestOnly);
  });

  test("insta's snapshots belong to the tests, though they lie among the source", () => {
    expect(pathClassifier().isTestSide('src/snapshots/shop__fee__tests__free.snap')).toBe(true);
  });

  test('doctests become tests on their own lines, and no other code is kept', () => {
    const lines = [
      '//! ```',
      '//! #[macro_use] extern crate shop;',
      '//! fn main() -> Result<(), Error> { Ok(()) }',
      '//! ```',
      '/// ```no_run',
      '/// never();',
      '/// ```',
      '/// ```rust,should_panic',
      '/// # use shop::fee;',
      '/// fee(0);',
      '/// ```',
      '#[cfg(feature = "fees")]',
      'pub const fn fee(n: u8) -> u8 { 5 / n }',
    ];
    expect(doctestsAsTests(lines.join('\n'), 'shop').split('\n')).toEqual([
      '#[test] fn doctest_1_of_module() {',
      '',
      'fn main() -> Result<(), Error> { Ok(()) }',
      'main().unwrap(); }',
      ...['', '', ''],
      '#[cfg(feature = "fees")]#[test] #[should_panic] fn doctest_1_of_fee() {',
      'use shop::fee;',
      'fee(0);',
      '}',
      ...['', ''],
      '#[macro_use] extern crate shop;',
      '',
    ]);
  });

  test("the toolchain and the registries are passed on, but no registry's token", () => {
    const names = ['RUSTUP_TOOLCHAIN', 'CARGO_HTTP_CAINFO', 'CARGO_REGISTRIES_OURS_INDEX'];
    const tokens = ['CARGO_REGISTRY_TOKEN', 'CARGO_REGISTRIES_OURS_TOKEN'];
    expect([...names, ...tokens].filter((name) => isPassedOn(rust, name))).toEqual(names);
  });
});

test("a crate's own sources leave out other crates, and tests that were carried to a younger layout", () => {
  const tree = treeOf({
    'Cargo.toml': '[package]\nname = "calc"',
    'build.rs': '',
    'src/tests/half.rs': '',
    'benches/half.rs': '',
    'crates/calc/tests/half.rs': '',
    'fuzz/Cargo.toml': '',
    'fuzz/half.rs': '',
  });
  expect(ownSourcesOf(tree, crateAt(tree, '.')!)).toEqual(['build.rs', 'src/tests/half.rs']);
});

test("the calls in Rust's assertions are read, unless a file's assertions have a syntax of their own", async () => {
  const read = async (assertion: string) => {
    const { root, hasErrors } = await parseRust('a.rs', `fn a() { b(); ${assertion}; }`);
    return { hasErrors, calls: callsIn(root).map(({ name }) => name) };
  };
  expect(await read('assert_eq!(half(2), 1, "{}", x = 1)')).toEqual({
    hasErrors: false,
    calls: ['b', 'assert_eq', 'half'],
  });
  expect(await read('assert_eq!(mine: half(2), theirs: 1)')).toEqual({ hasErrors: false, calls: ['b'] });
});

test('a crate in a folder named "test" is production code if a default feature needs it', async () => {
  const usedWith = (features: string) =>
    usedIn(rust, {
      'Cargo.toml': `[package]\nname = "tools"\n[features]\n${features}\ncore = ["dep:check"]
[dependencies]\ncheck = { package = "tool_test", path = "tools/test", optional = true }`,
      'tools/test/Cargo.toml': '[package]\nname = "tool_test"',
      'tools/test/src/lib.rs': 'pub fn run() {}',
    });
  expect(await usedWith('default = ["core"]')).toEqual(['tools/test/src/lib.rs']);
  expect(await usedWith('')).toEqual([]);
});
