import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  hunt
} from "./chunk-ZQ2BDG6C.js";
import "./chunk-ESHEUEXS.js";
import "./chunk-TYETQC3X.js";
import "./chunk-BVDVQSU3.js";
import "./chunk-3VNRQNVT.js";
export {
  hunt
};
