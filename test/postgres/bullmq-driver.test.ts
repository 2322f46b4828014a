import { BullMqDriver } from '../../src/queue/bullmq-driver.ts';
import { queueConformance } from '../queue/conformance.ts';
import { newInstall } from '../support/app.ts';
import { recordingLogger } from '../support/signals.ts';

queueConformance(async () =>
  BullMqDriver.open('test', (await newInstall()).DATABASE_URL as string, recordingLogger().logger),
);
