import { readdirSync, readFileSync } from 'node:fs';
import { orUndefined } from '../model/lenient.js';
import { endIfWeDie, newMark } from './watchdog.js';

const alive = new Set<ProcessTree>();

/** A command and everything that it starts. */
export class ProcessTree {
  // An environment variable marks the tree's processes. Its name is unique, so that trees can be nested.
  private readonly mark: string = newMark();
  private leader: number | undefined;
  /** Processes that existed before the command started cannot belong to it. */
  private readonly olderProcesses: ReadonlySet<string> = new Set(processIds());

  /** Options for execa that start a command as the leader of this tree, with no environment but `env`. */
  spawnOptions(env: Record<string, string>) {
    const marked = { ...env, [this.mark]: '1' };
    return { env: marked, extendEnv: false, detached: true, buffer: false, reject: false } as const;
  }

  /** `leader` must have been started with `spawnOptions`. */
  adopt(leader: number | undefined): void {
    this.leader = leader;
    if (alive.size === 0) process.once('exit', endAll);
    alive.add(this);
    ProcessTree.tellWatchdog();
  }

  private static tellWatchdog(): void {
    endIfWeDie([...alive].flatMap(({ leader }) => leader ?? []));
  }

  end(): void {
    if (!alive.delete(this)) return;
    if (alive.size === 0) process.off('exit', endAll);
    if (this.leader !== undefined) kill(-this.leader);
    ProcessTree.tellWatchdog();
    // A daemon leaves the process group but keeps its environment. It may fork while we look.
    for (let round = 0; round < 3; round++) {
      const marked = processIds().filter(
        (id) => !this.olderProcesses.has(id) && environmentOf(id).includes(this.mark),
      );
      if (marked.length === 0) return;
      marked.map(Number).forEach(kill);
    }
  }
}

function endAll(): void {
  for (const tree of alive) tree.end();
}

function kill(id: number): void {
  try {
    process.kill(id, 'SIGKILL');
  } catch {
    // It has already gone.
  }
}

function processIds(): string[] {
  return process.platform === 'linux' ? readdirSync('/proc').filter((entry) => /^\d+$/.test(entry)) : [];
}

function environmentOf(id: string): string {
  return orUndefined(() => readFileSync(`/proc/${id}/environ`, 'latin1')) ?? '';
}
