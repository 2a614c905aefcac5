import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  survey
} from "./chunk-YXR6MG3H.js";
import "./chunk-UVPFWIHQ.js";
import "./chunk-NFZQEQSF.js";
import "./chunk-6D7XWFS6.js";
import "./chunk-TYETQC3X.js";
import "./chunk-BVDVQSU3.js";
import "./chunk-3VNRQNVT.js";
export {
  survey
};
