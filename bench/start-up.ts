import { type Bench, report, type Settings } from './harness.ts';

export async function startUp(bench: Bench): Promise<void> {
  const toReady = (settings: Settings) => async (): Promise<number> => {
    const start = performance.now();
    const server = await bench.stillOpen(settings);
    await server.send('GET', '/readyz');
    const ms = performance.now() - start;
    await server.stop();
    return ms;
  };
  const modes = {
    SQLite: toReady(await bench.install('SQLite')),
    PostgreSQL: toReady(await bench.install('PostgreSQL')),
    'PostgreSQL and BullMQ': toReady({ ...(await bench.install('PostgreSQL')), QUEUE_DRIVER: 'bullmq' }),
  };
  report('Start to ready, ms', await bench.alternate(modes));
}
