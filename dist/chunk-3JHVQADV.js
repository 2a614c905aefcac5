import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  survey
} from "./chunk-EVFCNI52.js";
import "./chunk-LQKKHDO3.js";
import "./chunk-RFWRCU2O.js";
import "./chunk-N6GJNGDC.js";
import "./chunk-TYETQC3X.js";
import "./chunk-BVDVQSU3.js";
import "./chunk-3VNRQNVT.js";
export {
  survey
};
