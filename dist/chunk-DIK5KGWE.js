import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);
import {
  BADGE_FILE,
  ENDPOINT_FILE,
  badgeFiles,
  badgeMarkdown
} from "./chunk-MT7XGQ4H.js";
import "./chunk-Q55IJMHU.js";
import "./chunk-E25SW3ZT.js";
import "./chunk-3VNRQNVT.js";
export {
  BADGE_FILE,
  ENDPOINT_FILE,
  badgeFiles,
  badgeMarkdown
};
