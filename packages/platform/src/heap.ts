let isHeld = false;

/**
 * Stops V8's young heap from growing, which in a busy spell leaves a process half as large again. It is not a flag of
 * the command line, since any V8 flag voids the code caches that a quick start needs.
 */
export function keepHeapSmall(): void {
  if (!isHeld) process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1');
  isHeld = true;
}
