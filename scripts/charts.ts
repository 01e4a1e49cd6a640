// `npm run docs` draws each state chart in machines/ into docs/charts/.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { drawChart } from '@acca/web/chart/draw';
import { StateMachine } from 'xstate';

const root = fileURLToPath(new URL('..', import.meta.url));

/** What each file in docs/charts/ should hold. */
export async function currentCharts(): Promise<{ path: string; svg: string }[]> {
  const charts = [];
  for (const name of readdirSync(join(root, 'machines/src'))) {
    const source = join(root, 'machines/src', name, 'machine.ts');
    const exported = existsSync(source) ? Object.values(await import(pathToFileURL(source).href)) : [];
    const machine = exported.find((value) => value instanceof StateMachine);
    if (machine) charts.push({ path: join(root, 'docs/charts', `${name}.svg`), svg: await drawChart(machine) });
  }
  return charts;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { path, svg } of await currentCharts()) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, svg);
  }
}
