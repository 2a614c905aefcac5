import { posix } from 'node:path';
import { nearestFolderWith } from '../../model/paths.js';
import type { Tree } from '../../model/tree.js';
import { fieldOf, partsOf, type SourceFile, type SyntaxNode } from '../../syntax/node.js';
import { specsOf } from './scopes.js';

export interface GoModule {
  folder: string;
  path: string;
  /** The text of go.mod. */
  manifest: string;
}

export function isGoTest(path: string): boolean {
  return path.endsWith('_test.go');
}

export function goFilesIn(tree: Tree, folder: string): string[] {
  // The go command ignores files that start with "_" or ".".
  return tree.paths.filter((path) => /(?:^|\/)[^_./][^/]*\.go$/.test(path) && posix.dirname(path) === folder);
}

export function sourcesIn(tree: Tree, folder: string): string[] {
  return goFilesIn(tree, folder).filter((path) => !isGoTest(path));
}

export function packageNameIn(tree: Tree, folder: string): string | undefined {
  const built = sourcesIn(tree, folder)
    .map((path) => tree.read(path) ?? '')
    .find((text) => !/^\/\/(?:go:| \+)build ignore/m.test(text));
  return /^package (\w+)/m.exec(built ?? '')?.[1];
}

export function moduleAround(tree: Tree, folder: string): GoModule | undefined {
  const found = nearestFolderWith(tree, folder, 'go.mod');
  const manifest = found === undefined ? '' : (tree.read(posix.join(found, 'go.mod')) ?? '');
  const path = /^module\s+"?([^\s"]+)/m.exec(manifest)?.[1];
  return found === undefined || path === undefined ? undefined : { folder: found, path, manifest };
}

export function importPathOf(module: GoModule, folder: string): string {
  return posix.join(module.path, posix.relative(module.folder, folder));
}

/** The folder of a package of this module. */
export function folderOf(module: GoModule, importPath: string): string | undefined {
  const isOwn = `${importPath}/`.startsWith(`${module.path}/`);
  return isOwn ? posix.join(module.folder, `.${importPath.slice(module.path.length)}`) : undefined;
}

export function importsOf({ root }: SourceFile): { spec: SyntaxNode; path: string }[] {
  return partsOf(root)
    .filter(({ type }) => type === 'import_declaration')
    .flatMap(specsOf)
    .map((spec) => ({ spec, path: fieldOf(spec, 'path')?.text.slice(1, -1) ?? '' }));
}

/** As `importsOf`, without the cost of parsing, for when every file of a project is read. */
export function importPathsIn(text: string): string[] {
  const head = text.split(/^(?:func|type|var|const)\b/m, 1)[0]?.replace(/\/\/.*/g, '') ?? '';
  const declarations = head.match(/^import\s*(?:\([^)]*\)|.*)/gm) ?? [];
  return [...declarations.join('\n').matchAll(/"([^"\n]+)"/g)].map(([, path = '']) => path);
}

/** The tests, examples and fuzz targets that `go test` runs in a file. */
export function testsOf({ root }: SourceFile): Map<string, SyntaxNode> {
  const functions = partsOf(root).filter(({ type }) => type === 'function_declaration');
  const named = functions.map((node) => [fieldOf(node, 'name')?.text ?? '', node] as const);
  return new Map(
    named.filter(([name]) => /^(?:Test|Example|Fuzz)(?!\p{Ll})/u.test(name) && name !== 'TestMain'),
  );
}
