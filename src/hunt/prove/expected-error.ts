import type { TestCode } from '../../follow/test-code.js';
import { withLayer } from '../../model/overlay.js';
import { firstLine } from '../../model/text.js';
import { applyEdits } from '../../syntax/edit.js';
import { descendantsOf, isKind, type SyntaxNode, type TextEdit } from '../../syntax/node.js';
import type { Investigation } from './investigation.js';

const EXPECTS_ERROR = /throw|raises|reject|catch|except|panic|expected\s*=/i;
// Only a language that looks names up as it runs can raise these.
const SLIP =
  /is not (?:defined|a function|a constructor)|NameError|ImportError|AttributeError: module|unexpected keyword|positional argument/;

export function expectsError({ node }: TestCode): boolean {
  return EXPECTS_ERROR.test(node.text);
}

/** Runs what the test expects to throw without the check around it. Resolves with the error, if it is a mere slip. */
export async function slipAt(
  { session, test }: Investigation,
  commit: string,
  own: TestCode,
): Promise<string | undefined> {
  const [edit] = own.failing.slice(0, 2).flatMap((statement) => withoutCheck(statement) ?? []);
  if (!edit) return undefined;
  const tests = { [own.file.path]: applyEdits(own.file.text, [edit]) };
  const overlay = withLayer(await session.overlayAt(test, commit), { tests });
  const { outcome, message = '' } = await session.experiment(test, { commit, purpose: 'patch', overlay });
  return outcome === 'fail-differently' && SLIP.test(message) ? firstLine(message) : undefined;
}

function withoutCheck(statement: SyntaxNode): TextEdit | undefined {
  const { start, end, type, text } = statement;
  if (!EXPECTS_ERROR.test(text)) return undefined;
  const [clause] = descendantsOf(statement, 'with_clause');
  if (type === 'with_statement' && clause) return { start, end: clause.end, text: 'if True' };
  const callback = descendantsOf(statement).find(
    (node) => isKind(node, 'function') && node.parent?.type === 'arguments',
  );
  const keyword = /^(?:await|return) /.exec(text)?.[0] ?? 'void ';
  return callback && { start, end, text: `${keyword}(${callback.text})();` };
}
