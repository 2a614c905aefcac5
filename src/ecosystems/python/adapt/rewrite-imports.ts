import { posix } from 'node:path';
import type { TestSide } from '../../../model/paths.js';
import { mentions } from '../../../model/text.js';
import { applyEdits, type TextEdit } from '../../../syntax/edit.js';
import { descendantsOf, fieldOf, partsOf, type SourceFile } from '../../../syntax/node.js';
import {
  below,
  type ImportedName,
  type ImportStatement,
  importsOf,
  resolveImport,
} from '../imports/imports.js';
import { fileOfModule, moduleOfFile } from '../imports/modules.js';
import type { Layout } from '../manifest/layout.js';

export interface Relocation {
  fix: Layout;
  here: Layout;
  isTestSide: TestSide;
  moves(): Promise<ReadonlyMap<string, string>>;
}

const TAKES_A_DOTTED_NAME = /(?:^|\.)(?:patch|setattr|delattr|import_module)$/;

/** Points a test-side file's imports at where this commit keeps the same code. Lines keep their numbers. */
export async function rewriteImports(
  file: SourceFile,
  relocation: Relocation,
): Promise<{ text: string; notes: string[] }> {
  const rewriter = new Rewriter(file, relocation);
  const edits: TextEdit[] = [];
  for (const statement of importsOf(file)) edits.push(...(await rewriter.importEdits(statement)));
  edits.push(...(await rewriter.patchTargetEdits()));
  return { text: applyEdits(file.text, edits), notes: [...rewriter.notes] };
}

class Rewriter {
  readonly notes = new Set<string>();

  constructor(
    private readonly file: SourceFile,
    private readonly relocation: Relocation,
  ) {}

  async importEdits({ node, from, names }: ImportStatement): Promise<TextEdit[]> {
    const items = names.length > 0 ? names : [{ node, name: '*', alias: undefined }];
    const uses: TextEdit[] = [];
    const rewritten = await Promise.all(
      items.map((item) => (from === undefined ? this.plainImport(item, uses) : this.fromImport(from, item))),
    );
    if (rewritten.every((text) => text === undefined)) return [];
    const statements = items.map(
      ({ name, alias }, index) =>
        rewritten[index] ?? `${from ? `from ${from} ` : ''}import ${name}${alias ? ` as ${alias}` : ''}`,
    );
    return [{ ...node, text: statements.join('; ') + '\n'.repeat(node.endLine - node.line) }, ...uses];
  }

  /** Rewrites module names inside strings, as in `mock.patch("package.module.name")`. */
  async patchTargetEdits(): Promise<TextEdit[]> {
    const targets = descendantsOf(this.file.root, 'call')
      .filter((call) => TAKES_A_DOTTED_NAME.test(fieldOf(call, 'function')?.text ?? ''))
      .flatMap((call) => partsOf(partsOf(fieldOf(call, 'arguments'))[0]))
      .filter(({ type, text }) => type === 'string_content' && /^\w[\w.]*$/.test(text));
    const edits: TextEdit[] = [];
    for (const target of targets) {
      let module = target.text;
      while (module.includes('.') && !this.fileAtFix(module)) module = module.replace(/\.[^.]*$/, '');
      const moved = await this.movedModule(module);
      if (moved) edits.push({ ...target, text: moved + target.text.slice(module.length) });
    }
    return edits;
  }

  private async plainImport({ name, alias }: ImportedName, uses: TextEdit[]): Promise<string | undefined> {
    const moved = await this.movedModule(name);
    if (moved === undefined) return undefined;
    if (alias || !name.includes('.')) return `import ${moved} as ${alias ?? name}`;
    const chains = descendantsOf(this.file.root, 'attribute').filter(({ text }) => text === name);
    uses.push(...chains.map((chain) => ({ ...chain, text: moved })));
    return `import ${moved}, ${topOf(moved)} as ${topOf(name)}`;
  }

  private async fromImport(from: string, { name, alias }: ImportedName): Promise<string | undefined> {
    if (this.fileAtFix(below(from, name))) {
      const moved = await this.movedModule(below(from, name));
      return moved && `import ${moved} as ${alias ?? name}`;
    }
    const moved = await this.movedModule(from);
    const source = (await this.moduleDefining(name, from, moved)) ?? moved;
    return source && `from ${source} import ${name}${alias ? ` as ${alias}` : ''}`;
  }

  private fileAtFix(module: string): string | undefined {
    const { fix, isTestSide } = this.relocation;
    const path = resolveImport(fix.tree, fix.roots, this.file.path, module);
    return path === undefined || isTestSide(path) ? undefined : path;
  }

  /** The module's name in this commit, if it differs from its name at the fix. */
  private async movedModule(module: string): Promise<string | undefined> {
    const { fix, here, moves } = this.relocation;
    const path = this.fileAtFix(module);
    if (!path || resolveImport(here.tree, here.roots, this.file.path, module)) return undefined;
    const absolute = moduleOfFile(fix.roots, path);
    if (absolute && fileOfModule(here.tree, here.roots, absolute)) return absolute;
    const old = oldPathOf(path, await moves(), here);
    const moved = old && moduleOfFile(here.roots, old);
    if (moved) this.notes.add(`Imported ${moved} for ${absolute ?? module}.`);
    return moved;
  }

  /** When a name is not in its module in this commit, finds the one other module of the package that defines it. */
  private async moduleDefining(
    name: string,
    from: string,
    moved: string | undefined,
  ): Promise<string | undefined> {
    const { fix, here, isTestSide } = this.relocation;
    const atFix = this.fileAtFix(from);
    if (!atFix || name === '*') return undefined;
    const path = resolveImport(here.tree, here.roots, this.file.path, moved ?? from);
    const text = here.tree.read(path ?? '') ?? '';
    if (mentions(text, name) || /import \*|^def __getattr__/m.test(text)) return undefined;

    const topAtFix = topOf(moduleOfFile(fix.roots, atFix) ?? '');
    const top = topOf(moved ?? (await this.movedModule(topAtFix)) ?? topAtFix);
    const definition = new RegExp(`^(?:(?:async def|def|class) ${name}\\b|${name}\\s*[:=])`, 'm');
    const homes = here.tree.paths
      .filter((other) => other.endsWith('.py') && !isTestSide(other))
      .flatMap((other) => {
        const module = moduleOfFile(here.roots, other);
        return module && topOf(module) === top && definition.test(here.tree.read(other) ?? '')
          ? [module]
          : [];
      });
    if (homes.length !== 1) return undefined;
    this.notes.add(`Imported ${name} from ${homes[0]}.`);
    return homes[0];
  }
}

/** Git pairs empty files at random when it detects renames, so a package is followed by its modules. */
function oldPathOf(path: string, moves: ReadonlyMap<string, string>, { tree }: Layout): string | undefined {
  const isPackage = posix.basename(path) === '__init__.py';
  const bySibling = [...moves]
    .filter(([now]) => now !== path && now.endsWith('.py') && posix.dirname(now) === posix.dirname(path))
    .map(([, before]) => posix.join(posix.dirname(before), posix.basename(path)))
    .find((before) => tree.has(before));
  const found = isPackage ? (bySibling ?? moves.get(path)) : (moves.get(path) ?? bySibling);
  return found?.endsWith('.py') ? found : undefined;
}

function topOf(module: string): string {
  return module.replace(/\..*/, '');
}
