// A spreadsheet runs a cell that starts with one of these, and shows it as text behind an apostrophe. Apostrophes that
// a value has of its own get one more, so that reading always undoes writing.
const LIKE_A_FORMULA = /^'*[=+\-@＝＋－＠]/;

export function guardCell(value: string): string {
  return LIKE_A_FORMULA.test(value) ? `'${value}` : value;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
}
