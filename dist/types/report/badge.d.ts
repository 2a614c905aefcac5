import { type Survey } from '../model/survey.js';
export declare const BADGE_FILE = "badge.svg";
export declare const ENDPOINT_FILE = "endpoint.json";
/** File name to content: the SVG, the same badge as a Shields endpoint, and the data behind them. */
export declare function badgeFiles(survey: Survey): Record<string, string>;
/** The line for a README, given the address or relative path of the folder that holds the files. */
export declare function badgeMarkdown(folder: string): string;
