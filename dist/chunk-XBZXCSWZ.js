import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  BADGE_FILE,
  ENDPOINT_FILE,
  badgeFiles,
  badgeMarkdown
} from "./chunk-PGZCSDCD.js";
import "./chunk-LCKLVXKW.js";
import "./chunk-RBQXKM2A.js";
import "./chunk-3VNRQNVT.js";
export {
  BADGE_FILE,
  ENDPOINT_FILE,
  badgeFiles,
  badgeMarkdown
};
