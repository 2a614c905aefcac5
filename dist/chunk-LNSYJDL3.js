import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  hunt
} from "./chunk-PAKZJDA7.js";
import "./chunk-JAMSFI62.js";
import "./chunk-RBQXKM2A.js";
import "./chunk-TYETQC3X.js";
import "./chunk-BVDVQSU3.js";
import "./chunk-3VNRQNVT.js";
export {
  hunt
};
