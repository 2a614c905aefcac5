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

/** What stays the same for one function comes first, so that a server can reuse its work on that. */
export const DEFAULT_TEMPLATE: string = `You plant bugs in {{language}} code, to see whether its tests notice. A good bug is a small mistake that a programmer might really make. It still compiles, and uses only names that the function already has.

Correct code, and the same with a bug:
{{examples}}

Here is the function:
\`\`\`
{{function}}
\`\`\`
{{test}}
Here is one correct piece of it:
\`\`\`
{{element}}
\`\`\`

Write {{count}} buggy versions of only that piece. Each must differ from the piece, and from the others. Reply with JSON alone: {"mutants": ["...", "..."]}
`;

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
  const { subject, scope, element } = site;
  const from = Math.max(scope.start, element.start - MAX_CONTEXT_EACH_SIDE);
  const values: Record<string, string> = {
    language: languageNameOf(subject.path),
    function: subject.text.slice(from, Math.min(scope.end, element.end + MAX_CONTEXT_EACH_SIDE)),
    test: test ? `\nThis test covers it:\n\`\`\`\n${shorten(test, LONGEST_TEST)}\n\`\`\`\n` : '',
    examples: examples.map((example) => JSON.stringify(example)).join('\n'),
    element: subject.text.slice(element.start, element.end),
    count: String(count),
  } satisfies Record<(typeof PLACEHOLDERS)[number], string>;
  // All placeholders are replaced in one pass, so that braces in the repository's code stay as they are.
  return template
    .replace(PLACEHOLDER, (whole, name: string) => values[name] ?? whole)
    .replaceAll('\r\n', '\n');
}

/** Asks once more for a replacement that does not parse. */
export function retryPrompt(prompt: string, replacement: string, error: string): string {
  return `${prompt}\nYou wrote this before:\n\`\`\`\n${replacement}\n\`\`\`\n${error} Write that one version again, with its syntax corrected.\n`;
}
