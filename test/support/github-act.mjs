// Runs inside a network namespace that has only loopback, because act opens a socket to a public address.
// Usage: node github-act.mjs PORT SOCKET COMMAND...; PORT leads to the test's server through SOCKET.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

const [port, socketPath, command, ...args] = process.argv.slice(2);
execFileSync('ip', ['link', 'set', 'lo', 'up']);
const relay = createServer((client) => pipeline(client, connect(socketPath), client, () => {}));
await once(relay.listen(Number(port), '127.0.0.1'), 'listening');
const [exitCode] = await once(spawn(command, args, { stdio: 'inherit' }), 'exit');
process.exit(exitCode ?? 1);
