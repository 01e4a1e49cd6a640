// `npm run bench` runs every suite, and `npm run bench -- NAME…` the named ones.
import { readdirSync } from 'node:fs';
import type { Figure, Suite } from './measure';

const known = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${known.join(', ')}`);
  process.exit(2);
}

function rounded(value: number): string {
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

function print({ what, value, unit, baseline, goal }: Figure): void {
  const ratio = baseline && `${rounded(value / baseline.value)}× ${baseline.what} (${rounded(baseline.value)} ${unit})`;
  const notes = [ratio, goal && `goal: ${goal}`].filter(Boolean).join('; ');
  console.log(`  ${what.padEnd(52)} ${`${rounded(value)} ${unit}`.padStart(11)}  ${notes}`.trimEnd());
}

for (const name of wanted) {
  console.log(name);
  const suite: Suite = (await import(`./suites/${name}.ts`)).default;
  await suite(print);
}
