import { languageNameOf } from '../ecosystems/table.js';
import { shorten } from '../model/text.js';
import type { Example } from './examples.js';
import type { MutationSite } from './subject.js';
import type { PLACEHOLDERS } from './template.js';
import { PLACEHOLDER } from './template.js';

export interface PromptParts {
  site: MutationSite;
  examples: readonly Example[];
  /** The regression test's code, when the model may see it. */
  test: string | undefined;
  count: number;
}

/** The prompt of Wang et al., in which the model also chooses what to replace. */
export const PAPER_TEMPLATE: string = `# Instruction
Write mutants of the {{language}} code under "Input".

# Context
A mutant is the code with one small mistake in it, of the kind that a programmer might really make. It still compiles, and it behaves differently for some input.

These mistakes were made in other code:
{{examples}}

The code to mutate is part of this function:
\`\`\`
{{function}}
\`\`\`
{{test}}
# Input
Write {{count}} different mutants of this code:
\`\`\`
{{element}}
\`\`\`

# Output format
Reply with JSON alone: an object whose key "mutants" holds a list. Each entry has "original", a piece of the input copied exactly, and "mutated", the code that takes its place.
`;

const MAX_CONTEXT_EACH_SIDE = 3000;
const LONGEST_TEST = 3000;

export function promptOf(template: string, { site, examples, test, count }: PromptParts): string {
  const { subject, element } = site;
  const values: Record<string, string> = {
    language: languageNameOf(subject.path),
    function: codeAround(site, MAX_CONTEXT_EACH_SIDE),
    test: testSection(test),
    examples: examples.map((example) => JSON.stringify(example)).join('\n'),
    element: subject.text.slice(element.start, element.end),
    count: String(count),
  } satisfies Record<(typeof PLACEHOLDERS)[number], string>;
  // All placeholders are replaced in one pass, so that braces in the repository's code stay as they are.
  return template
    .replace(PLACEHOLDER, (whole, name: string) => values[name] ?? whole)
    .replaceAll('\r\n', '\n');
}

/** The site's function, with at most `reach` characters on each side of the lines. */
export function codeAround({ subject, scope, element }: MutationSite, reach: number): string {
  return subject.text.slice(
    Math.max(scope.start, element.start - reach),
    Math.min(scope.end, element.end + reach),
  );
}

export function testSection(test: string | undefined): string {
  return test ? `\nThis test covers it:\n\`\`\`\n${shorten(test, LONGEST_TEST)}\n\`\`\`\n` : '';
}
