// Rewrites the input and output lists of docs/action.md from action.yml. With --check, only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';

const PAGE = 'docs/action.md';
const action = parse(readFileSync('action.yml', 'utf8'));

function listOf(entries) {
  const items = Object.entries(entries).map(([name, { description, default: value }]) => {
    const usual = value === undefined ? '' : ` Default: \`${value}\`.`;
    return `- **\`${name}\`**: ${description}${usual}`;
  });
  return items.join('\n');
}

function withSection(page, name, list) {
  const [start, end] = [`<!-- ${name}: generated from action.yml -->`, `<!-- end of ${name} -->`];
  if (!page.includes(start) || !page.includes(end)) throw new Error(`${PAGE} needs ${start} and ${end}.`);
  return `${page.slice(0, page.indexOf(start))}${start}\n\n${list}\n\n${page.slice(page.indexOf(end))}`;
}

const page = readFileSync(PAGE, 'utf8');
const withInputs = withSection(page, 'inputs', listOf(action.inputs));
const fresh = withSection(withInputs, 'outputs', listOf(action.outputs));

if (!process.argv.includes('--check')) {
  writeFileSync(PAGE, fresh);
} else if (fresh !== page) {
  console.error(`${PAGE} is out of date. Run: node scripts/input-docs.mjs`);
  process.exitCode = 1;
}
