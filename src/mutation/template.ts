export const PLACEHOLDERS = ['language', 'function', 'test', 'examples', 'element', 'count'] as const;

export const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

/** As the value of `model-prompt`, it chooses the prompt of Wang et al. */
export const PAPER_PROMPT = 'paper';

export function isUsableTemplate(template: string): boolean {
  if (template === PAPER_PROMPT) return true;
  const names = [...template.matchAll(PLACEHOLDER)].map(([, name]) => name);
  return names.includes('element') && names.every((name) => PLACEHOLDERS.some((known) => known === name));
}
