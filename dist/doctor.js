import { doctor } from "./engine.js";
export { doctor };
