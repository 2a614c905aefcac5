import { type Config } from './schema.js';
/** Reads the text of a configuration file. */
export declare function parseConfig(text: string, path?: string): Config;
/** Checks settings from any source. `source` names it in errors, such as "the command line". */
export declare function checkConfig(settings: object, source: string): Config;
/** Applies overrides, and checks the settings that only make sense together. */
export declare function mergeConfig(file: Config, overrides?: Config): Config;
