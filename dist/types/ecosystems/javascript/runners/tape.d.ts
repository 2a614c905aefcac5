import { type Runner } from './runner.js';
export declare const tape: Runner;
