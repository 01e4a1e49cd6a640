import type { Route, Topics } from '../route';

export const webTopics: Topics = {};

export const webRoutes: Route[] = [];
