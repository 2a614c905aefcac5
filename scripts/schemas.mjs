// Writes schemas/*.json from the zod definitions. With --check, it fails if they are out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = new URL('..', import.meta.url);

// Node 20 cannot import TypeScript, so the definitions are bundled in memory first.
const { outputFiles } = await build({
  stdin: {
    contents: `export { toJSONSchema } from 'zod';
      export { configFileSchema as configSchema } from './src/config/schema.ts';
      export { diagnosisSchema } from './src/model/diagnosis.ts';
      export { resultSchema } from './src/model/result.ts';
      export { surveySchema } from './src/model/survey.ts';`,
    resolveDir: fileURLToPath(root),
  },
  bundle: true,
  format: 'esm',
  platform: 'node',
  write: false,
});
const definitions = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

mkdirSync(new URL('schemas', root), { recursive: true });
for (const name of ['config', 'result', 'survey', 'diagnosis']) {
  // Draft 7 is what editors support. `input` leaves results open to fields that a later version adds.
  const { $schema, ...rules } = definitions.toJSONSchema(definitions[`${name}Schema`], {
    target: 'draft-7',
    io: 'input',
  });
  const text = `${JSON.stringify({ $schema, title: `firstfail ${name}`, ...rules }, null, 2)}\n`;
  const path = `schemas/${name}.schema.json`;
  const file = new URL(path, root);
  if (!process.argv.includes('--check')) {
    writeFileSync(file, text);
  } else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
    console.error(`${path} is out of date. Run: node scripts/schemas.mjs`);
    process.exitCode = 1;
  }
}
