/** node:crypto is loaded on first use, which spares the commands that only read. */
export function sha256(text: string): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex');
}
