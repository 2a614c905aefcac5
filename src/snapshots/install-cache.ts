import { existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import * as z from 'zod';
import type { Installation } from '../model/recipe.js';
import { DiskCache } from '../process/disk-cache.js';
import { readText, treeAt } from './disk-tree.js';
import { removeFolder } from './files.js';
import { runIn, type Shell } from './shell.js';

const INSTALLS_KIND = 'installs-1';

// With no lockfile and no date, what an install brings changes as packages are released.
const LIMITS = { bytes: 500 * 2 ** 20, days: 7 };
const LARGEST_ARCHIVE = 250 * 2 ** 20;
const entrySchema = z.object({ archive: z.string().regex(/^[0-9a-f]{64}$/) });

/** Installs kept between runs, as archives. */
export class InstallCache {
  private readonly disk = new DiskCache(INSTALLS_KIND, LIMITS);

  /** `formerMachine` describes it as the first release did, whose entries are still good. */
  constructor(
    private readonly machine: unknown,
    private readonly formerMachine?: unknown,
  ) {}

  /** Resolves with whether the outputs are now in the shell's folder. */
  async restore(installation: Installation, shell: Shell): Promise<boolean> {
    const read = (machine: unknown) => this.disk.read(this.keyOf(installation, machine), entrySchema);
    const entry = (await read(this.machine)) ?? (await read(this.formerMachine));
    const archive = entry && (await this.disk.findFile(entry.archive));
    if (!archive) return false;
    if ((await tar(shell, ['-xf', archive])) && hasListedFiles(installation, shell.root)) return true;
    await removeOutputs(installation, shell.root);
    return false;
  }

  async keep(installation: Installation, shell: Shell): Promise<void> {
    const outputs = installation.outputs.filter((output) => existsSync(join(shell.root, output)));
    if (outputs.length === 0) return;
    const archive = await this.disk.keepFile(async (path) => {
      const isPacked = await tar(shell, ['-cf', path, ...outputs.map((output) => `./${output}`)]);
      if (!isPacked || statSync(path).size > LARGEST_ARCHIVE) throw new Error('It cannot be kept.');
    });
    if (archive) await this.disk.write(this.keyOf(installation, this.machine), { archive });
  }

  trim(): Promise<void> {
    return this.disk.trim();
  }

  private keyOf({ key, files, outputs, sourceFolder }: Installation, machine: unknown): unknown {
    const sources = sourceFolder === undefined ? undefined : treeAt(sourceFolder);
    return [machine, key, files['.npmrc'], outputs, sources?.paths.map(sources.read)];
  }
}

export async function removeOutputs({ outputs }: Installation, root: string): Promise<void> {
  for (const output of outputs) await removeFolder(join(root, output));
}

async function tar(shell: Shell, args: string[]): Promise<boolean> {
  return (await runIn({ ...shell, toolPath: [] }, { program: 'tar', args, cwd: '.' })).exitCode === 0;
}

function hasListedFiles({ pathList }: Installation, root: string): boolean {
  if (pathList === undefined) return true;
  const paths = readText(join(root, pathList))?.trim().split(delimiter);
  return paths?.every((path) => path === '' || existsSync(path)) ?? false;
}
