// Reports the error that ends a reproduction script. The script's own child processes do not load this.
const { emit, failureOf } = require('./events.cjs');

process.execArgv = process.execArgv.filter((word) => !word.endsWith(__filename));
process.on('uncaughtExceptionMonitor', (error) => emit({ error: failureOf(error) }));
