// Hunts in generated histories whose refactorings and passing faults make the colour of the test misleading.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { program } from 'commander';
import { LANGUAGES } from './misleading/files.mjs';
import { gradeOf, writeHistory } from './misleading/history.mjs';
import { printTable } from './table.mjs';

program
  .name('node bench/misleading.mjs')
  .description('Score firstfail on generated histories. Seeds that have a result in --out are not run again.')
  .requiredOption('--out <dir>', 'The folder for the repositories and their results.')
  .option('--first <seed>', 'The first seed.', Number, 1)
  .option('--count <number>', 'How many seeds. The languages take turns.', Number, 500)
  .option('--dist <dir>', 'The build to measure.', fileURLToPath(new URL('../dist', import.meta.url)))
  .action(async ({ out, first, count, dist }) => {
    const { hunt } = await import(pathToFileURL(resolve(dist, 'index.js')).href);
    const languages = Object.keys(LANGUAGES);
    const tally = new Map(languages.map((language) => [language, { language, exact: 0, open: 0, wrong: 0 }]));
    for (let seed = first; seed < first + count; seed++) {
      const language = languages[seed % languages.length];
      const repo = join(out, String(seed));
      rmSync(repo, { recursive: true, force: true });
      mkdirSync(repo, { recursive: true });
      const history = writeHistory(repo, seed, language);
      const file = `${repo}.json`;
      if (!existsSync(file)) writeFileSync(file, JSON.stringify(await hunt({ repo, fix: 'HEAD' })));
      const [finding] = JSON.parse(readFileSync(file, 'utf8')).findings;
      const grade = gradeOf(finding, history);
      tally.get(language)[grade]++;
      const named = finding.commits.slice(0, 1).map((id) => history.titles[history.ids.indexOf(id)]);
      if (grade !== 'exact')
        console.error([seed, language, history.bug, grade, finding.verdict, ...named].join('  '));
    }
    printTable([...tally.values()]);
    process.exitCode = Number([...tally.values()].some(({ wrong }) => wrong > 0));
  })
  .parseAsync();
