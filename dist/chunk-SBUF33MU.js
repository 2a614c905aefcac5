import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  hunt
} from "./chunk-RFWRCU2O.js";
import "./chunk-N6GJNGDC.js";
import "./chunk-TYETQC3X.js";
import "./chunk-BVDVQSU3.js";
import "./chunk-3VNRQNVT.js";
export {
  hunt
};
