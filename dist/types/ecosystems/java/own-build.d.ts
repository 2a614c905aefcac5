import { type Production, type Site } from './production.js';
/** The project's own build makes the production classes. `configured` is a command that replaces the detected one. */
export declare function ownBuild(site: Site, configured: string | undefined): Production | undefined;
