import type { Ecosystem } from './ecosystem.js';
/** Gives each test file to the ecosystem that claims it. One that none claims gets a suite with no harness. */
export declare const detectedEcosystem: Ecosystem;
