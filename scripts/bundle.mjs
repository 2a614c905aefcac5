import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

// Bundled CommonJS dependencies still call require().
const requireShim =
  "import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);";

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { cli: 'src/cli/main.ts', action: 'src/action/main.ts', index: 'src/index.ts' },
  outdir: 'dist',
  bundle: true,
  // What a run does not need is not loaded. The chunks stay beside the shims and grammars that they look for.
  splitting: true,
  chunkNames: 'chunk-[hash]',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  banner: { js: requireShim },
  logLevel: 'warning',
});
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
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
  stdio: 'inherit',
});
