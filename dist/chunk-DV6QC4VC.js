import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  hunt
} from "./chunk-I7RVT5WW.js";
import "./chunk-PZBEOCYX.js";
import "./chunk-E25SW3ZT.js";
import "./chunk-TYETQC3X.js";
import "./chunk-BVDVQSU3.js";
import "./chunk-3VNRQNVT.js";
export {
  hunt
};
