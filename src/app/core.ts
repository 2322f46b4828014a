import { loadAdminToken } from '../access/admin-token.ts';
import { AuditLog } from '../access/audit-log.ts';
import { AccountGates } from '../access/gates.ts';
import { TokenService } from '../access/tokens.ts';
import { type Clock, HOUR, MINUTE } from '../clock.ts';
import type { Config } from '../config.ts';
import type { Bus } from '../db/bus.ts';
import type { HeldFiles } from '../db/data-dir.ts';
import type { Database } from '../db/database.ts';
import { RunningClock } from '../db/running-clock.ts';
import type { Storage } from '../db/storage.ts';
import { EventLog } from '../events/event-log.ts';
import { HistoryRetention } from '../events/retention.ts';
import { Lifecycle } from '../lifecycle.ts';
import type { Logger } from '../logger.ts';
import { OutboundClient } from '../outbound/client.ts';
import { Scheduler } from '../scheduler/scheduler.ts';
import { SharedTickLedger } from '../scheduler/shared-tick-ledger.ts';

/** The parts that every subject builds on. */
export interface Core {
  config: Config;
  clock: Clock;
  running: RunningClock;
  logger: Logger;
  lifecycle: Lifecycle;
  db: Database;
  bus: Bus;
  heldFiles: HeldFiles;
  isDatabaseReachable(): Promise<boolean>;
  events: EventLog;
  gates: AccountGates;
  audit: AuditLog;
  tokens: TokenService;
  outbound: OutboundClient;
  scheduler: Scheduler;
}

export async function buildCore(
  config: Config,
  clock: Clock,
  logger: Logger,
  { db, bus, heldFiles, isReachable }: Storage,
): Promise<Core> {
  const lifecycle = new Lifecycle(logger);
  if (config.OTEL_EXPORTER_OTLP_ENDPOINT) {
    const { startTracing } = await import('../telemetry/tracing.ts');
    lifecycle.onStopping(startTracing(config.OTEL_EXPORTER_OTLP_ENDPOINT));
  }
  const gates = new AccountGates(db, bus);
  const audit = new AuditLog(db, clock);
  const tokens = new TokenService(db, gates, audit, clock, await loadAdminToken(config));
  const outbound = new OutboundClient(config);
  const scheduler = new Scheduler(
    clock,
    logger,
    config.QUEUE_DRIVER === 'bullmq' ? new SharedTickLedger(db, clock) : undefined,
  );
  scheduler.register(new HistoryRetention(db, clock, logger), HOUR);
  const running = await RunningClock.open(db, clock);
  scheduler.register({ name: 'save-running-time', run: () => running.save() }, MINUTE);
  scheduler.register({ name: 'save-token-use', run: () => tokens.use.save() }, MINUTE);
  lifecycle.onStopping(() => running.save());
  lifecycle.onStopping(() => tokens.use.save());
  lifecycle.onStopping(() => scheduler.stop());
  lifecycle.onStopping(() => outbound.close());
  const events = new EventLog(db, bus, clock);
  return {
    config,
    clock,
    running,
    logger,
    lifecycle,
    db,
    bus,
    heldFiles,
    isDatabaseReachable: isReachable,
    events,
    gates,
    audit,
    tokens,
    outbound,
    scheduler,
  };
}
