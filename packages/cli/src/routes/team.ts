import type { Route, Topics } from '../route';

export const teamTopics: Topics = {};

export const teamRoutes: Route[] = [];
