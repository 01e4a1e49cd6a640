import type { Route, Topics } from '../route';

export const operationTopics: Topics = {};

export const operationRoutes: Route[] = [];
