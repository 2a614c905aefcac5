import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from '@jest/globals';
import { testWith } from '../support/needs.js';
import { TestRepository, temporaryFolder } from '../support/repository.js';
import { CONTROLS_ONLY, huntOne } from './go-rust-support.js';

const test = testWith('cargo');
const manifest = (name: string, rest = '') =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${rest}`;
const half = (body: string) =>
  `/// Rounds towards zero, as division does.\npub fn half(n: i32) -> i32 {\n    ${body}\n}\n`;
const TWICE = 'pub fn twice(n: i32) -> i32 { 2 * n }\n';
const GOOD = 'n / 2';
const BAD = 'n >> 1';

test('grafts an inline test into the file that had the code, before a workspace and with a lost dependency', async () => {
  const oldLibrary = (body: string) =>
    `//! Numbers.\n#![feature(never_type)]\n#![deny(warnings)]\nfn unused() {}\n${half(body)}#[cfg(test)]\nmod tests { #[test] fn old() { gone(); } }\n`;
  const repository = new TestRepository();
  repository.commit('Start', {
    'Cargo.toml': manifest('calc', '[features]\nsigned = []\n[dependencies]\nlost = { path = "lost" }\n'),
    'rust-toolchain': '1.2.0\n',
    'src/lib.rs': oldLibrary(GOOD),
  });
  const culprit = repository.commit('Shift', { 'src/lib.rs': oldLibrary(BAD) });
  repository.commit('Split up', {
    src: null,
    'rust-toolchain': null,
    'Cargo.toml': '[workspace]\nmembers = ["crates/*"]\nresolver = "2"\n',
    'crates/calc/Cargo.toml': manifest(
      'calc',
      '[features]\nsigned = []\n[dev-dependencies]\nlost = { path = "lost" }\n',
    ),
    'crates/calc/src/lib.rs': 'pub mod whole;\n',
    'crates/calc/src/whole.rs': half(BAD) + TWICE,
  });
  repository.commit('Fix', {
    'crates/calc/src/lib.rs': '#[cfg(test)]\n#[macro_use]\nmod checks;\npub mod whole;\n',
    'crates/calc/src/checks.rs': 'macro_rules! same { ($a:expr, $b:expr) => { assert_eq!($a, $b) }; }\n',
    'crates/calc/src/whole.rs': `${half(GOOD)}${TWICE}
#[cfg(test)]
mod tests {
    use super::{half, twice};
    use std::str::FromStr;

    macro_rules! case { ($name:ident, $n:expr) => { #[test] fn $name() { same!(twice($n), $n + $n); } }; }
    case!(doubles, 2);

    #[cfg(feature = "signed")]
    #[test]
    fn negative() {
        same!(half(i32::from_str("-3").unwrap()), -1);
    }
}
`,
  });

  const found = await huntOne(repository, { tests: [{ file: 'crates/calc/src/whole.rs' }] });
  expect(found).toMatchObject({
    verdict: 'culprit',
    commits: [culprit],
    names: ['tests > negative'],
    failure: expect.stringContaining('left: -2'),
  });
  expect(found.altered).toMatch(/into the commit's own src\/lib\.rs.*unused dependencies: lost/s);
  expect(found.altered).not.toContain('Copied');
});

test("runs an integration test against each commit's own program, side by side, past an older assertion", async () => {
  const program = (crate: string) => `fn main() { print!("{}", ${crate}::half(-3)); }\n`;
  const testFile = (check: string, rest = '') => `mod common;
#[test]
fn halves() {
    assert_eq!(calc::half(0), 0);
    ${check}
}
${rest}`;
  const repository = new TestRepository();
  repository.commit('Start', {
    'Cargo.toml': manifest('maths', '[[bin]]\nname = "tool"\npath = "src/main.rs"\n'),
    'src/main.rs': program('maths'),
    'src/lib.rs': half('if n == 0 { 9 } else { n / 2 }'),
  });
  const culprit = repository.commit('Shift', { 'src/lib.rs': half(BAD) });
  repository.commit('Rename', {
    'Cargo.toml': manifest('calc', '[[bin]]\nname = "tool"\npath = "src/main.rs"\n'),
    'src/main.rs': program('calc'),
    'tests/common/mod.rs': '',
    'tests/lib.rs': testFile(''),
  });
  repository.commit('Fix', {
    'src/lib.rs': half(GOOD) + TWICE,
    'tests/common/mod.rs': `pub fn four() -> i32 { calc::twice(2) }
pub fn output() -> String {
    String::from_utf8(std::process::Command::new(env!("CARGO_BIN_EXE_tool")).output().unwrap().stdout).unwrap()
}
`,
    'tests/lib.rs': testFile(
      'assert_eq!(common::output(), "-1");',
      '#[test]\nfn doubles() { assert_eq!(common::four(), 4); }\n',
    ),
  });

  const found = await huntOne(repository, { config: { jobs: 2 } });
  expect(found).toMatchObject({ verdict: 'culprit', commits: [culprit], names: ['halves'] });
  expect(found.altered).toContain('Left out the assertions');
});

test('runs a module that a file above declares by its path, with a helper crate that inherits from a younger workspace', async () => {
  const root = (workspace: string) =>
    manifest(
      'calc',
      `[features]\nhalf = []\n[dev-dependencies]\nhelper = { path = "tests/helper" }\n[workspace]\n${workspace}`,
    );
  const repository = new TestRepository();
  repository.commit('Start', {
    'Cargo.toml': root('[profile.dev]\nopt-level = 3\n'),
    // Every commit is to be built as the fix is.
    'build.rs': 'fn main() { assert_eq!(std::env::var("OPT_LEVEL").unwrap(), "0"); }\n',
    'src/lib.rs': half(GOOD),
    'tests/helper/Cargo.toml': manifest('helper'),
    'tests/helper/src/lib.rs': '',
  });
  const culprit = repository.commit('Shift', { 'src/lib.rs': half(BAD) });
  repository.commit('Inherit', {
    'Cargo.toml': root(
      'package.edition = "2021"\nlints.rust.unused = "allow"\ndependencies.calc = { path = ".", version = "0.1" }\n',
    ),
    'tests/helper/Cargo.toml': manifest(
      'helper',
      '[lints]\nworkspace = true\n[dependencies]\ncalc.workspace = true\n',
    ).replace('edition = "2021"', 'edition.workspace = true'),
    'tests/helper/src/lib.rs': 'pub use calc::half;\n',
  });
  repository.commit('Fix', {
    'src/lib.rs': half(GOOD),
    'tests/all.rs': '#[cfg(feature = "half")]\n#[path = "by-name/half.rs"]\nmod halving;\n',
    'tests/by-name/half.rs': '#[test]\nfn negative() { assert_eq!(helper::half(-3), -1); }\n',
  });
  expect(await huntOne(repository)).toMatchObject({
    verdict: 'culprit',
    commits: [culprit],
    names: ['negative'],
  });
});

test('a test of a function that the change adds shows no bug', async () => {
  const repository = new TestRepository();
  repository.commit('Start', { 'Cargo.toml': manifest('calc'), 'src/lib.rs': half(GOOD) });
  repository.commit('Add twice', {
    'src/lib.rs': `${half(GOOD)}${TWICE}#[cfg(test)]\nmod tests;\n`,
    'src/tests.rs': '#[test]\nfn doubles() { assert_eq!(crate::twice(2), 4); }\n',
  });

  expect(await huntOne(repository)).toMatchObject({
    verdict: 'not-reproduced',
    reason: expect.stringContaining('cannot find function `twice`'),
  });
});

test('runs a doctest without the code around it, with a feature that the oldest commit lacks', async () => {
  const doctest = `/// \`\`\`
/// # use calc::half;
/// let n: i32 = "-3".parse()?;
/// #[cfg(feature = "signed")]
/// assert_eq!(half(n), -1);
/// # Ok::<(), std::num::ParseIntError>(())
/// \`\`\`
`;
  const repository = new TestRepository();
  repository.commit('Start', { 'Cargo.toml': manifest('calc'), 'src/lib.rs': half(GOOD) });
  const culprit = repository.commit('Shift', {
    'Cargo.toml': manifest('calc', '[features]\nsigned = []\n'),
    'src/lib.rs': half(BAD),
  });
  repository.commit('Fix', { 'src/lib.rs': doctest + half(GOOD) });

  const found = await huntOne(repository);
  expect(found).toMatchObject({ verdict: 'culprit', commits: [culprit], names: ['doctest_1_of_half'] });
  expect(found.altered).toMatch(/Ran the tests with --all-features/);
  expect(found.altered).toMatch(/Declared features that the tests need: signed/);
});

test("gives a test with its own main the variables that Cargo would, and the project's RUSTFLAGS", async () => {
  const repository = new TestRepository();
  repository.commit('Start', {
    'Cargo.toml': manifest('calc', '[[test]]\nname = "all"\nharness = false\n'),
    '.cargo/config.toml': '[env]\nINPUT = "-3"\n',
    justfile: 'test:\n  RUSTFLAGS="-D warnings --cfg fast" cargo test\n',
    'src/lib.rs': half(`if cfg!(fast) { ${BAD} } else { ${GOOD} }`),
    'tests/all.rs': 'fn main() {}\n',
  });
  repository.commit('Fix', {
    'src/lib.rs': half(GOOD),
    'tests/all.rs': `fn main() {
    let n = std::env::var("INPUT").unwrap().parse().unwrap();
    if calc::half(n) != -1 { eprintln!("error: wrong half"); std::process::exit(3); }
}
`,
  });

  expect(await huntOne(repository, CONTROLS_ONLY)).toMatchObject({
    fixVerified: true,
    exitCodeOnly: true,
    failure: 'error: wrong half\nExit code 3.',
  });
});

test('with nextest as the runner, each test has its own process, and the configured arguments apply', async () => {
  const repository = new TestRepository();
  repository.commit('Start', {
    'calc/Cargo.toml': manifest('calc', '[features]\nsigned = []\n'),
    'calc/src/lib.rs': half(BAD),
  });
  repository.commit('Fix', {
    'calc/src/lib.rs': half(GOOD),
    'calc/tests/half.rs': `#[test] fn a() { std::process::exit(0); }
#[test] #[ignore] fn b() { assert!(cfg!(feature = "signed")); assert_eq!(calc::half(-3), -1); }
`,
  });

  const config = {
    runner: 'nextest',
    'runner-args': '-F signed,gone -- --include-ignored',
    'working-directory': '.',
  };
  expect(await huntOne(repository, { ...CONTROLS_ONLY, config })).toMatchObject({
    fixVerified: true,
    names: ['b'],
    failure: expect.stringContaining('left: -2'),
  });
});

/** A registry on disk. Every release has the feature `more`. */
function localRegistry() {
  const registry = temporaryFolder();
  const publish = (name, codeByVersion) => {
    const releases = Object.entries(codeByVersion).map(([vers, code]) => {
      const folder = join(registry, `${name}-${vers}`);
      mkdirSync(join(folder, 'src'), { recursive: true });
      writeFileSync(
        join(folder, 'Cargo.toml'),
        manifest(name, '[features]\nmore = []\n').replace('0.1.0', vers),
      );
      writeFileSync(join(folder, 'src/lib.rs'), code);
      execFileSync('tar', ['czf', `${folder}.crate`, basename(folder)], { cwd: registry });
      const cksum = createHash('sha256')
        .update(readFileSync(`${folder}.crate`))
        .digest('hex');
      return JSON.stringify({ name, vers, deps: [], features: { more: [] }, cksum, yanked: false });
    });
    const index = join(registry, 'index', name.slice(0, 2), name.slice(2, 4));
    mkdirSync(index, { recursive: true });
    writeFileSync(join(index, name), releases.join('\n'));
  };
  const config = `[source.crates-io]\nreplace-with = "own"\n[source.own]\nlocal-registry = "${registry}"\n`;
  return { publish, config };
}

test('a test gets the version and the features of its dependencies from the fix', async () => {
  const { publish, config } = localRegistry();
  publish('checks', { '1.0.0': '', '2.0.0': 'pub const INPUT: i32 = -3;' });
  publish('units', { '1.0.0': '#[cfg(feature = "more")] pub const ONE: i32 = 1;' });
  const needing = (forTests: string) =>
    manifest('calc', `[dependencies]\nunits = "1"\n[dev-dependencies]\n${forTests}\n`);
  const repository = new TestRepository();
  repository.commit('Start', {
    '.cargo/config.toml': config,
    'Cargo.toml': needing('checks = "1"'),
    'src/lib.rs': half(GOOD),
  });
  const culprit = repository.commit('Shift', { 'src/lib.rs': half(BAD) });
  repository.commit('Fix', {
    'Cargo.toml': needing('checks = "2"\nunits = { version = "1", features = ["more"] }'),
    'src/lib.rs': half(GOOD),
    'tests/half.rs':
      '#[test]\nfn negative() { assert_eq!(calc::half(checks::INPUT), -units::ONE); }\n#[test]\nfn even() { assert_eq!(calc::half(2), 1); }\n',
  });
  const found = await huntOne(repository);
  expect(found).toMatchObject({ verdict: 'culprit', commits: [culprit] });
  expect(found.altered).toContain('Gave the tests checks, units as the fix asks for them.');
});

test('a locked dependency that no longer compiles is updated, and the others are not', async () => {
  const { publish, config } = localRegistry();
  publish('numbers', { '1.0.0': 'pub const TWO: i32 = "2";', '1.0.1': 'pub const TWO: i32 = 2;' });
  publish('units', { '1.0.0': 'pub const ONE: i32 = 1;', '1.0.1': '' });
  const repository = new TestRepository();
  repository.commit('Start', {
    '.cargo/config.toml': config,
    'Cargo.toml': manifest('calc', '[dependencies]\nnumbers = "=1.0.0"\nunits = "=1.0.0"\n'),
    'src/lib.rs': half('n / numbers::TWO'),
  });
  execFileSync('cargo', ['generate-lockfile'], { cwd: repository.path, stdio: 'ignore' });
  repository.commit('Loosen', {
    'Cargo.toml': manifest('calc', '[dependencies]\nnumbers = "1"\nunits = "1"\n'),
  });
  const culprit = repository.commit('Shift', { 'src/lib.rs': half('n >> (numbers::TWO - units::ONE)') });
  repository.commit('Fix', {
    'src/lib.rs': half('n / numbers::TWO'),
    'tests/half.rs': '#[test]\nfn negative() { assert_eq!(calc::half(-3), -1); }\n',
  });
  const found = await huntOne(repository);
  expect(found).toMatchObject({ verdict: 'culprit', commits: [culprit] });
  expect(found.altered).toContain('Updated the dependencies that did not compile.');
});
