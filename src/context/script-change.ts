import { posix } from 'node:path';
import { languageOf } from '../ecosystems/table.js';
import { listTree, readFileAt } from '../git/history.js';
import type { Store } from '../git/store.js';
import { UsageError } from '../model/errors.js';
import { LARGEST_SCRIPT, type Script } from '../model/script.js';
import { withoutBom } from '../model/text.js';
import { type Change, committedChange, noBaseError, resolveRevision } from './change.js';
import type { HuntOptions } from './options.js';

const BY_SHEBANG: readonly [RegExp, string][] = [
  [/^#!.*\bpython/, '.py'],
  [/^#!.*\bnode\b/, '.js'],
];

/** A private commit that adds the script: to the fix if one is named, or else to the commit that is said to have the bug. */
export async function scriptChange(store: Store, script: Script, options: HuntOptions): Promise<Change> {
  if (options.tests?.length)
    throw new UsageError('Both a script and a test were given.', 'Choose one of them.');
  if (script.text.trim() === '' || Buffer.byteLength(script.text) > LARGEST_SCRIPT)
    throw new UsageError(
      'The script is empty, or larger than 1 MiB.',
      'Give a short program that fails because of the bug.',
    );
  const hasFix = options.fix !== undefined || options.base !== undefined;
  const head = await resolveRevision(store, (hasFix ? options.fix : options.bad) ?? 'HEAD');
  const base = hasFix
    ? (await committedChange(store, head, { ...options, base: options.base ?? options.bad }))?.base
    : head;
  if (base === undefined) throw noBaseError(store);
  const { path, text } = await placed(store, head, script);
  return { head, base, fix: await store.commitFile(head, path, text), script: path };
}

async function placed(store: Store, commit: string, script: Script): Promise<Script> {
  // A shell takes a carriage return for part of the command.
  const text = withoutBom(script.text).replace(/\r\n?/g, '\n');
  const written = posix.extname(script.path);
  const extension = written.toLowerCase() || (BY_SHEBANG.find(([line]) => line.test(text))?.[1] ?? '');
  const path = script.path.slice(0, script.path.length - written.length) + extension;
  const paths = [...(await listTree(store, commit)).keys()];
  const read = (file: string): Promise<string | undefined> => readFileAt(store, commit, file);
  const own = (await languageOf(path)?.placeScript?.({ path, text }, { paths, read })) ?? { path, text };
  const isTaken = ![undefined, script.text].includes(await read(own.path));
  const name = `firstfail_${posix.basename(own.path)}`;
  return isTaken ? { ...own, path: posix.join(posix.dirname(own.path), name) } : own;
}
