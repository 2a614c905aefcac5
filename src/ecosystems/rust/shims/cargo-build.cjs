// Builds one test target with Cargo, and writes a script that runs it as Cargo would.
//   cargo-build.cjs SCRIPT TARGET_FOLDER WORKSPACE locked|updated CARGO_ARGUMENTS...
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { basename, dirname, relative, resolve } = require('node:path');

const [script, target, workspace, dependencies, ...cargoArguments] = process.argv.slice(2);

const MAX_UPDATES = 6;
const UNSTABLE_FEATURE = 'E0554';

function describeError({ message, spans }) {
  let span = spans.find(({ is_primary }) => is_primary);
  // This message alone is the same for any two types.
  const types = message === 'mismatched types' && span?.label ? `: ${span.label}` : '';
  while (span?.expansion && !span.expansion.macro_decl_name.startsWith('include!'))
    span = span.expansion.span;
  if (!span) return `error: ${message}`;
  const path = relative('.', resolve(fs.realpathSync(workspace), span.file_name));
  return `${path}:${span.line_start}:${span.column_start}: ${message.split('\n')[0]}${types}`;
}

/** Cargo calls this runner in place of the tests, and it saves the variables that Cargo would have given them. */
function variablesOfRecorder() {
  const recorder = `${script}.record`;
  const host = /^host: (.*)/m.exec(spawnSync('rustc', ['-vV'], { encoding: 'utf8' }).stdout ?? '')?.[1] ?? '';
  const name = `CARGO_TARGET_${host.toUpperCase().replace(/\W/g, '_')}_RUNNER`;
  const save = `unset ${name} PWD OLDPWD RUSTC_BOOTSTRAP\nexport -p >${quoted(`${script}.env`)}`;
  fs.writeFileSync(recorder, `#!/bin/sh\n${save}\n`, { mode: 0o755 });
  fs.writeFileSync(`${script}.env`, '');
  // Cargo splits the value at spaces, which a relative path does not have.
  return { [name]: relative('.', fs.realpathSync(recorder)) };
}

function quoted(word) {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

function writeScript(test, artifacts) {
  // The next build replaces the original. Tests look for the crate's programs relative to their own.
  const program = `${test.executable}-${basename(script)}`;
  fs.copyFileSync(test.executable, program);
  const programs = artifacts.filter(({ executable, profile }) => executable && !profile.test);
  // The recorder misses names with a hyphen, which a shell drops, and is not called for another platform's build.
  const settings = [
    `CARGO_MANIFEST_DIR=${dirname(test.manifest_path)}`,
    ...programs.map(({ target, executable }) => `CARGO_BIN_EXE_${target.name}=${executable}`),
  ];
  const lines = [
    `. ${quoted(`${script}.env`)}`,
    `exec env ${[...settings, program].map(quoted).join(' ')} "$@"`,
  ];
  fs.writeFileSync(script, `#!/bin/sh\n${lines.join('\n')}\n`, { mode: 0o755 });
}

/** `onNightly` names the crates that may use unstable features. */
function build(onNightly = []) {
  const env = {
    ...process.env,
    ...variablesOfRecorder(),
    CARGO_TARGET_DIR: target,
    CARGO_BUILD_BUILD_DIR: target,
    ...(onNightly.length > 0 ? { RUSTC_BOOTSTRAP: onNightly.join(',') } : {}),
  };
  // This variable replaces the flags of the configuration, which allow warnings.
  if (env.RUSTFLAGS !== undefined) env.RUSTFLAGS += ' --cap-lints=allow';
  const words = ['test', '--quiet', '--message-format=json', ...cargoArguments, '--', '--list'];
  const cargo = spawnSync('cargo', words, { env, encoding: 'utf8', maxBuffer: 2 ** 29 });
  if (cargo.error) return `error: cargo could not be started (${cargo.error.code}). Is it on PATH?`;
  const messages = (cargo.stdout.match(/^\{"reason".*/gm) ?? []).map((line) => JSON.parse(line));
  const refused = messages
    .filter(({ message }) => message?.code?.code === UNSTABLE_FEATURE)
    .map((refusal) => refusal.target.name.replaceAll('-', '_'))
    .filter((name) => !onNightly.includes(name));
  if (refused.length > 0) return build([...onNightly, ...new Set(refused)]);
  const errors = messages.flatMap(({ message }) =>
    message?.level === 'error' ? [describeError(message)] : [],
  );
  const artifacts = messages.filter(({ reason }) => reason === 'compiler-artifact');
  const test = artifacts.find(({ executable, profile }) => executable && profile.test);
  const isBuilt = cargo.status === 0 || messages.some(({ success }) => success);
  if (!isBuilt || !test) return [...errors, cargo.stderr].join('\n');
  writeScript(test, artifacts);
  return undefined;
}

/** The downloaded package that a build's errors are in, as `name@version`. */
function brokenDependencyIn(problem) {
  const [, name, version] =
    /registry\/src\/[^/]+\/([\w-]+?)-(\d+\.\d+\.\d+[^/]*)\//.exec(problem) ??
    /failed to run custom build command for `([\w-]+) v([^\s`]+)`/.exec(problem) ??
    [];
  return name && `${name}@${version}`;
}

/** Returns whether the lockfile changed. */
function update(words) {
  const readLockfile = () => fs.readFileSync(resolve(workspace, 'Cargo.lock'), 'utf8');
  const before = readLockfile();
  spawnSync('cargo', ['update', `--manifest-path=${resolve(workspace, 'Cargo.toml')}`, ...words]);
  return readLockfile() !== before;
}

/** The other packages keep their versions if they can, so that what was compiled of them stays of use. */
function buildWithUpdates(updatesLeft) {
  const problem = build();
  const broken = problem && updatesLeft > 0 && brokenDependencyIn(problem);
  // A release that suits the commit's oldest supported Rust may still not suit this one.
  const updates = [['--package', broken], ['--package', broken, '--ignore-rust-version'], []];
  return broken && updates.some(update) ? buildWithUpdates(updatesLeft - 1) : problem;
}

const problem = buildWithUpdates(dependencies === 'updated' ? MAX_UPDATES : 0);
if (problem !== undefined) {
  process.stdout.write(`${problem}\n`);
  process.exitCode = 1;
}
