import { fromCondaForge, type ToolchainSource } from '../../../model/toolchain.js';
import { findJdks } from './find-jdks.js';
import { declaredLevel, levelOfTheTime } from './jdk.js';

const LONG_TERM_RELEASES: readonly number[] = [8, 11, 17, 21, 25];

export const JDK_SOURCE: ToolchainSource = {
  finder: findJdks,
  releaseOf: ({ version }) => version[0],
  nameOf: (major) => `JDK ${major}`,
  files: ['pom.xml', 'build.gradle', 'build.gradle.kts', 'build.xml'],
  required(text) {
    const level = declaredLevel(text);
    return level && jdkFor(level);
  },
  setupInput: { name: 'java-version', release: /^(?:1\.)?(\d+)/ },
  ofItsDay: (text, date) => jdkFor(declaredLevel(text) ?? levelOfTheTime(date) ?? Number.POSITIVE_INFINITY),
  tolerance: 0,
  downloads: (major, folder) => fromCondaForge(`openjdk=${major}`, folder),
};

function jdkFor(level: number): number {
  return LONG_TERM_RELEASES.find((major) => major >= level) ?? level;
}
