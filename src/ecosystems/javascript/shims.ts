import { fileURLToPath } from 'node:url';

/** The shims are loaded by the runners' own processes, so they are files beside the bundle. */
export function shimPath(name: string): string {
  return fileURLToPath(new URL(`./shims/${name}`, import.meta.url));
}
