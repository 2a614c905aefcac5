import { languageOf } from '../../../ecosystems/table.js';
import {
  assertionsOf,
  statementsApartFromFailure,
  statementsUsing,
  withoutOptions,
  withoutStatements,
} from '../../../follow/reduce/statements.js';
import { comparedTexts, ignoringWhiteSpace } from '../../../follow/reduce/white-space.js';
import { isInside, namesIn } from '../../../follow/test-code.js';
import { holdsLine, type SourceFile, type SyntaxNode } from '../../../syntax/node.js';
import { shortId } from '../../../verdict/findings.js';
import {
  ifControlled,
  missingNames,
  type Obstacle,
  type Proposal,
  type Proposer,
  quoted,
} from './obstacle.js';
import { rewriting } from './rewriting.js';

export const withoutNewOptions: Proposer = async (obstacle) => {
  const missing = await missingNames(obstacle);
  const note = `Left out the calls of ${quoted([...missing])} in commits before ${shortId(obstacle.commit)}.`;
  return ifControlled(rewriting(obstacle, note, (file) => withoutOptions(file, missing)));
};

export const withoutNewNames =
  (keepsFailing: boolean): Proposer =>
  async (obstacle) => {
    const { own, investigation } = obstacle;
    const missing = await missingNames(obstacle);
    const statements = statementsUsing(own, missing);
    const isDropped = (node: SyntaxNode): boolean => statements.some((one) => isInside(node, one));
    const dropsFailing = own.failing.slice(0, 1).some(isDropped);
    if (
      dropsFailing === keepsFailing ||
      (dropsFailing && assertionsOf(own, investigation.test.name).every(isDropped))
    )
      return undefined;
    return reducing(obstacle, statements, `the statements that need ${quoted([...missing])}`);
  };

export const withOnlyWhatFails: Proposer = async (obstacle) => {
  const { own, investigation, stoppedAt = 0 } = obstacle;
  const missing = await missingNames(obstacle);
  const statements = statementsApartFromFailure(own, investigation.test.name);
  const isObstacle = (node: SyntaxNode): boolean =>
    holdsLine(node, stoppedAt) || namesIn(node).some((name) => missing.has(name));
  return statements.some(isObstacle)
    ? reducing(obstacle, statements, 'the statements that the failing one does not need')
    : undefined;
};

export const withoutEarlierChecks: Proposer = async (obstacle) => {
  const { own, investigation, failedAt = Number.POSITIVE_INFINITY } = obstacle;
  const [failing] = own.failing;
  if (!failing || failedAt >= failing.line) return undefined;
  const earlier = assertionsOf(own, investigation.test.name).filter(({ end }) => end <= failing.start);
  return reducing(obstacle, earlier, 'the assertions before the one that shows the bug');
};

export const withoutFailingCheck: Proposer = async (obstacle) => {
  const { own, investigation, failedAt } = obstacle;
  const assertions = assertionsOf(own, investigation.test.name);
  const index = assertions.findIndex((node) => failedAt && holdsLine(node, failedAt));
  if (index < 0 || index === assertions.length - 1) return undefined;
  return reducing(obstacle, assertions.slice(index, index + 1), `the assertion at line ${failedAt}`);
};

export const withoutWhiteSpace: Proposer = async (obstacle) => {
  const { own, investigation, failedAt = 0, commit } = obstacle;
  const { name } = investigation.test;
  const failed = assertionsOf(own, name).find((node) => holdsLine(node, failedAt));
  if (!failed || !comparedTexts(failed).some(({ text }) => /^["'`].*(?:\s|\\n)/s.test(text)))
    return undefined;
  const isOfTest = ({ line }: SyntaxNode): boolean => holdsLine(own.node, line);
  const rewrite = (file: SourceFile): string =>
    ignoringWhiteSpace(file, assertionsOf({ file, node: file.root, failing: [] }, name).filter(isOfTest));
  const note = `Compared texts without their white space in commits before ${shortId(commit)}.`;
  return ifControlled(rewriting(obstacle, note, rewrite));
};

export const withFewerDemands: Proposer = async (obstacle) => {
  const { own, message, commit } = obstacle;
  const loosen = languageOf(own.file.path)?.tests.withFewerDemands;
  if (!loosen) return undefined;
  const note = `Asked less of the types that the test uses in commits before ${shortId(commit)}, where it did not compile.`;
  const rewrite = (file: SourceFile): string => loosen(file, message);
  return ifControlled(rewriting(obstacle, note, rewrite));
};

function reducing(obstacle: Obstacle, statements: readonly SyntaxNode[], what: string): Proposal {
  const note = `Left out ${what} in commits before ${shortId(obstacle.commit)}.`;
  return ifControlled(rewriting(obstacle, note, withoutStatements(obstacle.own.file, statements)));
}
