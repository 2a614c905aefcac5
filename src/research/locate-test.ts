import type { TestRequest } from '../context/options.js';
import { hasGrammar } from '../ecosystems/table.js';
import { askGit, splitOutput } from '../git/run-git.js';
import { UsageError } from '../model/errors.js';
import { listSome } from '../model/text.js';
import { pathClassifier } from '../transplant/classifier.js';

const QUALIFIED = /^([\w$.]+?)(?:::|#|\.)([\w$]+)$/;

/** Finds the file of a test that a data set names as FILE::NAME, as package.Class::method, or by its title alone. */
export async function locateTest(repo: string, fix: string, written: string): Promise<TestRequest> {
  const list = async (...args: string[]): Promise<string[]> => splitOutput(await askGit(repo, args), '\0');
  const paths = await list('ls-tree', '-r', '-z', '--name-only', fix);
  const [first = '', ...rest] = written.split('::');
  if (paths.includes(first)) return { file: first, name: rest.join('::') || undefined };

  const sourcesOf = (type: string): string[] =>
    paths.filter((path) => `/${path}`.endsWith(`/${type.replace(/\$.*/, '').replaceAll('.', '/')}.java`));
  const [, type = '', method] = QUALIFIED.exec(written) ?? [];
  const [wholeClass] = sourcesOf(written);
  if (wholeClass) return { file: wholeClass };
  const holding = async (): Promise<string[]> =>
    (await list('grep', '-l', '-z', '-F', '-w', '-e', written, fix)).map((match) =>
      match.slice(fix.length + 1),
    );
  const { isTestSide } = pathClassifier();
  const byClass = sourcesOf(type);
  const found = byClass.length > 0 ? byClass : (await holding()).filter(isTestSide).filter(hasGrammar);
  const changed = await list('diff-tree', '-r', '-z', '--name-only', `${fix}^`, fix);
  const likeliest = found.some((path) => changed.includes(path))
    ? found.filter((path) => changed.includes(path))
    : found;
  const [file, other] = likeliest;
  if (file && !other) return { file, name: byClass.length > 0 ? method : written };
  throw new UsageError(
    file
      ? `Several files hold the test "${written}": ${listSome(likeliest)}.`
      : `No test file at the fix holds "${written}".`,
    'Give its path in a `test_file` column.',
  );
}
