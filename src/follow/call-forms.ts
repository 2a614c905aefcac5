import { groupBy } from '../model/collections.js';
import { type Call, callOf, callsIn } from '../syntax/calls.js';
import { applyEdits } from '../syntax/edit.js';
import {
  ancestorsOf,
  descendantsOf,
  fieldOf,
  fingerprintOf,
  isKind,
  partsOf,
  type SourceFile,
  type SyntaxNode,
} from '../syntax/node.js';
import { isVariable, localsOf, parameterNamesOf, type Unit } from '../syntax/units.js';
import { type Stretch, within } from './align.js';
import type { Edit, Patch } from './patch.js';
import { isInside } from './test-code.js';

/** How a function was called before a commit changed that. */
export interface CallForm {
  name: string;
  /** The older code for a call, or undefined to leave it. `textOf` gives a part with its own calls rewritten. */
  rewrite(call: Call, textOf: (part: SyntaxNode) => string): string | undefined;
  /** The older form may still work after the commit, so the controls can tell whether it means the same. */
  stillWorks: boolean;
}

/** For the functions in `names` that gained parameters, or an overload with more of them. */
export function formsWithFewerArguments({ after, before }: Patch, names: ReadonlySet<string>): CallForm[] {
  return after
    .filter((unit) => unit.parameters && names.has(calledAs(unit)))
    .flatMap((unit) => {
      const now = parametersOf(unit);
      const namesakes = before
        .filter(({ name, ownerName }) => name === unit.name && ownerName === unit.ownerName)
        .map(parametersOf);
      const then = namesakes
        .filter((old) => old.every((name) => now.includes(name)))
        .sort((a, b) => b.length - a.length)[0];
      if (!then || namesakes.some(({ length }) => length === now.length)) return [];
      // A keyword that is no parameter goes into a bag of options.
      const isOld = (name: string): boolean => then.includes(name) || !now.includes(name);
      const rewrite: CallForm['rewrite'] = ({ node, list, args, receiver }, textOf) => {
        const nameOf = (arg: SyntaxNode, index: number): string | undefined =>
          arg.type === 'keyword_argument' ? fieldOf(arg, 'name')?.text : now[index];
        const kept = args.filter((arg, index) => isOld(nameOf(arg, index) ?? ''));
        if (kept.length === args.length || args.length > now.length) return undefined;
        const callee = node.text.slice((receiver?.end ?? node.start) - node.start, list.start - node.start);
        return `${receiver ? textOf(receiver) : ''}${callee}(${kept.map(textOf).join(', ')})`;
      };
      // The new parameters may be optional.
      return [{ name: calledAs(unit), rewrite, stillWorks: true }];
    });
}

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

/** Every line keeps its number. */
export function withOlderCalls(file: SourceFile, forms: readonly CallForm[]): string {
  const textOf = (root: SyntaxNode): string => {
    const edits = callsIn(root).flatMap((call) => {
      const [text] = forms.flatMap((form) =>
        form.name === call.name ? (form.rewrite(call, textOf) ?? []) : [],
      );
      const lost = call.node.endLine - call.node.line - ((text ?? '').split('\n').length - 1);
      if (text === undefined || lost < 0) return [];
      return [
        {
          start: call.node.start - root.start,
          end: call.node.end - root.start,
          text: text.replace('(', `(${'\n'.repeat(lost)}`),
        },
      ];
    });
    return applyEdits(root.text, edits);
  };
  return applyEdits(file.text, [{ ...file.root, text: textOf(file.root) }]);
}

interface Example {
  call: Call;
  former: string;
  /** The parts of the newer call that the older one may hold. */
  holes: SyntaxNode[];
  /** The older call, as text and such parts. */
  template: (string | SyntaxNode)[];
}

function exampleIn(
  { before, after, gap }: Extract<Edit, { kind: 'changed' }>,
  names: ReadonlySet<string>,
): Example | undefined {
  const isNamedInGap = ({ name }: Call): boolean =>
    within(after.tokens, gap.after).some(({ text }) => text === name);
  const callsNow = callsAround(after, gap.after).filter(({ name }) => names.has(name));
  const call = callsNow.find(isNamedInGap) ?? callsNow[0];
  if (!call) return undefined;
  const older = isNamedInGap(call)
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
    const template: Example['template'] = [];
    let done = node.start;
    for (const part of descendantsOf(node).slice(1)) {
      if (part.start < done || !part.isNamed) continue;
      const hole = holes.find(({ text }) => text === part.text);
      // The test has none of this caller's variables.
      if (!hole && isVariable(part) && locals.has(part.text)) return [];
      if (!hole) continue;
      template.push(before.file.text.slice(done, part.start), hole);
      done = part.end;
    }
    template.push(before.file.text.slice(done, node.end));
    const takesAll = call.args.every((arg) => valuesIn(arg).some((part) => template.includes(part)));
    return takesAll && fingerprintOf(node) !== fingerprintOf(call.node) && isInside(node, before.node)
      ? [{ call, former, holes, template }]
      : [];
  });
  return examples[0];
}

/** The calls that hold a stretch, or the place of an empty one. The innermost come first. */
function callsAround({ tokens }: Unit, { start, end }: Stretch): Call[] {
  return tokens.slice(start, Math.max(end, start + 1)).flatMap(({ node }) => callsHolding(node));
}

function callsHolding(node: SyntaxNode): Call[] {
  return ancestorsOf(node).flatMap((holder) => callOf(holder) ?? []);
}

/** The functions in `calls` whose parameters a commit changed. `isShifted`: before it, an argument meant something else. */
export function changedSignatures(
  { formerOf }: Patch,
  calls: readonly Call[],
): { former: Unit; isShifted: boolean }[] {
  return [...formerOf].flatMap(([unit, former]) => {
    const own = unit.parameters ? calls.filter(({ name }) => name === calledAs(unit)) : [];
    const [now, then] = own.length > 0 ? [parametersOf(unit), parametersOf(former)] : [[], []];
    const isKept = (name: string, index: number): boolean =>
      isUnpacked(unit, index) === isUnpacked(former, index) &&
      (then[index] === name ||
        (index < then.length && !then.includes(name) && !now.includes(then[index] as string)));
    if (now.length === then.length && now.every(isKept)) return [];
    const passed = Math.max(
      ...own.map(({ args }) => args.filter(({ type }) => type !== 'keyword_argument').length),
    );
    return [{ former, isShifted: !now.slice(0, passed).every(isKept) }];
  });
}

/** Whether a parameter takes its argument apart, as `{ strict }` does. */
function isUnpacked({ parameters }: Unit, index: number): boolean {
  return /^[{[]/.test(partsOf(parameters)[index]?.text ?? '');
}

function calledAs({ name, ownerName }: Unit): string {
  return /^(?:__init__|constructor)$/.test(name) ? ownerName : name;
}

function parametersOf(unit: Unit): string[] {
  return parameterNamesOf(unit).filter((name) => !/^(?:self|cls)$/.test(name));
}
