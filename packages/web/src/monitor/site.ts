import { readStore } from '@acca/store/reading';
import { buildPage } from '../page';
import type { Site } from '../server';
import { History } from './history';
import { readStatus } from './status';

export function monitorSite(): Site {
  const history = new History();
  return {
    page: buildPage({ name: 'monitor' }),
    dataPath: '/api/status',
    read: () => readStore((db) => readStatus(db, history, Date.now())),
  };
}
