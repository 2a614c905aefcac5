import { survey } from "./engine.js";
export { survey };
