import { posix } from 'node:path';
import type { Tree } from '../../../model/tree.js';
import { interpolate } from '../manifest/dependencies.js';
import type { Layout } from '../manifest/layout.js';

const TEMPLATE = /\.java\.(?:in|template|tmpl)$|\/java-templates\/.*\.java$/;

/** The sources that a build would make from templates, by filling in `@name@` and `${name}`. */
export function filledTemplates(tree: Tree, { mainRoots, declared }: Layout): Record<string, string> {
  // `@projectversion@` and `@PROJECT_VERSION@` both mean `project.version`.
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '');
  const values = new Map(Object.entries(declared.properties).map(([name, value]) => [plain(name), value]));
  const filled = tree.paths
    .filter((path) => TEMPLATE.test(path))
    .flatMap((template) => {
      const path = template.replace('/java-templates/', '/java/').replace(/(?<=\.java)\.\w+$/, '');
      const root = mainRoots.find((one) => path.startsWith(`${one}/`));
      if (root === undefined || tree.has(path)) return [];
      const packageName = posix.relative(root, posix.dirname(path)).replaceAll('/', '.');
      const text = (tree.read(template) ?? '').replace(/@([\w.]+)@/g, (token, name: string) =>
        plain(name) === 'package'
          ? packageName
          : (values.get(plain(name)) ?? values.get(`project${plain(name)}`) ?? token),
      );
      return [[path, interpolate(text, declared.properties)]];
    });
  return Object.fromEntries(filled);
}
