import type { Toolchain } from '../../../model/toolchain.js';

const OLDEST_MINOR = 6;

export function labelOf({ version }: Toolchain): string {
  return `${version[0]}.${version[1]}`;
}

/** Keeps one Python of each version that the shims run on, in the order given. */
export function usablePythons(installed: readonly Toolchain[]): Toolchain[] {
  return installed
    .filter(({ version }) => version[0] === 3 && version[1] >= OLDEST_MINOR)
    .filter((python, index, all) => all.findIndex((other) => labelOf(other) === labelOf(python)) === index);
}

/** The Pythons that a project says it supports, or all of them if it supports none. */
export function supporting(pythons: readonly Toolchain[], range: string | undefined): Toolchain[] {
  const least = /(?:>=?|\^|~=?|==)\s*3\.(\d+)/.exec(range ?? '')?.[1] ?? 0;
  const below = /<\s*3\.(\d+)(?!\d|\.[1-9])/.exec(range ?? '')?.[1] ?? Number.POSITIVE_INFINITY;
  const supported = pythons.filter(
    ({ version }) => version[1] >= Number(least) && version[1] < Number(below),
  );
  return supported.length > 0 ? supported : [...pythons];
}

/** The default Python if it was released by `date`. Otherwise the newest that was, or else the oldest. */
export function pythonOfItsDay(pythons: readonly Toolchain[], date: string): Toolchain | undefined {
  const [preferred] = pythons;
  const newestFirst = pythons.toSorted((a, b) => b.version[1] - a.version[1]);
  const candidates = preferred ? [preferred, ...newestFirst] : [];
  return candidates.find((python) => wasOutBy(python, date)) ?? newestFirst.at(-1);
}

/** Python 3.N was released by November of the year 2011 + N. */
function wasOutBy({ version }: Toolchain, date: string): boolean {
  return `${2011 + version[1]}-11` <= date;
}
