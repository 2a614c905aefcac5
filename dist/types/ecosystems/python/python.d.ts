import type { Ecosystem } from '../ecosystem.js';
export declare const python: Ecosystem;
