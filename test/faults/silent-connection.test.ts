import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { systemClock } from '../../src/clock.ts';
import { PostgresSession } from '../../src/db/postgres/session.ts';
import { isPostgres, newInstall } from '../support/app.ts';
import { recordingLogger } from '../support/signals.ts';

test.runIf(isPostgres)(
  'a server whose lasting connection falls silent connects again, and hears the others',
  async () => {
    const { DATABASE_URL = '' } = await newInstall();
    const relayed = new URL(DATABASE_URL);
    const databasePort = Number(relayed.port);
    const upstreams: Socket[] = [];
    const relay = createServer((socket) => {
      const upstream = connect(databasePort, '127.0.0.1').on('error', () => {});
      upstreams.push(upstream);
      socket
        .on('error', () => {})
        .pipe(upstream)
        .pipe(socket, { end: false });
      upstream.on('end', () => socket.end());
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void relay.close());
    relayed.port = String((relay.address() as AddressInfo).port);

    const [listener, sender] = [relayed.href, DATABASE_URL].map(
      (url) => new PostgresSession(url, 'shared', systemClock, recordingLogger().logger),
    );
    onTestFinished(async () => void (await Promise.all([listener.close(), sender.close()])));
    await Promise.all([listener.connect(), sender.connect()]);
    const heard: string[] = [];
    listener.listen(
      (topic) => heard.push(topic),
      () => heard.push('gap'),
    );

    // As after a failover: the other end is gone, and nothing says so.
    upstreams[0].destroy();
    await expect.poll(() => heard).toEqual(['gap', 'gap']);
    sender.send('access', null);
    await expect.poll(() => heard.at(-1)).toBe('access');
  },
);
