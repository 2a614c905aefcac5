// Rewrites examples/workflows from the generator that `firstfail init` uses. With --check, only compares.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const FOLDER = 'examples/workflows';

const { outputFiles } = await build({
  entryPoints: ['src/report/workflows.ts'],
  bundle: true,
  format: 'esm',
  write: false,
});
const source = Buffer.from(outputFiles[0].contents).toString('base64');
const { workflowFiles, WORKFLOW_KINDS } = await import(`data:text/javascript;base64,${source}`);

const files = workflowFiles({
  toolchainSteps: [
    { uses: 'actions/setup-node@v6', with: { 'node-version': 'lts/*', 'package-manager-cache': false } },
  ],
  actionRef: 'YOUR-ACCOUNT/firstfail@main',
  defaultBranch: 'main',
  kinds: WORKFLOW_KINDS,
});

for (const { path, text } of files) {
  const example = join(FOLDER, basename(path));
  if (!process.argv.includes('--check')) {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(example, text);
  } else if (!existsSync(example) || readFileSync(example, 'utf8') !== text) {
    console.error(`${example} is out of date. Run: node scripts/example-workflows.mjs`);
    process.exitCode = 1;
  }
}
