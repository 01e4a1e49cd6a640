import { runDaemon } from '@acca/supervisor/run';
import { channelActors } from './actors/channels';
import { operationActors } from './actors/operations';
import { teamActors } from './actors/team';
import { workActors } from './actors/work';

export function runWholeDaemon(): Promise<void> {
  return runDaemon([...operationActors, ...channelActors, ...workActors, ...teamActors]);
}
