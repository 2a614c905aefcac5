import { type Runner } from './runner.js';
export declare const nodeTest: Runner;
