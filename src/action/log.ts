import * as core from '@actions/core';
import type { HuntEvent } from '../context/options.js';
import { printable } from '../report/markdown/text.js';

/**
 * The runner obeys `::command::` at the start of a line and `##[command]` anywhere in one. Messages can
 * hold commit subjects and test output, so everything that the Action prints goes through here.
 */
export function defuse(text: string): string {
  return printable(text)
    .replaceAll('##[', '## [')
    .replace(/^(\s*):(?=:)/gm, '$1: ');
}

export function info(text: string): void {
  core.info(defuse(text));
}

export function warn(text: string): void {
  core.warning(defuse(text));
}

export function fail(text: string): void {
  core.setFailed(defuse(text));
}

export function logProgress(event: HuntEvent): void {
  if (event.type === 'phase') info(event.text);
  if (event.type !== 'probe-finished') return;
  const { commit, outcome, purpose, stage, cause, cached } = event.probe;
  const obstacle = stage ? ` at ${stage}: ${(cause ?? '').slice(0, 300)}` : '';
  info(
    `${commit.slice(0, 7)} ${event.subject.slice(0, 100)} (${purpose}${cached ? ', cached' : ''}): ${outcome}${obstacle}`,
  );
}
