import { languageNameOf } from '../ecosystems/table.js';
import type { Example } from './examples.js';
import { codeAround, type PromptParts, testSection } from './prompt.js';

export interface Dialogue {
  earlier: { role: 'system' | 'user' | 'assistant'; content: string }[];
  prompt: string;
}

// It is sent again for every mutant.
const MAX_CONTEXT_EACH_SIDE = 600;

/**
 * Asks for one replacement of a place. The examples are questions that the model seems to have answered already,
 * since a small model follows those where it ignores an instruction.
 */
export function dialogueAbout({ site, examples, test }: Omit<PromptParts, 'count'>, flaw?: string): Dialogue {
  const { subject, element } = site;
  const instruction = `Here is some ${languageNameOf(subject.path)} code:
\`\`\`
${codeAround(site, MAX_CONTEXT_EACH_SIDE)}
\`\`\`
${testSection(test)}
You put one small bug into each piece of code that you are given. The result must compile, and must differ from the piece. Reply with JSON alone.`;
  const answered = examples.flatMap(({ original, mutated }): Dialogue['earlier'] => [
    { role: 'user', content: questionAbout(original) },
    { role: 'assistant', content: JSON.stringify({ buggy: mutated }) },
  ]);
  const piece = subject.text.slice(element.start, element.end);
  return {
    earlier: [{ role: 'system', content: instruction }, ...answered],
    prompt: questionAbout(piece, flaw),
  };
}

/** The request comes last. After the code alone, a small model mostly copies it. */
function questionAbout(piece: string, flaw?: string): string {
  const refusal = flaw ? `Your last try was refused. ${flaw}\n` : '';
  // Shown as JSON, since a model copies quotes and backslashes into its reply as it sees them.
  return `${refusal}Correct: ${JSON.stringify(piece)}\nWrite a wrong version.`;
}

/** A place is one expression, so an example that adds or removes whole statements would teach replies that cannot fit. */
export function suitsDialogue({ original, mutated }: Example): boolean {
  return [original, mutated].every((code) => code !== '' && !code.includes('\n'));
}
