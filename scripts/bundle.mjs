// Builds dist/: the code, its one declaration file, and the shims and grammars that the code finds beside itself.
import { chmodSync, cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { bundleCode } from './bundle/code.mjs';
import { bundleTypes } from './bundle/types.mjs';

rmSync('dist', { recursive: true, force: true });
await Promise.all([bundleTypes(), bundleCode()]);
chmodSync('dist/cli.js', 0o755);

for (const name of readdirSync('node_modules').filter((name) => /^(?:web-)?tree-sitter/.test(name))) {
  const folder = `node_modules/${name}`;
  for (const wasm of readdirSync(folder).filter((file) => file.endsWith('.wasm'))) {
    cpSync(`${folder}/${wasm}`, `dist/grammars/${wasm}`);
  }
  cpSync(`${folder}/LICENSE`, `dist/grammars/${name}.LICENSE`);
}
for (const ecosystem of readdirSync('src/ecosystems')) {
  const shims = `src/ecosystems/${ecosystem}/shims`;
  if (existsSync(shims)) cpSync(shims, 'dist/shims', { recursive: true });
}
