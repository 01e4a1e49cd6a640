/** In hex. node:crypto is loaded at the first call, since most commands never need it. */
export function sha256(text: string): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex');
}
