#!/usr/bin/env node
import { keepHeapSmall } from '../process/small-heap.js';
import { run } from './program.js';

keepHeapSmall();
await run(process.argv);
