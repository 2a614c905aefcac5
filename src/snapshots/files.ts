import {
  chmodSync,
  constants,
  copyFileSync,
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
