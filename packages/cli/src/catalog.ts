import type { Route, Topics } from './route';
import { channelRoutes, channelTopics } from './routes/channels';
import { operationRoutes, operationTopics } from './routes/operations';
import { sessionRoutes, sessionTopics } from './routes/sessions';
import { teamRoutes, teamTopics } from './routes/team';
import { webRoutes, webTopics } from './routes/web';
import { workRoutes, workTopics } from './routes/work';

export const ROUTES: Route[] = [
  ...sessionRoutes,
  ...webRoutes,
  ...workRoutes,
  ...teamRoutes,
  ...operationRoutes,
  ...channelRoutes,
];

export const TOPICS: Topics = {
  ...sessionTopics,
  ...webTopics,
  ...workTopics,
  ...teamTopics,
  ...operationTopics,
  ...channelTopics,
};
