import { MemoryDriver } from '../../src/queue/memory-driver.ts';
import { queueConformance } from './conformance.ts';

queueConformance(async () => new MemoryDriver());
