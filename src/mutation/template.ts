export const PLACEHOLDERS = ['language', 'function', 'test', 'examples', 'element', 'count'] as const;

export const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

export function isUsableTemplate(template: string): boolean {
  const names = [...template.matchAll(PLACEHOLDER)].map(([, name]) => name);
  return names.includes('element') && names.every((name) => PLACEHOLDERS.some((known) => known === name));
}
