import { sessionMachine } from '@acca/machines/session/machine';
import { drawChart } from '../chart/draw';
import { buildPage, type Page } from '../page';
import type { Site } from '../server';
import type { Replay } from './replay';
import type { Trace } from './trace';

export async function inspectorSite(replay: Replay): Promise<Site> {
  return { page: await pageWith(), dataPath: '/api/trace', read: ({ after }) => replay.read(Number(after) || 0) };
}

/** A page that carries the trace and needs no server. */
export async function inspectorPage(trace: Trace): Promise<string> {
  return (await pageWith(trace)).html;
}

async function pageWith(data?: Trace): Promise<Page> {
  const markup = `<template id="chart">${await drawChart(sessionMachine)}</template>`;
  return buildPage({ name: 'inspector', markup, data });
}
