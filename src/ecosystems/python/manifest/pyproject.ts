import { tableAt, valueAt } from '../../../model/lenient.js';
import { listAt, mapValues, readToml, textAt, textsAt } from './config-files.js';
import type { Declared } from './declared.js';
import { poetryRequirements } from './poetry.js';
import { nameOf, type Requirement, requirementsIn } from './requirements.js';

/** `readFile` gives the requirements in a file beside it. */
export function readPyproject(text: string | undefined, readFile: (path: string) => Requirement[]): Declared {
  const toml = readToml(text);
  const { project, tool } = toml;
  const { poetry, setuptools, hatch, pdm, uv, flit } = tableAt(tool);
  const listed = (value: unknown, ...keys: string[]): Requirement[] =>
    textsAt(value, ...keys).flatMap(requirementsIn);
  const optional = poetryRequirements(tableAt(poetry, 'dependencies'), true);
  const groups = [
    ...Object.values(tableAt(toml, 'dependency-groups')),
    ...Object.values(tableAt(pdm, 'dev-dependencies')),
    valueAt(uv, 'dev-dependencies'),
    ...Object.values(tableAt(hatch, 'envs')).flatMap((env) => [
      valueAt(env, 'dependencies'),
      valueAt(env, 'extra-dependencies'),
    ]),
  ];
  const poetryGroups = [
    tableAt(poetry, 'dev-dependencies'),
    ...Object.values(tableAt(poetry, 'group')).map((group) => tableAt(group, 'dependencies')),
  ];
  return {
    name: textAt(project, 'name') ?? textAt(poetry, 'name') ?? textAt(flit, 'metadata', 'module'),
    version: textAt(project, 'version') ?? textAt(poetry, 'version'),
    python: textAt(project, 'requires-python') ?? textAt(poetry, 'dependencies', 'python'),
    runtime: [
      ...listed(project, 'dependencies'),
      ...listed(flit, 'metadata', 'requires'),
      ...textsAt(setuptools, 'dynamic', 'dependencies', 'file').flatMap(readFile),
      ...poetryRequirements(tableAt(poetry, 'dependencies')),
    ],
    extras: {
      ...mapValues(tableAt(flit, 'metadata', 'requires-extra'), listed),
      ...mapValues(tableAt(poetry, 'extras'), (names) =>
        optional.filter((requirement) => textsAt(names).map(nameOf).includes(nameOf(requirement))),
      ),
      ...mapValues(tableAt(setuptools, 'dynamic', 'optional-dependencies'), (extra) =>
        textsAt(extra, 'file').flatMap(readFile),
      ),
      ...mapValues(tableAt(project, 'optional-dependencies'), listed),
    },
    development: [
      ...groups.flatMap((group) => listed(group)),
      ...poetryGroups.flatMap((group) => poetryRequirements(group)),
    ],
    groups: {
      dev: [...listed(uv, 'dev-dependencies'), ...poetryRequirements(tableAt(poetry, 'dev-dependencies'))],
      ...mapValues(tableAt(poetry, 'group'), (group) => poetryRequirements(tableAt(group, 'dependencies'))),
      ...mapValues(tableAt(pdm, 'dev-dependencies'), listed),
      ...mapValues(tableAt(toml, 'dependency-groups'), (group) => groupOf(group, toml['dependency-groups'])),
    },
    scripts: mapValues(
      { ...tableAt(poetry, 'scripts'), ...tableAt(project, 'scripts') },
      (target) => textAt(target) ?? '',
    ),
    sourceFolders: [
      ...textsAt(setuptools, 'package-dir', ''),
      ...textsAt(setuptools, 'packages', 'find', 'where'),
      ...textsAt(tool, 'maturin', 'python-source'),
      ...listAt(poetry, 'packages').flatMap((entry) => textsAt(entry, 'from')),
    ],
  };
}

/** The requirements of a dependency group and of the groups that it includes. */
function groupOf(group: unknown, groups: unknown): Requirement[] {
  const reached = new Set([group]);
  for (const one of reached) {
    const names = listAt(one).flatMap((entry) => textsAt(entry, 'include-group'));
    for (const name of names) reached.add(valueAt(groups, name));
  }
  return [...reached].flatMap((one) => textsAt(one).flatMap(requirementsIn));
}
