/** A Maven artifact. The field names are the POM's. */
export interface Dependency {
  groupId: string;
  artifactId: string;
  version?: string | undefined;
  type?: string | undefined;
  classifier?: string | undefined;
  scope?: string | undefined;
  exclusions?: { exclusion: { groupId: string; artifactId: string }[] } | undefined;
}

export interface Repository {
  id: string;
  url: string;
}

/** What a project's build files say, whichever tool they are for. */
export interface Declared {
  /** The folders of the tested modules and of those that they depend on. */
  modules: string[];
  /** The project's own artifacts, which must never come from a repository. */
  artifacts: Dependency[];
  dependencies: Dependency[];
  managed: Dependency[];
  /** A parent POM from outside the tree. */
  parent?: Dependency | undefined;
  repositories: Repository[];
  properties: Record<string, string>;
  /** Folders of resources outside the usual places. */
  resources: string[];
  /** The text of the build files, nearest first, with their properties filled in. */
  text: string;
}

export const NOTHING_DECLARED: Declared = {
  modules: [],
  artifacts: [],
  dependencies: [],
  managed: [],
  repositories: [],
  properties: {},
  resources: [],
  text: '',
};

const DEEPEST_PROPERTY = 6;

export function interpolate(text: string, properties: Readonly<Record<string, string>>): string {
  let result = text;
  for (let depth = 0; depth < DEEPEST_PROPERTY && result.includes('${'); depth++) {
    result = result.replace(/\$\{([\w.-]+)\}/g, (whole, name: string) =>
      Object.hasOwn(properties, name) ? (properties[name] as string) : whole,
    );
  }
  return result;
}

export function propertiesIn(text: string): Record<string, string> {
  const lines = [...text.matchAll(/^[ \t]*([\w.-]+)[ \t]*=[ \t]*(.*?)\s*$/gm)];
  return Object.fromEntries(lines.map(([, name = '', value = '']) => [name, value]));
}

export function isSameArtifact(a: Dependency, b: Dependency): boolean {
  return a.groupId === b.groupId && a.artifactId === b.artifactId;
}

/** Maven allows each id once. The first mention wins. */
export function distinctRepositories(repositories: readonly Repository[]): Repository[] {
  return repositories.filter((one, index) => repositories.findIndex(({ id }) => id === one.id) === index);
}

/** The first mention of an artifact wins. */
export function distinct(dependencies: readonly Dependency[]): Dependency[] {
  const keyOf = ({ groupId, artifactId, type, classifier }: Dependency): string =>
    [groupId, artifactId, type ?? 'jar', classifier].join(':');
  const keys = dependencies.map(keyOf);
  return dependencies.filter((one, index) => keys.indexOf(keyOf(one)) === index);
}
