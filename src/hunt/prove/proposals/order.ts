import { withAccess, withExposures, withYoungerApi } from './additions.js';
import { withLaterMend } from './later-mend.js';
import type { Proposer } from './obstacle.js';
import { withOwnData, withOwnHelpers, withOwnReader } from './own-files.js';
import {
  withFewerDemands,
  withOnlyWhatFails,
  withoutEarlierChecks,
  withoutFailingCheck,
  withoutNewNames,
  withoutNewOptions,
  withoutWhiteSpace,
} from './reductions.js';
import { formerHomes, formerLabels, formerNames, olderCalls, swappedNames } from './respellings.js';
import { withLessSetUp, withoutOlderRows } from './set-up.js';

/** These undo what a commit did to the names and parameters that a test uses. */
export const RESPELLINGS: readonly Proposer[] = [
  formerNames,
  formerHomes,
  formerLabels,
  swappedNames,
  olderCalls(false),
];

/** Those that change least come first. */
export const WITHOUT_RESPELLINGS: readonly Proposer[] = [
  withOwnReader,
  withFewerDemands,
  withAccess,
  withExposures,
  olderCalls(true),
  withOwnData,
  withoutOlderRows,
  withoutNewOptions,
  withoutNewNames(true),
  withOnlyWhatFails('outermost'),
  withOnlyWhatFails('innermost'),
  withOnlyWhatFails('bare'),
  withLessSetUp('whole'),
  withLessSetUp('part'),
  withOwnHelpers,
  withYoungerApi,
  olderCalls(false),
  withoutNewNames(false),
  withoutEarlierChecks,
  withoutWhiteSpace,
];

export const PROPOSERS: readonly Proposer[] = [
  formerNames,
  formerHomes,
  formerLabels,
  swappedNames,
  ...WITHOUT_RESPELLINGS,
];

/** These give up the assertion that shows the bug, or change older code, so they come after everything else. */
export const LAST_PROPOSERS: readonly Proposer[] = [withoutFailingCheck, ...PROPOSERS, withLaterMend];
