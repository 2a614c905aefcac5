import type { Tree } from '../../src/model/tree.js';

export const treeOf = (files: Record<string, string>): Tree => ({
  paths: Object.keys(files),
  has: (path) => path in files,
  read: (path) => files[path],
});

export function pom(artifactId: string, body: string) {
  return `<project><modelVersion>4.0.0</modelVersion>
<groupId>example</groupId><artifactId>${artifactId}</artifactId><version>1.0-SNAPSHOT</version>
${body}
</project>\n`;
}

/** Each is `group:artifact:version`, with a scope after it if it has one. */
export function dependencies(...coordinates: string[]) {
  const tags = ['groupId', 'artifactId', 'version', 'scope'];
  const elements = coordinates.map((one) =>
    one.split(':').map((part, index) => `<${tags[index]}>${part}</${tags[index]}>`),
  );
  return `<dependencies>${elements.map((parts) => `<dependency>${parts.join('')}</dependency>`).join('')}</dependencies>`;
}

export function calc(operator: '+' | '-', more = '') {
  return `package calc;\npublic class Calc {\n  public static int add(int a, int b) { return a ${operator} b; }\n${more}}\n`;
}

export function surefire(configuration: string) {
  return `<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.2</version>
<configuration>${configuration}</configuration></plugin></plugins></build>`;
}
