import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { once } from '../model/remember.js';

const MARK_PREFIX = `FIRSTFAIL_TREE_${randomUUID().replaceAll('-', '')}_`;
// Its input ends when we do, however we end. The marks find a daemon, and a command too young to be on the last line.
const SCRIPT = `
while read -r line; do groups=$line; done
for id in $groups; do kill -9 "-$id"; done
for id in $(grep -ls ${MARK_PREFIX} /proc/[0-9]*/environ | cut -d/ -f3); do kill -9 "$id"; done`;

let marks = 0;

const watchdogInput = once((): Socket => {
  const child = spawn('/bin/sh', ['-c', SCRIPT], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    cwd: '/',
    env: { PATH: process.env.PATH },
  });
  child.on('error', () => undefined).unref();
  return (child.stdin as Socket).on('error', () => undefined).unref();
});

/** The name of a new variable. On Linux, a process that has it in its environment is ended if we are killed. */
export function newMark(): string {
  watchdogInput();
  return `${MARK_PREFIX}${++marks}_`;
}

/** Has these process groups ended if we are killed, which leaves us no chance to do it. Each call replaces the list. */
export function endIfWeDie(groups: readonly number[]): void {
  watchdogInput().write(`${groups.join(' ')}\n`);
}
