import { randomUUID } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { MachineError, messageOf, UsageError } from '../model/errors.js';
import { orUndefined } from '../model/lenient.js';

export const MAX_JSON_BYTES = 400 * 1024 * 1024;

/** Reads a file or a pipe that the user named, and stops at the limit. */
export async function readInput(path: string, largestBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of createReadStream(path)) {
      size += (chunk as Buffer).length;
      if (size > largestBytes) break;
      chunks.push(chunk as Buffer);
    }
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}.`, 'Check the path.');
  }
  if (size <= largestBytes) return Buffer.concat(chunks);
  throw new UsageError(
    `${path} is larger than ${largestBytes / 2 ** 20} MiB.`,
    'Split the work into smaller parts.',
  );
}

export async function makeOutputFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw writeError(folder, error);
  });
}

/** A run that is killed halfway leaves the old file or the new one, never half of either. */
export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  await makeOutputFolder(dirname(path));
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    await writeFile(temporary, content);
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw writeError(path, error);
  }
}

export function isFolder(path: string): boolean {
  return orUndefined(() => statSync(path).isDirectory()) ?? false;
}

function writeError(path: string, error: unknown): Error {
  if ((error as NodeJS.ErrnoException).code === 'ENOSPC') {
    return new MachineError(
      `The disk is full, so ${path} was not written. Free some space and run this again.`,
    );
  }
  return new UsageError(
    `Cannot write ${path}: ${messageOf(error)}.`,
    'Choose a folder that you can write to.',
  );
}

/** A file's text, in the encodings that editors and spreadsheets save. */
export function decodeText(bytes: Uint8Array, source: string): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes);
  if (bytes.includes(0)) {
    throw new UsageError(
      `${source} is not a text file.`,
      'If it is a workbook, save it as CSV; if a document, as plain text.',
    );
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Excel's plain "CSV" is on Western Windows.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
