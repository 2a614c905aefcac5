// The folders of src/, from low to high. A folder may import from its own row and from the rows above it.

/** These do no I/O. */
export const PURE_LAYERS = [
  ['model'],
  ['own-way'],
  ['search'],
  ['verdict'],
  ['syntax'],
  ['adaptations'],
  ['ecosystems'],
  ['transplant', 'follow'],
  ['metrics', 'mutation', 'report', 'config'],
];

export const LAYERS = [
  ...PURE_LAYERS,
  ['process', 'git', 'snapshots', 'github', 'llm', 'storage'],
  ['context'],
  ['probe'],
  ['impact', 'strength'],
  ['hunt'],
  ['shards', 'survey', 'research', 'doctor'],
  ['cli', 'action'],
];

/** The folders of src/hunt, under the same rule. */
export const HUNT_STAGES = [['select'], ['baseline'], ['bisect'], ['prove'], ['explain']];

/** The folders of src/ecosystems that every ecosystem may import. */
export const SHARED_BY_ECOSYSTEMS = ['compiled', 'reports'];

export const MAX_FILES_IN_FOLDER = 20;
