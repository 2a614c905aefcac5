import { fileURLToPath } from 'node:url';

/** Shims run in other processes, so they are plain files. The bundle keeps those of all folders together. */
export function shimPath(folder: string, name: string): string {
  const holder = import.meta.url.endsWith('.ts') ? folder : '.';
  return fileURLToPath(new URL(`./${holder}/shims/${name}`, import.meta.url));
}
