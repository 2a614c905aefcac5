import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  survey
} from "./chunk-PAMMMQBM.js";
import "./chunk-3MSYDFG6.js";
import "./chunk-I7RVT5WW.js";
import "./chunk-PZBEOCYX.js";
import "./chunk-Q55IJMHU.js";
import "./chunk-E25SW3ZT.js";
import "./chunk-TYETQC3X.js";
import "./chunk-BVDVQSU3.js";
import "./chunk-3VNRQNVT.js";
export {
  survey
};
