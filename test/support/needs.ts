import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from '@jest/globals';

/** Finds a program, or a file beside a folder on PATH. */
export function onPath(name: string) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** Skipped by name when the machine lacks what it needs, except in CI, where that is a failure. */
export function testIf(isPresent: boolean, need: string) {
  return (title: string, body: () => void | Promise<void>) => {
    if (isPresent) test(title, body);
    else if (process.env.CI === 'true')
      test(title, () => Promise.reject(new Error(`This test needs ${need}`)));
    else test.skip(`${title} (needs ${need})`, body);
  };
}

export function testWith(...programs: string[]) {
  return testIf(programs.every(onPath), programs.join(' and '));
}
