import { posix } from 'node:path';
import { configuredInstall, type Recipe, recipeWith } from '../../model/recipe.js';
import type { Script } from '../../model/script.js';
import { PROGRAM, programSteps } from '../compiled/programs.js';
import type { Project, Snapshot, Suite } from '../ecosystem.js';
import type { CommitFiles } from '../language.js';
import { readExitCode } from '../reports/exit-code.js';
import { oldModule } from './old-module.js';
import { folderOf, type GoModule, importPathsIn, moduleAround, sourcesIn } from './packages.js';

/** Gives the script a package of its own, in the module that it imports. */
export async function placeGoScript({ path, text }: Script, commit: CommitFiles): Promise<Script> {
  const manifests = commit.paths.filter((one) => posix.basename(one) === 'go.mod');
  let home = '.';
  for (const manifest of manifests.sort((a, b) => a.length - b.length)) {
    const module = /^module\s+"?([^\s"]+)/m.exec((await commit.read(manifest)) ?? '')?.[1];
    if (module && text.includes(`"${module}`)) home = posix.dirname(manifest);
  }
  const stem = posix.basename(path, '.go').replace(/_test$/, '');
  const name = /^func main\(/m.test(text) ? `${stem}.go` : `${stem}_test.go`;
  return { path: posix.join(home, 'firstfail-script', name), text };
}

/** For a script that is a program. One that holds tests is run as any test file is. */
export function goScriptSuite(file: string, project: Project): Suite {
  const { fix } = project;
  const module = moduleAround(fix, posix.dirname(file)) ?? {
    folder: '.',
    path: 'project.invalid/root',
    manifest: '',
  };
  const folders = importPathsIn(fix.read(file) ?? '').flatMap((path) => folderOf(module, path) ?? []);
  return {
    files: [file],
    imported: folders.flatMap((folder) => sourcesIn(fix, folder)),
    harnesses: [
      { exitCodeOnly: true, recipes: async (snapshot) => [recipeOf(file, project, module, snapshot)] },
    ],
    versionCommands: [['go', 'version']],
  };
}

function recipeOf(
  file: string,
  { fix, overrides }: Project,
  atFix: GoModule,
  { tree, root }: Snapshot,
): Recipe {
  const text = tree.read(file) ?? '';
  const outsiders = importPathsIn(text).filter((path) => folderOf(atFix, path) === undefined);
  const module = oldModule(tree, posix.dirname(file), fix, atFix, outsiders);
  const plan = {
    root,
    cwd: module.folder,
    buildFolder: posix.dirname(file),
    env: module.env,
    compile: ['go', 'build', ...module.flags, '-trimpath', '-o', PROGRAM, posix.basename(file)],
    testFiles: { [file]: file },
    apart: [],
    testOf: () => '',
    run: () => [PROGRAM],
  };
  return recipeWith({
    variant: 'script',
    alterations: module.alterations,
    edits: { ...module.edits, [file]: text.replaceAll(`"${atFix.path}`, `"${module.path}`) },
    install: configuredInstall(overrides.install),
    ...programSteps({ ...plan, read: (_output, _request, exitCode) => readExitCode(exitCode) }, overrides),
  });
}
