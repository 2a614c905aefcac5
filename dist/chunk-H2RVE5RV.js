import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  survey
} from "./chunk-MIHQVUMZ.js";
import "./chunk-4IVNDIF4.js";
import "./chunk-PAKZJDA7.js";
import "./chunk-JAMSFI62.js";
import "./chunk-LCKLVXKW.js";
import "./chunk-RBQXKM2A.js";
import "./chunk-TYETQC3X.js";
import "./chunk-BVDVQSU3.js";
import "./chunk-3VNRQNVT.js";
export {
  survey
};
