import { UNKNOWN } from './shell.js';

/** The flags of a runner that bear on a test's outcome. */
export interface FlagTable {
  switches: readonly string[];
  /** These take a value, as `--flag value` or `--flag=value`. */
  valued: readonly string[];
}

/** The arguments that the table lists, in their order and spelling. A flag whose value is unknown is left out. */
export function flagsIn(args: readonly string[], { switches, valued }: FlagTable): string[] {
  return args.flatMap((arg, index) => {
    const [name = ''] = arg.split('=');
    const takesNext = valued.includes(arg);
    const flag = takesNext ? [arg, args[index + 1] ?? UNKNOWN] : [arg];
    const isListed =
      (switches.includes(name) || valued.includes(name)) && !valued.includes(args[index - 1] ?? '');
    return isListed && !flag.some((word) => word.includes(UNKNOWN)) ? flag : [];
  });
}
