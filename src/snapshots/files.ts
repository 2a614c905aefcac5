import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { sharedLines, withoutBom } from '../model/text.js';

/** Writes each file, or removes it where the content is null. A link in its place is replaced, not followed. */
export function writeFiles(root: string, files: Record<string, string | Buffer | null>): void {
  for (const [name, content] of Object.entries(files)) {
    const path = resolve(root, name);
    rmSync(path, { recursive: true, force: true });
    if (content === null) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}

/** Writes only the lines that differ, so that the others keep their bytes in any encoding. */
export function writeChangedLines(root: string, name: string, text: string): void {
  const bytes = readFileSync(resolve(root, name), 'latin1').split('\n');
  const decoded = bytes.map((line) => withoutBom(Buffer.from(line, 'latin1').toString()));
  const wanted = text.split('\n');
  const { head, tail } = sharedLines(decoded, wanted);
  const changed = wanted
    .slice(head, wanted.length - tail)
    .map((line) => Buffer.from(line).toString('latin1'));
  const lines = [...bytes.slice(0, head), ...changed, ...bytes.slice(bytes.length - tail)];
  const { mode } = statSync(resolve(root, name));
  writeFiles(root, { [name]: Buffer.from(lines.join('\n'), 'latin1') });
  chmodSync(resolve(root, name), mode);
}

export function link(path: string, target: string): void {
  rmSync(path, { recursive: true, force: true });
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(relative(dirname(path), target) || '.', path);
}

/** Copies a file, or a folder with its links as they are, so that relative ones point into the new place. */
export function copyPath(from: string, to: string): void {
  const stats = statSync(from, { throwIfNoEntry: false });
  if (stats?.isDirectory()) copyFolder(from, to);
  else if (stats) writeFiles('', { [to]: readFileSync(from) });
}

/** Copies files and links between checkouts. One that is equal already keeps its time, which caches go by. */
export function copyFiles(from: string, to: string, paths: readonly string[]): void {
  const folders = new Set<string>();
  for (const path of paths) {
    const [source, copy] = [join(from, path), join(to, path)];
    const stats = lstatSync(source, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory()) continue;
    makeRealFolder(to, dirname(path), folders);
    const old = lstatSync(copy, { throwIfNoEntry: false });
    const looksAlike = stats.isFile() && old?.mode === stats.mode && old.size === stats.size;
    if (looksAlike && readFileSync(source).equals(readFileSync(copy))) continue;
    if (old) rmSync(copy, { recursive: true });
    if (stats.isFile()) copyFileSync(source, copy, constants.COPYFILE_FICLONE);
    else symlinkSync(readlinkSync(source), copy);
  }
}

/** Removes the other folders of the same parents. */
export function removeFoldersBeside(root: string, kept: readonly string[]): void {
  for (const parent of new Set(kept.map(dirname))) {
    makeRealFolder(root, parent, new Set());
    for (const entry of readdirSync(join(root, parent), { withFileTypes: true }))
      if (entry.isDirectory() && !kept.includes(join(parent, entry.name)))
        rmSync(join(root, parent, entry.name), { recursive: true });
  }
}

export function removeFiles(root: string, paths: readonly string[]): void {
  const done = new Set<string>();
  for (const path of paths.filter((one) => existsSync(join(root, one)))) {
    makeRealFolder(root, dirname(path), done);
    writeFiles(root, { [path]: null });
  }
}

/** An old commit may have a file in the folder's place, or a link that leads out of the checkout. */
function makeRealFolder(root: string, folder: string, done: Set<string>): void {
  if (folder === '.' || done.has(folder)) return;
  done.add(folder);
  makeRealFolder(root, dirname(folder), done);
  const path = join(root, folder);
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  rmSync(path, { force: true });
  mkdirSync(path);
}

function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, copy] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) copyFolder(source, copy);
    else if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), copy);
    else if (entry.isFile()) copyFileSync(source, copy, constants.COPYFILE_FICLONE);
  }
}

export async function removeFolder(path: string): Promise<void> {
  try {
    await rm(path, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Tests and package managers leave read-only folders behind.
    makeWritable(path);
    await rm(path, { recursive: true, force: true });
  }
}

function makeWritable(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
  }
}
