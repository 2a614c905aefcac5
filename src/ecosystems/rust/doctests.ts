/** A code block of a doc comment that rustdoc runs. */
interface Doctest {
  name: string;
  /** The index of the line of its opening fence. */
  start: number;
  /** Without the comment's marks, and with the hidden lines shown. */
  lines: string[];
  shouldPanic: boolean;
  /** The `#[cfg]` attributes of the item that it documents. */
  conditions: string;
}

const DOC_LINE = /^\s*\/\/[/!](?!\/) ?(.*?)\r?$/;
const FENCE = /^\s*(`{3,}|~{3,})(.*)$/;
const STILL_RUNS = /^(?:rust|should_panic|edition\d+|standalone_crate|ignore-.+)$/;
const ITEM =
  /\b(?:fn|struct|enum|trait|type|mod|union|static|macro_rules!|const(?! (?:unsafe )?fn)) +(?:r#)?(\w+)/;
const FOR_CRATE_ROOT = /^\s*(?:#\[macro_use.*?\]\s*)?extern crate \w+.*?;|^\s*#\[macro_use.*\]\s*$/;

export function holdsDoctests(text: string | undefined): boolean {
  return /\/\/[/!]\s*(?:```|~~~)/.test(text ?? '') && doctestsIn(text ?? '').length > 0;
}

/**
 * The doctests of a file as the functions of an integration test, each on its own lines. No other code of the
 * file is kept, so the fix cannot travel with them.
 */
export function doctestsAsTests(text: string, library: string): string {
  const output: string[] = text.split('\n').map(() => '');
  const crates = new Map<string, string>();
  for (const { name, start, lines, shouldPanic, conditions } of doctestsIn(text)) {
    const code = lines.join('\n');
    for (const [line, crate = ''] of code.matchAll(/(?:#\[macro_use.*?\]\s*)?extern crate (\w+).*?;/g))
      if (!crates.get(crate)?.includes('macro_use')) crates.set(crate, line.replace(/\s+/g, ' '));
    const main = /^\s*(?:pub )?(?:async )?fn main\s*\(\)\s*(->.*Result)?/m.exec(code);
    const returns = !main && code.trimEnd().endsWith('(())') ? ' -> Result<(), impl std::fmt::Debug>' : '';
    const head = `${conditions}#[test] ${shouldPanic ? '#[should_panic] ' : ''}fn ${name}()${returns} {`;
    const body = lines.map((line) => line.replace(FOR_CRATE_ROOT, '').replace(/^\s*#!\[.*\]\s*$/, ''));
    const call = main ? `main()${main[1] ? '.unwrap()' : ''}; ` : '';
    output.splice(start, lines.length + 2, head, ...body, `${call}}`);
  }
  // Before the 2018 edition a crate must be declared, which rustdoc does for the documented one.
  if (!crates.has(library)) crates.set(library, `extern crate ${library};`);
  return [...output, ...crates.values(), ''].join('\n');
}

function doctestsIn(text: string): Doctest[] {
  const lines = text.split('\n');
  const docs = lines.map((line) => DOC_LINE.exec(line)?.[1]);
  const counts = new Map<string, number>();
  const doctests: Doctest[] = [];
  for (let start = 0; start < docs.length; start++) {
    const [, fence, info = ''] = FENCE.exec(docs[start] ?? '') ?? [];
    if (fence === undefined) continue;
    let end = start + 1;
    while (docs[end] !== undefined && !docs[end]?.trim().startsWith(fence)) end++;
    const tags = info.match(/[^\s,]+/g) ?? ([] as string[]);
    if (docs[end] !== undefined && tags.every((tag) => STILL_RUNS.test(tag))) {
      const { item, conditions } = lines[start]?.trim().startsWith('//!')
        ? { item: 'module', conditions: '' }
        : itemAfter(lines, end);
      const count = (counts.get(item) ?? 0) + 1;
      counts.set(item, count);
      doctests.push({
        name: `doctest_${count}_of_${item}`,
        start,
        lines: docs.slice(start + 1, end).map((line = '') => line.replace(/^(\s*)#(?: |$|(?=#))/, '$1')),
        shouldPanic: tags.includes('should_panic'),
        conditions,
      });
    }
    start = end;
  }
  return doctests;
}

function itemAfter(lines: readonly string[], start: number): { item: string; conditions: string } {
  const below = lines.slice(start).map((line) => line.trim());
  const at = below.findIndex((line) => !/^(?:\/\/|#\[|$)/.test(line));
  const conditions = below.slice(0, at).filter((line) => /^#\[cfg\(.*\)\]$/.test(line));
  return { item: ITEM.exec(below[at] ?? '')?.[1] ?? 'item', conditions: conditions.join('') };
}
