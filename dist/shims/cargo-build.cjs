// Builds one test target with Cargo, and writes a script that runs it as Cargo would.
//   cargo-build.cjs SCRIPT SHARED_FOLDER SNAPSHOT WORKSPACE CARGO_ARGUMENTS...
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { basename, dirname, join, relative, resolve } = require('node:path');

const [script, shared, snapshot, workspace, ...cargoArguments] = process.argv.slice(2);

/**
 * A target folder keeps compiled dependencies for the next snapshot, but Cargo gives every snapshot's crates
 * the same file names in it. So it belongs to one snapshot at a time: the one named by its latest claim.
 */
function claimTargetFolder() {
  for (let slot = 0; ; slot++) {
    const claims = join(shared, `cargo-${slot}`, 'claims');
    const target = join(claims, '..', 'target');
    fs.mkdirSync(claims, { recursive: true });
    const count = fs.readdirSync(claims).length;
    const latest = join(claims, `${count - 1}`);
    if (count > 0 && fs.readlinkSync(latest) === snapshot) return { target, isNew: false };
    if (count > 0 && fs.existsSync(latest)) continue;
    try {
      fs.symlinkSync(snapshot, join(claims, `${count}`));
      return { target, isNew: true };
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
    }
  }
}

/** Cargo goes by file times, and another snapshot may have been built after this one was checked out. */
function touchSources(folder, now) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && entry.name !== '.git') touchSources(path, now);
    else if (entry.isFile() && entry.name.endsWith('.rs')) fs.utimesSync(path, now, now);
  }
}

function describeError({ message, spans }) {
  let span = spans.find(({ is_primary }) => is_primary);
  while (span?.expansion && !span.expansion.macro_decl_name.startsWith('include!'))
    span = span.expansion.span;
  if (!span) return `error: ${message}`;
  const path = relative('.', resolve(fs.realpathSync(workspace), span.file_name));
  return `${path}:${span.line_start}:${span.column_start}: ${message.split('\n')[0]}`;
}

function writeScript(test, artifacts) {
  // The next build replaces the original. Tests look for the crate's programs relative to their own.
  const program = `${test.executable}-${basename(script)}`;
  fs.copyFileSync(test.executable, program);
  const programs = artifacts.filter(({ executable, profile }) => executable && !profile.test);
  const settings = [
    `CARGO_MANIFEST_DIR=${dirname(test.manifest_path)}`,
    ...programs.map(({ target, executable }) => `CARGO_BIN_EXE_${target.name}=${executable}`),
  ];
  if (test.target.kind.includes('proc-macro')) {
    const libraries = spawnSync('rustc', ['--print', 'target-libdir'], { encoding: 'utf8' }).stdout.trim();
    settings.push(`LD_LIBRARY_PATH=${libraries}`, `DYLD_FALLBACK_LIBRARY_PATH=${libraries}`);
  }
  const words = [...settings, program].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  fs.writeFileSync(script, `#!/bin/sh\nexec env ${words.join(' ')} "$@"\n`, { mode: 0o755 });
}

function build() {
  const { target, isNew } = claimTargetFolder();
  if (isNew) touchSources(snapshot, new Date());
  const cargo = spawnSync(
    'cargo',
    ['test', '--no-run', '--quiet', '--message-format=json', ...cargoArguments],
    {
      env: { ...process.env, CARGO_TARGET_DIR: target, CARGO_BUILD_BUILD_DIR: target },
      encoding: 'utf8',
      maxBuffer: 2 ** 29,
    },
  );
  if (cargo.error) return `error: cargo could not be started (${cargo.error.code}). Is it on PATH?`;
  const messages = (cargo.stdout.match(/^\{"reason".*/gm) ?? []).map((line) => JSON.parse(line));
  const errors = messages.flatMap(({ message }) =>
    message?.level === 'error' ? [describeError(message)] : [],
  );
  const artifacts = messages.filter(({ reason }) => reason === 'compiler-artifact');
  const test = artifacts.find(({ executable, profile }) => executable && profile.test);
  if (cargo.status !== 0 || !test) return [...errors, cargo.stderr].join('\n');

  const own = `${fs.realpathSync(snapshot)}/`;
  const stale = artifacts.find(({ fresh, manifest_path }) => isNew && fresh && manifest_path.startsWith(own));
  if (stale) return `error: Cargo reused another commit's build of ${stale.target.name}.`;
  writeScript(test, artifacts);
  return undefined;
}

const problem = build();
if (problem !== undefined) {
  process.stdout.write(`${problem}\n`);
  process.exitCode = 1;
}
