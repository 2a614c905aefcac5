import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  survey
} from "./chunk-MOKDAMVX.js";
import "./chunk-MZTV5DJ3.js";
import "./chunk-ZQ2BDG6C.js";
import "./chunk-ESHEUEXS.js";
import "./chunk-TYETQC3X.js";
import "./chunk-BVDVQSU3.js";
import "./chunk-3VNRQNVT.js";
export {
  survey
};
