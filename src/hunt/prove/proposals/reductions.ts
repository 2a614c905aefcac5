import { languageOf } from '../../../ecosystems/table.js';
import {
  assertionsOf,
  type Depth,
  statementsApartFromFailure,
  statementsUsing,
  withoutOptions,
} from '../../../follow/reduce/statements.js';
import { comparedTexts, ignoringWhiteSpace } from '../../../follow/reduce/white-space.js';
import { isInside, namesIn, ownFailing } from '../../../follow/test-code.js';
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
import { removing, rewriting } from './rewriting.js';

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
    const statements = statementsUsing(own.node, missing);
    const isDropped = (node: SyntaxNode): boolean => statements.some((one) => isInside(node, one));
    const dropsFailing = ownFailing(own).slice(0, 1).some(isDropped);
    if (
      dropsFailing === keepsFailing ||
      (dropsFailing && assertionsOf(own, investigation.test.name).every(isDropped))
    )
      return undefined;
    return reducing(obstacle, statements, `the statements that need ${quoted([...missing])}`);
  };

/** Any depth but `outermost` also reaches into the blocks around the failing statement, and drops what needs the missing names. */
export const withOnlyWhatFails =
  (depth: Depth): Proposer =>
  async (obstacle) => {
    const { own, investigation, stoppedAt = 0 } = obstacle;
    const missing = await missingNames(obstacle);
    const [failing] = ownFailing(own);
    const apart = statementsApartFromFailure(own, investigation.test.name, depth);
    const using = depth === 'outermost' ? [] : statementsUsing(own.node, missing);
    const isNeeded = failing && using.some((one) => isInside(failing, one));
    const statements = [...new Set([...apart, ...(isNeeded ? [] : using)])];
    const isObstacle = (node: SyntaxNode): boolean =>
      holdsLine(node, stoppedAt) || namesIn(node).some((name) => missing.has(name));
    return failing && statements.some(isObstacle)
      ? reducing(obstacle, statements, 'the statements that the failing one does not need')
      : undefined;
  };

export const withoutEarlierChecks: Proposer = async (obstacle) => {
  const { own, investigation, failure, stoppedAt } = obstacle;
  const [failing] = ownFailing(own);
  if (!failing || !failure || !stoppedAt || stoppedAt >= failing.line) return undefined;
  const earlier = assertionsOf(own, investigation.test.name).filter(({ end }) => end <= failing.start);
  return reducing(obstacle, earlier, 'the assertions before the one that shows the bug');
};

export const withoutFailingCheck: Proposer = async (obstacle) => {
  const { own, investigation, failure, stoppedAt } = obstacle;
  const failedAt = failure && stoppedAt;
  const assertions = assertionsOf(own, investigation.test.name);
  const index = assertions.findIndex((node) => failedAt && holdsLine(node, failedAt));
  if (index < 0 || index === assertions.length - 1) return undefined;
  return reducing(obstacle, assertions.slice(index, index + 1), `the assertion at line ${failedAt}`);
};

export const withoutWhiteSpace: Proposer = async (obstacle) => {
  const { own, investigation, failure, commit } = obstacle;
  const { name } = investigation.test;
  const failed = assertionsOf(own, name).find((node) => holdsLine(node, failure?.testLine ?? 0));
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
  return ifControlled(removing(obstacle, note, new Map([[obstacle.own.file, statements]])));
}
