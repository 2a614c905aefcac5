// Checks the folders and imports of src/, in the current folder, against layers.mjs.
import { readdirSync } from 'node:fs';
import { cruise } from 'dependency-cruiser';
import { IMPORT_RULES } from './import-rules.mjs';
import { LAYERS, MAX_FILES_IN_FOLDER } from './layers.mjs';

const problems = [...unknownFolders(), ...largeFolders('src'), ...(await forbiddenImports())];
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;

function unknownFolders() {
  return readdirSync('src')
    .filter((name) => name !== 'index.ts' && !LAYERS.flat().includes(name))
    .map((name) => `unknown-folder: src/${name}\n  Give it a row in scripts/lint/layers.mjs.`);
}

function largeFolders(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).length;
  const problem = `large-folder: ${folder}\n  It has ${files} files, and the limit is ${MAX_FILES_IN_FOLDER}.`;
  return [
    ...(files > MAX_FILES_IN_FOLDER ? [problem] : []),
    ...entries
      .filter((entry) => entry.isDirectory())
      .flatMap(({ name }) => largeFolders(`${folder}/${name}`)),
  ];
}

async function forbiddenImports() {
  const { output } = await cruise(['src'], {
    validate: true,
    ruleSet: { forbidden: IMPORT_RULES },
    // TypeScript 7 has no JavaScript API for dependency-cruiser to parse with.
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    // Shims run inside the test runners, and are no part of our layers.
    exclude: { path: '^src/.*/shims/' },
  });
  return output.summary.violations.map(({ rule, from, to, cycle }) => {
    const path = [from, ...(cycle?.map(({ name }) => name) ?? [to])].join(' -> ');
    return `${rule.name}: ${path}\n  ${IMPORT_RULES.find(({ name }) => name === rule.name).comment}`;
  });
}
