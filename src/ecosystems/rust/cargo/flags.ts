/** The arguments of `cargo test`, sorted by what must get each when building and running are apart. */
export interface CargoFlags {
  /** They are kept apart, because an old commit may not have them all. */
  features: string[];
  build: string[];
  /** For the test program. */
  run: string[];
  /** What the command is limited to, such as `--package=url` and `--lib`. firstfail makes that choice itself. */
  scope: string[];
}

export const CARGO_RUNNERS: readonly string[] = ['cargo', 'nextest'];

const LONG_NAMES: Record<string, string> = {
  '-F': '--features',
  '-p': '--package',
  '-r': '--release',
  '-j': '--jobs',
  '-q': '--quiet',
  '--all': '--workspace',
};
const SCOPE =
  /^--(?:package|workspace|exclude|manifest-path|lib|doc|all-targets|(?:bin|test|example)s?|bench(?:es)?)$/;
const VALUED =
  /^(?:--(?:features|package|exclude(?:-features)?|skip|manifest-path|bin|test|example|bench|jobs|(?:cargo-)?profile|target(?:-dir)?|config|color|message-format|format|test-threads)|-Z)$/;
// firstfail itself chooses the form of the report, and where the build goes. It also edits the manifest, and so the lockfile.
const OURS =
  /^--(?:quiet|color|message-format|format|no-run|no-fail-fast|target-dir|locked|frozen|exact|no-?capture)$/;
const OF_THE_PROGRAM = /^--(?:ignored|include-ignored|test-threads|show-output)$/;

/** Words that are not flags would filter the tests, so they are left out. */
export function cargoFlagsOf(args: readonly string[]): CargoFlags {
  const flags: CargoFlags = { features: [], build: [], run: [], scope: [] };
  const left = [...args];
  let isForProgram = false;
  for (let arg = left.shift(); arg !== undefined; arg = left.shift()) {
    if (arg === '--') isForProgram = true;
    const [, short, written] = /^(-[A-Za-z])=?(.+)?$/s.exec(arg) ?? /^(--[^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (short === undefined) continue;
    const name = LONG_NAMES[short] ?? short;
    const value = written ?? (VALUED.test(name) ? left.shift() : undefined);
    const flag = value === undefined ? name : `${name}${name.startsWith('--') ? '=' : ''}${value}`;
    if (OURS.test(name)) continue;
    if (isForProgram || OF_THE_PROGRAM.test(name)) flags.run.push(flag);
    else if (name === '--features') flags.features.push(...(value?.match(/[^\s,]+/g) ?? []));
    else (SCOPE.test(name) ? flags.scope : flags.build).push(flag);
  }
  return flags;
}
