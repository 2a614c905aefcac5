import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { orUndefined } from '../model/lenient.js';
import { removeFolder } from './files.js';

// On macOS the path of a Unix socket can have 103 bytes, and the usual TMPDIR takes up 49 of them.
const LONGEST_TEMPORARY_PARENT = 32;
const OWNER_FILE = '.firstfail-owner';
const OUR_NAMES = /^(?:firstfail-|ff)\w{6}$/;
// Process ids mean nothing across machines and containers, which may share a folder.
const PROCESS_SPACE = `${hostname()} ${orUndefined(() => readlinkSync('/proc/self/ns/pid'))}`;
const inUse = new Set<string>();

export interface OwnedFolder {
  path: string;
  remove(): Promise<void>;
}

/** A temporary folder that goes when we exit, or with a later run if we are killed. */
export function ownedFolder(parent: string, prefix: 'firstfail-' | 'ff'): OwnedFolder {
  const path = mkdtempSync(join(realpathSync(parent), prefix));
  if (inUse.size === 0) process.once('exit', removeAllNow);
  inUse.add(path);
  writeFileSync(join(path, OWNER_FILE), `${process.pid} ${PROCESS_SPACE}`);
  const remove = async (): Promise<void> => {
    await removeFolder(path);
    if (inUse.delete(path) && inUse.size === 0) process.off('exit', removeAllNow);
  };
  return { path, remove };
}

/** An empty folder whose path leaves room for a Unix socket. */
export function shortTemporaryFolder(): OwnedFolder {
  const isLong = Buffer.byteLength(realpathSync(tmpdir())) > LONGEST_TEMPORARY_PARENT;
  const owned =
    (isLong ? orUndefined(() => ownedFolder('/tmp', 'ff')) : undefined) ?? ownedFolder(tmpdir(), 'ff');
  const path = join(owned.path, 't');
  mkdirSync(path);
  return { ...owned, path };
}

/** Removes the folders of this user's runs that were killed. */
export async function removeAbandonedFolders(parents: readonly string[]): Promise<void> {
  for (const parent of new Set(parents)) {
    const names = (orUndefined(() => readdirSync(parent)) ?? []).filter((name) => OUR_NAMES.test(name));
    for (const path of names.map((name) => join(parent, name)))
      if (orUndefined(() => isAbandoned(path))) await removeFolder(path).catch(() => undefined);
  }
}

function isAbandoned(path: string): boolean {
  const [, id, space] = /^(\d+) (.*)$/.exec(readFileSync(join(path, OWNER_FILE), 'utf8')) ?? [];
  const isOurs = lstatSync(path).uid === process.getuid?.() && space === PROCESS_SPACE;
  return isOurs && !orUndefined(() => process.kill(Number(id), 0));
}

function removeAllNow(): void {
  for (const path of inUse) rmSync(path, { recursive: true, force: true });
}
