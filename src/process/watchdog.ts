import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { once } from '../model/remember.js';

// It keeps the last line that it was sent. Its input ends when we do, however we end.
const SCRIPT = 'while read -r line; do groups=$line; done; for id in $groups; do kill -9 "-$id"; done';

const watchdogInput = once((): Socket => {
  const child = spawn('/bin/sh', ['-c', SCRIPT], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    cwd: '/',
    env: {},
  });
  child.on('error', () => undefined).unref();
  return (child.stdin as Socket).on('error', () => undefined).unref();
});

/** Has these process groups ended if we are killed, which leaves us no chance to do it. Each call replaces the list. */
export function endIfWeDie(groups: readonly number[]): void {
  watchdogInput().write(`${groups.join(' ')}\n`);
}
