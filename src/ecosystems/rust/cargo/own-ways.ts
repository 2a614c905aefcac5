import { posix } from 'node:path';
import picomatch from 'picomatch';
import { isWithin } from '../../../model/paths.js';
import { once } from '../../../model/remember.js';
import { UNKNOWN } from '../../../own-way/shell.js';
import {
  configuredArgs,
  distinctWays,
  MAX_OWN_WAYS,
  valuesOf,
  variablesInUse,
  type Way,
  wayOf,
} from '../../compiled/own-way.js';
import { crateAround, manifestPath } from '../manifest/manifest.js';
import type { TestTarget } from '../test-target.js';
import { type CargoCommand, cargoCommandsOf } from './commands.js';
import { featuresIn, ownFeature, withImplied } from './features.js';
import { CARGO_RUNNERS, cargoFlagsOf } from './flags.js';

// nextest sets this for its tests. Under a way that has it, each test gets a process of its own, as there.
const NEXTEST = { NEXTEST: '1' };

const OF_THE_TOOLS = /^(?:RUST_MIN_STACK|CARGO_PROFILE_\w+_(?:OVERFLOW_CHECKS|DEBUG_ASSERTIONS|OPT_LEVEL))$/;
const CHANGES_THE_PROGRAM = /^--(?:all-features$|no-default-features$|release$|profile=)/;
// Lints and debugging data change no result.
const HARMLESS_RUSTFLAG =
  /(?<=^|\s)(?:-[ADFW]\s*|--(?:allow|deny|forbid|warn|cap-lints)[=\s]+|-C\s*(?=debuginfo|instrument-coverage|link|incremental))\S+/g;
const ALL_FEATURES: Way = {
  args: ['--all-features'],
  env: {},
  sentence: 'Ran the tests with --all-features.',
};

/** The ways in which the project runs this crate's tests, where they differ from a plain `cargo test`. */
export function cargoOwnWays(suite: TestTarget): Way[] {
  const { project, crate } = suite;
  const code = once(() =>
    project.fix.paths
      .filter((path) => path.endsWith('.rs') && isWithin(path, crate.folder))
      .map((path) => project.fix.read(path))
      .join('\n'),
  );
  const configured = cargoFlagsOf(configuredArgs(project, CARGO_RUNNERS));
  const all = featuresIn(crate.manifest);
  const usual = withImplied(['default', ...suite.features, ...configured.features], crate);
  const hasMore = !configured.build.includes('--all-features') && all.some((one) => !usual.includes(one));

  const ways = cargoCommandsOf(project.fix, project.ownCommands(), crate.folder).flatMap((command) => {
    const rustflags = (command.env.RUSTFLAGS ?? '').replace(HARMLESS_RUSTFLAG, '').trim();
    if (!runsHere(command) || !covers(command, suite) || /(?:^|\s)-Z/.test(rustflags)) return [];
    const build = command.flags.build.filter(
      (flag) =>
        CHANGES_THE_PROGRAM.test(flag) &&
        !flag.includes(UNKNOWN) &&
        !configured.build.includes(flag) &&
        (flag !== '--all-features' || hasMore),
    );
    const features = command.flags.features
      .map((feature) => ownFeature(feature, crate))
      .filter(
        (one) => all.includes(one) && (build.includes('--no-default-features') || !usual.includes(one)),
      );
    const runsIgnored =
      code().includes('#[ignore') && command.flags.run.some((flag) => flag.endsWith('ignored'));
    const args = [
      ...new Set(build),
      ...(features.length > 0 ? [`--features=${features}`] : []),
      ...(runsIgnored ? ['--include-ignored'] : []),
    ];
    const env: Way['env'] = {
      ...variablesInUse(command, OF_THE_TOOLS, code),
      ...(command.isNextest && project.runner.name === undefined ? NEXTEST : {}),
    };
    delete env.RUSTFLAGS;
    return wayOf(command, args, rustflags ? { ...env, RUSTFLAGS: rustflags } : env) ?? [];
  });

  const widthOf = ({ args }: Way): number => {
    const { build, features } = cargoFlagsOf(args);
    if (build.includes('--all-features')) return all.length + 1;
    const on = withImplied([...features, ...(build.includes('--no-default-features') ? [] : usual)], crate);
    return all.filter((feature) => on.includes(feature)).length;
  };
  const isSilent = hasMore && !ways.some((way) => widthOf(way) > widthOf({ args: [], env: {} }));
  const widestFirst = distinctWays([...ways, ...(isSilent ? [ALL_FEATURES] : [])]).sort(
    (a, b) => widthOf(b) - widthOf(a),
  );
  // A way that differs in more than its features can show what no other does.
  const kinds = widestFirst.map(({ args, env }) =>
    JSON.stringify([args.filter((arg) => !/^--(?:all-)?features/.test(arg)), env]),
  );
  const firstOfKind = widestFirst.filter((_, index) => kinds.indexOf(kinds[index] ?? '') === index);
  return [...new Set([...firstOfKind, ...widestFirst])].slice(0, MAX_OWN_WAYS);
}

function runsHere({ flags: { build } }: CargoCommand): boolean {
  const isHost = (target: string): boolean =>
    target === 'x86_64-unknown-linux-gnu' || target.includes(UNKNOWN);
  return valuesOf(build, '--target').every(isHost) && !build.some((flag) => flag.startsWith('-Z'));
}

function covers(
  { cwd, flags: { scope } }: CargoCommand,
  { project, crate, place, kind }: TestTarget,
): boolean {
  const isNamed = (name: string, flag: string): boolean =>
    valuesOf(scope, flag).some(
      (one) => one.includes(UNKNOWN) || (one !== '' && picomatch.isMatch(name, one)),
    );
  const [manifest = manifestPath('.')] = valuesOf(scope, '--manifest-path');
  const from = posix.join(cwd, manifest);
  const { workspace } = crate;
  if (!isWithin(from, workspace.folder)) return false;

  const isAtVirtualRoot = posix.dirname(from) === workspace.folder && !workspace.manifest.package;
  const hasCrate =
    valuesOf(scope, '--package').length > 0
      ? isNamed(crate.name, '--package')
      : scope.includes('--workspace') || isAtVirtualRoot
        ? !isNamed(crate.name, '--exclude')
        : crateAround(project.fix, from)?.folder === crate.folder;
  const targets = scope.filter((flag) => !/^--(?:package|workspace|exclude|manifest-path)\b/.test(flag));
  const own =
    kind === 'doctests' ? ['--doc'] : [`--${place.kind}`, `--${place.kind}s`, '--tests', '--all-targets'];
  const hasTarget =
    targets.length === 0 ||
    own.some((flag) => targets.includes(flag)) ||
    isNamed(place.target.name, `--${place.kind}`);
  return hasCrate && hasTarget;
}
