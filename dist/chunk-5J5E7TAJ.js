import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);

// src/process/small-heap.ts
import { setFlagsFromString } from "node:v8";
function keepHeapSmall() {
  setFlagsFromString("--heap-growing-percent=20");
}

export {
  keepHeapSmall
};
