/** The form in which names are compared, so that letter case never makes two people of one. */
export function foldName(name: string): string {
  return name.trim().normalize().toLowerCase();
}
