import { keepHeapSmall } from '../process/small-heap.js';
import { run } from './run.js';

keepHeapSmall();
await run();
