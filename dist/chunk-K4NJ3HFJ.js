import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  hunt
} from "./chunk-BAUYGDQM.js";
import "./chunk-NEDCQRMF.js";
import "./chunk-TYETQC3X.js";
import "./chunk-BVDVQSU3.js";
import "./chunk-3VNRQNVT.js";
export {
  hunt
};
