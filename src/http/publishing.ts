import type { Route } from './route.ts';

export const publishingRoutes: Route[] = [];
