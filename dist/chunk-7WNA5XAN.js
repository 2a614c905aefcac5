import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  survey
} from "./chunk-LP2UNPLV.js";
import "./chunk-L4E63UDP.js";
import "./chunk-BAUYGDQM.js";
import "./chunk-NEDCQRMF.js";
import "./chunk-TYETQC3X.js";
import "./chunk-BVDVQSU3.js";
import "./chunk-3VNRQNVT.js";
export {
  survey
};
