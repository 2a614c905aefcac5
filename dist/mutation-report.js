import { mutationReport } from "./engine.js";
export { mutationReport };
