import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Installation, Tools } from '../ecosystems/ecosystem.js';
import { copyFolder, writeFiles } from './files.js';
import { runSteps, type Shell, type StepResult } from './shell.js';

/** Installs dependencies, and shares the result between snapshots that would get the same ones. */
export class Installer {
  private readonly started = new Map<string, Promise<StepResult>>();

  constructor(private readonly folder: string) {}

  folderOf({ key }: { key: string }): string {
    return join(this.folder, createHash('sha256').update(key).digest('hex').slice(0, 12));
  }

  installTools(tools: Tools, shell: Shell): Promise<StepResult> {
    const root = this.folderOf(tools);
    const install =
      this.started.get(tools.key) ??
      (async (): Promise<StepResult> => {
        writeFiles(root, tools.files);
        const result = await runSteps({ ...shell, root }, tools.attempts, 'any');
        // Snapshots live below this folder, and must not take its manifest for their own.
        writeFiles(root, Object.fromEntries(Object.keys(tools.files).map((path) => [path, null])));
        return result;
      })();
    this.started.set(tools.key, install);
    return install;
  }

  async install(installation: Installation, shell: Shell, sharing: 'shared' | 'fresh'): Promise<StepResult> {
    const { key, outputs } = installation;
    const hasOwnModules = outputs.some((output) => existsSync(join(shell.root, output)));
    if (key === undefined || sharing === 'fresh' || hasOwnModules) return installInPlace(installation, shell);

    const kept = this.folderOf({ key });
    const earlier = this.started.get(key);
    if (earlier) {
      const result = await earlier;
      if (!result.ok) return result;
      for (const output of outputs) copyFolder(join(kept, output), join(shell.root, output));
      return { ok: true, log: 'Reused an install of the same dependencies.' };
    }
    const first = installInPlace(installation, shell).then((result) => {
      mkdirSync(kept, { recursive: true });
      if (result.ok) for (const output of outputs) copyFolder(join(shell.root, output), join(kept, output));
      return result;
    });
    this.started.set(key, first);
    return first;
  }
}

async function installInPlace({ files, attempts }: Installation, shell: Shell): Promise<StepResult> {
  const originals = Object.keys(files).map((name) => {
    const path = join(shell.root, name);
    return [name, existsSync(path) ? readFileSync(path) : null] as const;
  });
  writeFiles(shell.root, files);
  const result = await runSteps(shell, attempts, 'any');
  writeFiles(shell.root, Object.fromEntries(originals));
  return result;
}
