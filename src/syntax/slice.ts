import { blankNodes, type Filler } from './edit.js';
import { descendantsOf, isIdentifier, type SourceFile, type SyntaxNode } from './node.js';

/**
 * A piece of a file that may be left out: a function, a field, a test, an import, one name in an import.
 * Declarations may nest. An inner one that stays keeps the outer one, but not the other way round.
 * Code that is in no declaration always stays.
 */
export interface Declaration {
  node: SyntaxNode;
  /** Siblings that stay or go with it, such as Rust's attributes. */
  attached?: readonly SyntaxNode[];
  /** It stays when code that stays mentions any of these. */
  names: readonly string[];
  /** It also stays only once all of these are mentioned, such as the type that a method belongs to. */
  needs?: readonly string[];
  /** It stays whenever what holds it stays: set-up hooks, constructors, wildcard imports. */
  isImplicit?: boolean;
  /** Only its own file can mention it, as with an import. */
  isFileLocal?: boolean;
}

/** How a language declares and mentions names. `D` may add whatever `isSelected` needs to know. */
export interface SliceRules<D extends Declaration = Declaration> {
  declarations(file: SourceFile): D[];
  /** The names that one node mentions, its children aside. By default, an identifier's text. */
  mentions?(node: SyntaxNode): readonly string[];
  filler?: Filler;
}

export function mentionedIdentifier(node: SyntaxNode): string[] {
  return isIdentifier(node) ? [node.text] : [];
}

/** Keeps the selected declarations and what they reach by name, and blanks out the rest. Lines keep their numbers. */
export function sliceFile<D extends Declaration>(
  file: SourceFile,
  rules: SliceRules<D>,
  isSelected: (declaration: D) => boolean,
): string {
  return sliceFiles([file], rules, isSelected).get(file.path) ?? file.text;
}

/** Slices files that see each other's names, and gives the new text by path. */
export function sliceFiles<D extends Declaration>(
  files: readonly SourceFile[],
  rules: SliceRules<D>,
  isSelected: (declaration: D, file: SourceFile) => boolean,
): Map<string, string> {
  const unreached = unreachedDeclarations(files, rules, isSelected);
  return new Map(
    files.map((file) => [
      file.path,
      blankNodes(file, unreached.get(file)?.flatMap(nodesOf) ?? [], rules.filler),
    ]),
  );
}

/** What a slice leaves out of each file. */
export function unreachedDeclarations<D extends Declaration>(
  files: readonly SourceFile[],
  rules: SliceRules<D>,
  isSelected: (declaration: D, file: SourceFile) => boolean,
): Map<SourceFile, D[]> {
  const pieces = files.flatMap((file) => rememberedPiecesOf(file, rules));
  const everywhere = new Set<string>();
  const byFile = new Map(files.map((file) => [file, new Set<string>()]));
  const kept = new Set<Piece<D>>();
  const keep = (piece: Piece<D> | undefined): void => {
    if (piece === undefined || kept.has(piece)) return;
    kept.add(piece);
    for (const name of piece.mentions) {
      everywhere.add(name);
      byFile.get(piece.file)?.add(name);
    }
    keep(piece.holder);
  };
  const isReached = ({ declaration, file, holder }: Piece<D>): boolean => {
    if (declaration === undefined) return true;
    const isMentioned = (name: string): boolean =>
      (declaration.isFileLocal ? byFile.get(file) : everywhere)?.has(name) ?? false;
    if (!(declaration.needs ?? []).every(isMentioned)) return false;
    const comesWithHolder = declaration.isImplicit === true && holder !== undefined && kept.has(holder);
    return comesWithHolder || declaration.names.some(isMentioned);
  };

  for (const piece of pieces) if (piece.declaration && isSelected(piece.declaration, piece.file)) keep(piece);
  for (let before = -1; before !== kept.size; ) {
    before = kept.size;
    for (const piece of pieces) if (!kept.has(piece) && isReached(piece)) keep(piece);
  }
  const unreached = new Map(files.map((file): [SourceFile, D[]] => [file, []]));
  for (const piece of pieces) {
    if (piece.declaration && !kept.has(piece)) unreached.get(piece.file)?.push(piece.declaration);
  }
  return unreached;
}

export function nodesOf(declaration: Pick<Declaration, 'node' | 'attached'>): SyntaxNode[] {
  return [...(declaration.attached ?? []), declaration.node];
}

/** A declaration without the ones nested in it. The piece with no declaration is the rest of the file. */
interface Piece<D> {
  file: SourceFile;
  declaration: D | undefined;
  holder: Piece<D> | undefined;
  mentions: Set<string>;
}

// Every snapshot slices the same files again.
const rememberedPieces = new WeakMap<SourceFile, { rules: object; pieces: Piece<Declaration>[] }>();

function rememberedPiecesOf<D extends Declaration>(file: SourceFile, rules: SliceRules<D>): Piece<D>[] {
  const known = rememberedPieces.get(file);
  const pieces = known?.rules === rules ? (known.pieces as Piece<D>[]) : piecesOf(file, rules);
  rememberedPieces.set(file, { rules, pieces });
  return pieces;
}

function piecesOf<D extends Declaration>(file: SourceFile, rules: SliceRules<D>): Piece<D>[] {
  const newPiece = (declaration?: D): Piece<D> => ({
    file,
    declaration,
    holder: undefined,
    mentions: new Set(),
  });
  const rest = newPiece();
  const declared = rules
    .declarations(file)
    .map((declaration) => ({ declaration, piece: newPiece(declaration) }));
  const owners = new Map<SyntaxNode | undefined, Piece<D>>(
    declared.flatMap(({ declaration, piece }) => nodesOf(declaration).map((node) => [node, piece] as const)),
  );
  const named = new Set<Piece<D>>();
  for (const node of descendantsOf(file.root)) {
    const outer = owners.get(node.parent) ?? rest;
    const owner = owners.get(node) ?? outer;
    if (owner !== outer) owner.holder = outer;
    owners.set(node, owner);
    // Declaring a name does not count as using it, or one class's `setUp` would keep every other's.
    if (node.field === 'name' && !named.has(owner) && owner.declaration?.names.includes(node.text)) {
      named.add(owner);
      continue;
    }
    for (const name of (rules.mentions ?? mentionedIdentifier)(node)) owner.mentions.add(name);
  }
  return [rest, ...declared.map(({ piece }) => piece)];
}
