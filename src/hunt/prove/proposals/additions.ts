import { withTexts } from '../../../follow/code.js';
import { exposuresIn, withWiderAccess } from '../../../follow/exposure.js';
import { portOf } from '../../../follow/port.js';
import { additionsFor, portWithout } from '../../../follow/younger-api.js';
import { shortId } from '../../../verdict/findings.js';
import { repairedUnitsAt } from '../check-new-code.js';
import { namesOfTest } from '../investigation.js';
import { missingNames, type Proposer, quoted } from './obstacle.js';

/** New wrappers and helpers are given to older commits, so that the test reaches the older code that they call. */
export const withYoungerApi: Proposer = async (obstacle) => {
  const { investigation, step, commit, appliesTo } = obstacle;
  const missing = await missingNames(obstacle);
  const edits = step ? additionsFor(step.patch, missing) : [];
  const repaired = await repairedUnitsAt(investigation, commit);
  if (!step || edits.length === 0 || repaired.length === 0) return undefined;
  return {
    note: `Added ${quoted([...missing])} from ${shortId(commit)} to older commits, without any of the repaired code.`,
    appliesTo,
    trust: 'if-bug-shows',
    async layerFor(older, { sources }) {
      const code = withTexts(investigation.code.at(older), sources);
      const port = await portWithout(repaired, step.patch, code, { edits, onlyAdds: true });
      return {
        sources: port?.texts ?? {},
        footprint: `[${port?.inserted.filter(({ kind }) => kind !== 'import').map(({ name }) => name)}]`,
      };
    },
  };
};

export const withExposures: Proposer = async ({ investigation, step, commit, appliesTo, message }) => {
  const edits = step ? exposuresIn(step.patch, message) : [];
  if (!step || edits.length === 0) return undefined;
  return {
    note: `Made visible to the test what ${shortId(commit)} exported, in the commits before it.`,
    appliesTo,
    trust: 'if-bug-shows',
    async layerFor(older, { sources }) {
      const code = withTexts(investigation.code.at(older), sources);
      return { sources: (await portOf(step.patch, code, { edits, onlyAdds: true })).texts };
    },
  };
};

/** Who may use a declaration has no bearing on what it does. */
export const withAccess: Proposer = async ({
  investigation,
  parent,
  commit,
  appliesTo,
  overlay,
  own,
  message,
}) => {
  if (!own.node.syntax.access?.refusal.test(message)) return undefined;
  const names = await namesOfTest(investigation, parent, overlay);
  return {
    note: `Made public what the test uses, in the commits before ${shortId(commit)}.`,
    appliesTo,
    trust: 'certain',
    layerFor: async (older, { sources }) => ({
      sources: await withWiderAccess(withTexts(investigation.code.at(older), sources), message, names),
    }),
  };
};
