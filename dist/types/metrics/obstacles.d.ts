import type { Obstacle } from '../model/survey.js';
import type { Replay } from './replays.js';
/** What kept a test from running, grouped by stage and cure. `replays` are newest first. */
export declare function obstaclesOf(replays: readonly Replay[]): Obstacle[];
