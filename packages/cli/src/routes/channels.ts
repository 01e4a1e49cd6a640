import type { Route, Topics } from '../route';

export const channelTopics: Topics = {};

export const channelRoutes: Route[] = [];
