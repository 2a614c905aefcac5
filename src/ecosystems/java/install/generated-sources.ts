import { posix } from 'node:path';
import { isWithin } from '../../../model/paths.js';
import { mavenCommand } from './build-tools.js';
import { goalsUpTo, updatedPoms } from './own-build.js';
import { type BuildContext, directProduction, installKey, type Production } from './production.js';

const GENERATOR = /generated?-sources|(?:antlr\d?|javacc|jflex|protobuf|jaxb\d?|modello)-maven-plugin/;
const NO_INPUT = /\.java$|(?:^|\/)src\/(?:test|it|site|changes)\//;

/**
 * Maven only generates sources, and javac compiles what the tests reach. Grammars and templates seldom change, so
 * most commits share what was generated.
 */
export function withGeneratedSources(context: BuildContext): Production | undefined {
  const { snapshot, layout, jdk, invocation } = context;
  const { modules, text } = layout.declared;
  if (layout.tool !== 'Maven' || !GENERATOR.test(text)) return undefined;
  const isInput = (path: string): boolean =>
    !NO_INPUT.test(path) && modules.some((module) => isWithin(path, posix.join(module, 'src')));
  const key = installKey(
    snapshot,
    [text, modules, jdk.home, invocation],
    snapshot.tree.paths.filter(isInput),
  );
  const folders = modules.map((module) => posix.join(module, 'target/generated-sources'));
  return {
    ...directProduction(context, 'next'),
    generatedFolders: folders,
    install: {
      key: `generated sources ${key}`,
      files: updatedPoms(context),
      // A module finds another only once that has passed the phase that compiles.
      attempts: [mavenCommand(context, modules, ['-Dmaven.main.skip=true', ...goalsUpTo('compile', layout)])],
      outputs: folders,
    },
  };
}
