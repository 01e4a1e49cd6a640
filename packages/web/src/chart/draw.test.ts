import { existsSync, readFileSync } from 'node:fs';
import { sessionMachine } from '@acca/machines/session/machine';
import { STATUS_OF_STATE } from '@acca/protocol/session';
import { expect, test } from 'vitest';
import { currentCharts } from '../../../../scripts/charts';
import { drawChart } from './draw';
import { arrowKey, statesUnder } from './names';

test('every state and every transition between states has a shape to light', async () => {
  const svg = await drawChart(sessionMachine);
  const transitions = statesUnder(sessionMachine.root).flatMap((node) => [...node.transitions.values()].flat());
  for (const state of Object.keys(STATUS_OF_STATE)) expect(svg).toContain(`id="state:${state}"`);
  for (const key of transitions.map(arrowKey).filter(Boolean)) expect(svg).toContain(`id="arrow:${key}"`);
});

test('the charts in the docs are those of the machines', async () => {
  const charts = await currentCharts();
  const stale = charts.filter(
    ({ path, svg }) => !existsSync(path) || readFileSync(path, 'utf8').replaceAll('\r', '') !== svg,
  );
  expect(charts).not.toEqual([]);
  expect(
    stale.map(({ path }) => path),
    'To redraw them, run: npm run docs',
  ).toEqual([]);
});
