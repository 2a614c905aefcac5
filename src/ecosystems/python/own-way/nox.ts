import { posix } from 'node:path';
import type { Tree } from '../../../model/tree.js';
import { UNKNOWN } from '../../../own-way/shell.js';
import { descendantsOf, fieldOf, partsOf, type SyntaxNode } from '../../../syntax/node.js';
import { literalOf, parsePython } from '../syntax.js';
import type { Job } from './job.js';

/** One job for each function of the noxfile, from the literals in its calls of `install` and `run`. */
export async function noxJobs(tree: Tree, dir: string): Promise<Job[]> {
  const source = posix.join(dir, 'noxfile.py');
  if (!tree.has(source)) return [];
  const { root } = await parsePython(source, tree.read(source) ?? '');
  return descendantsOf(root, 'function_definition').map((session) => {
    let cwd = dir;
    const job: Job = [];
    for (const call of descendantsOf(session, 'call').sort((a, b) => a.start - b.start)) {
      const method = fieldOf(fieldOf(call, 'function'), 'attribute')?.text ?? '';
      const args = partsOf(fieldOf(call, 'arguments'));
      const words = args.flatMap(wordsOf);
      const env = variablesIn(args.find((arg) => fieldOf(arg, 'name')?.text === 'env'));
      if (/^(?:chdir|cd)$/.test(method)) cwd = posix.join(cwd, words[0] ?? UNKNOWN);
      if (method === 'install') job.push({ source, cwd, env, words: ['pip', 'install', ...words] });
      if (/^run(?:_install|_always)?$/.test(method)) job.push({ source, cwd, env, words });
    }
    return job;
  });
}

function wordsOf(argument: SyntaxNode): string[] {
  if (argument.type === 'keyword_argument') return [];
  if (!/\bdependency_groups\(/.test(argument.text)) return [literalOf(argument) ?? UNKNOWN];
  return descendantsOf(argument, 'string').flatMap((name) => ['--group', literalOf(name) ?? UNKNOWN]);
}

function variablesIn(argument: SyntaxNode | undefined): Record<string, string> {
  const pairs = partsOf(fieldOf(argument, 'value')).map((pair) =>
    ['key', 'value'].map((field) => literalOf(fieldOf(pair, field))),
  );
  return Object.fromEntries(pairs.filter((pair) => !pair.includes(undefined)));
}
