// `npm start`: with no arguments the demo, otherwise any acca command.
await import('./setup.mjs');
if (process.argv.length === 2) process.argv.push('demo');
await import('../bin/acca.cjs');
