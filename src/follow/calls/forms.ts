import { type Call, callsIn } from '../../syntax/calls.js';
import { applyEdits } from '../../syntax/edit.js';
import { fieldOf, partsOf, type SourceFile, type SyntaxNode } from '../../syntax/node.js';
import { parameterNamesOf, type Unit } from '../../syntax/units.js';
import type { Patch } from '../patch.js';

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
