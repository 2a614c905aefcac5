import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';

function filesLoadedAtStart(entry: string) {
  const files = new Set([entry]);
  for (const file of files) {
    const imports = readFileSync(`dist/${file}`, 'utf8').matchAll(/^import .*"\.\/(.+)";$/gm);
    for (const [, imported] of imports) files.add(imported!);
  }
  return [...files];
}

test('the Action can leave a pull request without loading the engine', () => {
  const files = filesLoadedAtStart('action.js');
  expect(files).toContain('common.js');
  expect(files.filter((file) => /engine|openai|cache/.test(file))).toEqual([]);
});

test('the CLI starts without the libraries that few commands need', () => {
  const files = filesLoadedAtStart('cli.js');
  expect(files).toContain('engine.js');
  expect(files.filter((file) => /badge|openai|action/.test(file))).toEqual([]);
});
