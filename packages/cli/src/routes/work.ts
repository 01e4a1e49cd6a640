import type { Route, Topics } from '../route';

export const workTopics: Topics = {};

export const workRoutes: Route[] = [];
