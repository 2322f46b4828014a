// What the package offers to programs. docs/extending.md shows it in use.
export { type App, type AppOptions, createApp } from './app.ts';
export type { JobPosting } from './db/models.ts';
export type { JobChangeHandler, RemovalCause, RemovalReason } from './postings/remover.ts';
export { AggregatedJobValidator } from './postings/validity/aggregated-validator.ts';
export { DirectJobValidator } from './postings/validity/direct-validator.ts';
export type { JobValidator } from './postings/validity/validator.ts';
export type { ScheduledJob } from './scheduler/scheduler.ts';
