import { hunt } from "./engine.js";
export { hunt };
