/** The arguments of `go test`, sorted by the command that must get each when building and running are apart. */
export interface GoFlags {
  build: string[];
  /** They are kept apart, because of several `-tags` flags only the last one counts. */
  tags: string[];
  /** For the test program, in its spelling. */
  run: string[];
  packages: string[];
}

export const GO_RUNNERS: readonly string[] = ['go'];

const BUILD_SWITCH = /^(?:a|x|race|msan|asan|cover|trimpath|buildvcs|linkshared|modcacherw|work)$/;
const BUILD_VALUED =
  /^(?:p|tags|(?:asm|gc|gccgo|ld)flags|buildmode|compiler|covermode|coverpkg|installsuffix|mod|modfile|overlay|pgo|pkgdir|toolexec|vet)$/;
const RUN_SWITCH = /^(?:short|failfast|fullpath|benchmem)$/;
const RUN_VALUED =
  /^(?:count|cpu|parallel|shuffle|skip|timeout|(?:bench|fuzz|fuzzminimize)time|\w+profile\w*|outputdir|trace)$/;
// firstfail itself chooses the tests, the form of the report, and where the program goes.
const OUR_SWITCH = /^(?:v|json|c)$/;
const OUR_VALUED = /^(?:run|list|bench|fuzz|o|exec|C)$/;

/** Like `go test`, it gives the test program every flag that it does not know, and all that follows `-args`. */
export function goFlagsOf(args: readonly string[]): GoFlags {
  const flags: GoFlags = { build: [], tags: [], run: [], packages: [] };
  const left = [...args];
  let mayBeValue = false;
  for (let arg = left.shift(); arg !== undefined; arg = left.shift()) {
    const [, name, written] = /^--?(?:test\.)?([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    const followsUnknownFlag = mayBeValue;
    mayBeValue = false;
    if (name === undefined) {
      (followsUnknownFlag && !/^\.(?:\/|$)/.test(arg) ? flags.run : flags.packages).push(arg);
      continue;
    }
    const takesValue = [BUILD_VALUED, RUN_VALUED, OUR_VALUED].some((names) => names.test(name));
    const value = written ?? (takesValue ? left.shift() : undefined);
    const flag = value === undefined ? name : `${name}=${value}`;
    if (name === 'args') flags.run.push(...left.splice(0));
    else if (name === 'tags') flags.tags.push(...(value?.match(/[^\s,]+/g) ?? []));
    else if (BUILD_SWITCH.test(name) || BUILD_VALUED.test(name)) flags.build.push(`-${flag}`);
    else if (RUN_SWITCH.test(name) || RUN_VALUED.test(name)) flags.run.push(`-test.${flag}`);
    else if (!OUR_SWITCH.test(name) && !OUR_VALUED.test(name)) {
      flags.run.push(arg);
      mayBeValue = value === undefined;
    }
  }
  return flags;
}
