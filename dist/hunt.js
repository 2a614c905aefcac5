import { findFix, hunt } from "./engine.js";
export { findFix, hunt };
