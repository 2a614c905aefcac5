import { groupBy } from '../../model/collections.js';
import { type Call, callOf } from '../../syntax/calls.js';
import { ancestorsOf, descendantsOf, fingerprintOf, isKind, type SyntaxNode } from '../../syntax/node.js';
import { isVariable, localsOf, type Unit } from '../../syntax/units.js';
import { type Stretch, within } from '../align.js';
import type { Edit } from '../patch.js';
import { isInside } from '../test-code.js';
import type { CallForm } from './forms.js';

const MAX_CALLS_AN_EDIT = 2;

/** For the functions in `names` to which the commit switched its own callers, or gave other arguments: that change, backwards. */
export function formsOfCallers(
  edits: readonly Edit[],
  names: ReadonlySet<string>,
  isGone: (name: string) => boolean,
): CallForm[] {
  const examples = edits.flatMap((edit) => (edit.kind === 'changed' ? (exampleIn(edit, names) ?? []) : []));
  return [...groupBy(examples, ({ call }) => `${call.name} ${call.args.length}`).values()].flatMap((own) => {
    const keyOf = ({ template, holes }: Example): string =>
      template.map((piece) => (typeof piece === 'string' ? piece : holes.indexOf(piece))).join('\0');
    const [likeliest] = [...groupBy(own, keyOf).values()].sort((a, b) => b.length - a.length);
    const [{ call: model, template, former }] = likeliest as [Example];
    const rewrite: CallForm['rewrite'] = (call, textOf) => {
      if (call.args.length !== model.args.length || !call.receiver !== !model.receiver) return undefined;
      const pieces = template.map((piece) =>
        typeof piece === 'string' ? piece : partLike(piece, model, call),
      );
      if (!pieces.every((piece) => piece !== undefined)) return undefined;
      return pieces.map((piece) => (typeof piece === 'string' ? piece : textOf(piece))).join('');
    };
    return [{ name: model.name, rewrite, stillWorks: !isGone(former) }];
  });
}

/** What a call has in the place of a part of the model, if it is wrapped in the same way. */
function partLike(part: SyntaxNode, model: Call, call: Call): SyntaxNode | undefined {
  if (part === model.receiver) return call.receiver;
  if (model.args.includes(part)) return call.args[model.args.indexOf(part)];
  const wrapper = part.parent as SyntaxNode;
  const other = partLike(wrapper, model, call);
  const shapeOf = ({ type, children }: SyntaxNode): string =>
    [type, ...children.map((child) => (isValue(child) ? '_' : child.text))].join(' ');
  return other && shapeOf(other) === shapeOf(wrapper)
    ? other.children[wrapper.children.indexOf(part)]
    : undefined;
}

/** False for punctuation, and for the name of a function, a type, a field or a key. */
function isValue({ isNamed, field }: SyntaxNode): boolean {
  return isNamed && !/^(?:function|constructor|name|type|field|property|attribute|key)$/.test(field ?? '');
}

/** A value and those that it is made of, the outermost first. */
function valuesIn(node: SyntaxNode): SyntaxNode[] {
  return [node, ...(isKind(node, 'string') ? [] : node.children.filter(isValue).flatMap(valuesIn))];
}

interface Example {
  call: Call;
  former: string;
  /** The parts of the newer call that the older one may hold. */
  holes: SyntaxNode[];
  /** The older call, as text and such parts. */
  template: (string | SyntaxNode)[];
}

type Change = Extract<Edit, { kind: 'changed' }>;

function exampleIn(edit: Change, names: ReadonlySet<string>): Example | undefined {
  const calls = callsAround(edit.after, edit.gap.after).filter(({ name }) => names.has(name));
  // The call that the edit wrote may only wrap an argument of another.
  const likeliestFirst = new Set([...calls.filter((call) => isWrittenBy(edit, call)), ...calls]);
  return [...likeliestFirst].slice(0, MAX_CALLS_AN_EDIT).flatMap((call) => exampleOf(call, edit) ?? [])[0];
}

function isWrittenBy({ after, gap }: Change, { name }: Call): boolean {
  return within(after.tokens, gap.after).some(({ text }) => text === name);
}

function exampleOf(call: Call, edit: Change): Example | undefined {
  const { before, gap } = edit;
  const older = isWrittenBy(edit, call)
    ? within(before.tokens, gap.before).flatMap(({ node }) => callsHolding(node).slice(0, 1))
    : callsAround(before, gap.before).filter(({ name }) => name === call.name);
  const locals = localsOf(before.node);
  const examples = older.flatMap(({ node, name: former }): Example[] => {
    const texts = new Set(descendantsOf(node).map(({ text }) => text));
    // An argument that the older call lacks may be one that it had, in a wrapper.
    const inWrappers = call.args
      .filter(({ text }) => !texts.has(text))
      .flatMap((arg) => valuesIn(arg).slice(1));
    const holes = [...(call.receiver ? [call.receiver] : []), ...call.args, ...inWrappers];
    // On one line it fits any call, and callers that are laid out differently agree.
    const between = (start: number, end: number): string =>
      before.file.text
        .slice(start, end)
        .replace(/\s*\n\s*(?=[.)])|(?<=\()\s+/g, '')
        .replace(/\s*\n\s*/g, ' ');
    const template: Example['template'] = [];
    let done = node.start;
    for (const part of descendantsOf(node).slice(1)) {
      if (part.start < done || !part.isNamed) continue;
      const hole = holes.find(({ text }) => text === part.text);
      // The test has none of this caller's variables.
      if (!hole && isVariable(part) && locals.has(part.text)) return [];
      if (!hole) continue;
      template.push(between(done, part.start), hole);
      done = part.end;
    }
    template.push(between(done, node.end));
    const takesAll = call.args.every((arg) => valuesIn(arg).some((part) => template.includes(part)));
    return takesAll && fingerprintOf(node) !== fingerprintOf(call.node) && isInside(node, before.node)
      ? [{ call, former, holes, template }]
      : [];
  });
  return examples[0];
}

/** The calls that hold a stretch, or the place of an empty one. The innermost come first. */
function callsAround({ tokens }: Unit, { start, end }: Stretch): Call[] {
  const calls = tokens.slice(start, Math.max(end, start + 1)).flatMap(({ node }) => callsHolding(node));
  return [...new Map(calls.map((call) => [call.node, call])).values()];
}

function callsHolding(node: SyntaxNode): Call[] {
  return ancestorsOf(node).flatMap((holder) => callOf(holder) ?? []);
}
