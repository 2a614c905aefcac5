import { type Harness } from '../ecosystem.js';
/** Stops at the install with the reason, which a suite with no harness could not give. */
export declare const WITHOUT_PYTHON: Harness;
