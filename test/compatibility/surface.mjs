import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { parse } from 'yaml';

/** What users of a built checkout can rely on, one line for each thing, such as "flag find --fix". */
export async function surfaceOf(checkout) {
  const read = (path) => readFileSync(join(checkout, path), 'utf8');
  const action = parse(read('action.yml'));
  const lines = [
    ...(await libraryExports(checkout)).map((name) => `export ${name}`),
    ...exportedTypes(read(JSON.parse(read('package.json')).types)).map((name) => `type ${name}`),
    ...(await commandsAndFlags(checkout)),
    ...Object.entries(action.inputs).map(([name, input]) => `input ${name} default=${input.default ?? ''}`),
    ...Object.keys(action.outputs).map((name) => `output ${name}`),
    ...['config', 'result', 'survey'].flatMap((name) =>
      fieldsOf(JSON.parse(read(`schemas/${name}.schema.json`)), name),
    ),
  ];
  return [...new Set(lines)].sort();
}

async function libraryExports(checkout) {
  const script = "console.log(Object.keys(await import('firstfail')).join(' '))";
  const { stdout } = await execa({ cwd: checkout })`${process.execPath} --input-type=module -e ${script}`;
  return stdout.split(' ');
}

/** Reads both `export type { A }` or `export { type A }`, and `export declare interface A`. */
function exportedTypes(declarations) {
  const listed = [...declarations.matchAll(/^export (type )?\{(.*)\}/gm)].flatMap(
    ([, allTypes, names]) => names.match(allTypes ? /\w+/g : /(?<=type )\w+/g) ?? [],
  );
  return [...listed, ...(declarations.match(/(?<=^export declare (?:type|interface) )\w+/gm) ?? [])];
}

async function commandsAndFlags(checkout) {
  const help = async (...args) =>
    (await execa(process.execPath, [join(checkout, 'dist/cli.js'), ...args, '--help'])).stdout;
  const flagsIn = (text) => text.match(/(?<=^ {2}(?:-\w, )?)--[\w-]+/gm);
  const overview = await help();
  const commands = overview.split(/^(?:Commands|Examples):$/m)[1].match(/(?<=^ {2})(?!help)\w+/gm);
  const lines = flagsIn(overview).map((flag) => `flag ${flag}`);
  for (const command of commands) {
    lines.push(
      `command ${command}`,
      ...flagsIn(await help(command)).map((flag) => `flag ${command} ${flag}`),
    );
  }
  return lines;
}

/** The path of each field of a JSON Schema, and each value that an enumerated field may have. */
function fieldsOf(schema, path) {
  if (typeof schema !== 'object') return [];
  return [
    ...(schema.enum ?? []).map((value) => `value ${path} ${value}`),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) => [
      `field ${path}.${name}`,
      ...fieldsOf(field, `${path}.${name}`),
    ]),
    ...[schema.items, schema.additionalProperties].flat().flatMap((item) => fieldsOf(item, `${path}[]`)),
    ...[schema.anyOf, schema.oneOf, schema.allOf].flat().flatMap((option) => fieldsOf(option, path)),
  ];
}
