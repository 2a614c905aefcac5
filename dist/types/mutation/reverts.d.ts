import { type Hunk } from '../model/change.js';
import type { Candidate } from './candidate.js';
import { type Subject } from './subject.js';
/** Each hunk of the fix undone alone. `before` is the file at the base. */
export declare function revertsOf(subject: Subject, before: string, hunks: readonly Hunk[]): Candidate[];
