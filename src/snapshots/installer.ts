import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Installation, Tools } from '../model/recipe.js';
import { copyPath, writeFiles } from './files.js';
import { type InstallCache, removeOutputs } from './install-cache.js';
import { runSteps, type Shell, type StepResult } from './shell.js';

const REUSED: StepResult = { ok: true, log: 'Reused an install of the same dependencies.' };

/** Installs dependencies, and shares the result between snapshots that would get the same ones. */
export class Installer {
  private readonly started = new Map<string, Promise<StepResult>>();

  constructor(
    private readonly folder: string,
    private readonly cache: InstallCache | undefined,
  ) {}

  folderOf({ key }: { key: string }): string {
    return join(this.folder, createHash('sha256').update(key).digest('hex').slice(0, 12));
  }

  installTools(tools: Tools, shell: Shell): Promise<StepResult> {
    const root = this.folderOf(tools);
    return this.once(tools.key, shell.signal, async () => {
      mkdirSync(root, { recursive: true });
      // An install that was cancelled may have left half its work.
      await removeOutputs(tools, root);
      return this.restoreOrInstall(tools, { ...shell, root });
    });
  }

  async install(installation: Installation, shell: Shell, sharing: 'shared' | 'fresh'): Promise<StepResult> {
    const { key, outputs } = installation;
    const hasOwnModules = outputs.some((output) => existsSync(join(shell.root, output)));
    if (key === undefined || sharing === 'fresh' || hasOwnModules) return installInPlace(installation, shell);

    const kept = this.folderOf({ key });
    let isFirst = false;
    const result = await this.once(key, shell.signal, async () => {
      isFirst = true;
      const own = await this.restoreOrInstall(installation, shell);
      if (own.ok) for (const output of outputs) copyPath(join(shell.root, output), join(kept, output));
      return own;
    });
    if (isFirst || !result.ok) return result;
    for (const output of outputs) copyPath(join(kept, output), join(shell.root, output));
    return REUSED;
  }

  /** When the probe that began the work is cancelled, one that waits for it takes over. */
  private async once(key: string, signal: AbortSignal, work: () => Promise<StepResult>): Promise<StepResult> {
    for (let earlier = this.started.get(key); earlier; earlier = this.started.get(key)) {
      const result = await earlier.catch(() => undefined);
      signal.throwIfAborted();
      if (result) return result;
    }
    const own = work().catch((error: unknown) => {
      this.started.delete(key);
      throw error;
    });
    this.started.set(key, own);
    return own;
  }

  private async restoreOrInstall(installation: Installation, shell: Shell): Promise<StepResult> {
    if (await this.cache?.restore(installation, shell)) return REUSED;
    const result = await installInPlace(installation, shell);
    if (result.ok) await this.cache?.keep(installation, shell);
    return result;
  }
}

async function installInPlace({ files, attempts }: Installation, shell: Shell): Promise<StepResult> {
  const originals = Object.keys(files).map((name) => {
    const path = join(shell.root, name);
    return [name, existsSync(path) ? readFileSync(path) : null] as const;
  });
  writeFiles(shell.root, files);
  try {
    return await runSteps(shell, attempts, 'any');
  } finally {
    writeFiles(shell.root, Object.fromEntries(originals));
  }
}
