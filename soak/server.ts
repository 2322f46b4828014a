import { type ChildProcess, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Findings } from './findings.ts';
import { eventually } from './waiting.ts';

export const COMMAND = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

const portsTaken = new Set<number>();

/** Below the range that the system hands out, so that nothing else is given it between a kill and the next start. */
export async function lastingPort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 30_000);
    if (portsTaken.has(port)) continue;
    portsTaken.add(port);
    const probe = createServer().listen(port, '127.0.0.1');
    const isFree = await once(probe, 'listening').then(Boolean, () => false);
    await new Promise((resolve) => probe.close(resolve));
    if (isFree) return port;
  }
}

/** The built server as a process that is killed and started again on one port. Its log goes to a file. */
export class Server {
  state: 'down' | 'starting' | 'up' | 'frozen' = 'down';
  readonly url: string;
  private child: ChildProcess | undefined;

  constructor(
    private readonly port: number,
    private readonly settings: Record<string, string | undefined>,
    readonly logPath: string,
    private readonly findings: Findings,
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  /** Rejects if it does not become ready. */
  async start(): Promise<void> {
    const log = openSync(this.logPath, 'a');
    const env = { ...this.settings, PORT: String(this.port) };
    const child = spawn(process.execPath, ['--max-old-space-size=400', COMMAND, 'serve'], {
      env,
      stdio: ['ignore', log, 'pipe'],
    });
    closeSync(log);
    this.child = child;
    this.state = 'starting';
    void Promise.all([text(child.stderr as NodeJS.ReadableStream), once(child, 'exit')]).then(([complaint]) => {
      if (this.child !== child) return;
      this.findings.check('answers', false, `a server ended by itself: ${complaint.slice(-1500)}`);
      this.child = undefined;
      this.state = 'down';
    });
    const isSettled = await eventually(async () => this.child !== child || (await this.isReady()));
    if (!isSettled || this.child !== child) throw new Error('A server did not start.');
    this.state = 'up';
  }

  isReady(): Promise<boolean> {
    return fetch(`${this.url}/readyz`, { signal: AbortSignal.timeout(10_000) })
      .then(async (response) => Boolean(await response.text()) && response.ok)
      .catch(() => false);
  }

  /** The exit code, which is null if the signal ended it. */
  async stop(signal: 'SIGKILL' | 'SIGTERM'): Promise<number | null> {
    const { child } = this;
    this.child = undefined;
    this.state = 'down';
    if (!child?.kill(signal)) return null;
    const [code] = await once(child, 'exit');
    return code;
  }

  freeze(): void {
    if (this.child?.kill('SIGSTOP')) this.state = 'frozen';
  }

  thaw(): void {
    if (this.child?.kill('SIGCONT')) this.state = 'up';
  }
}
