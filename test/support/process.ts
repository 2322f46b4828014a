import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { ADMIN_TOKEN, type Settings } from './app.ts';
import { Client } from './client.ts';

/** The flags turn the optimising compilers off, which a process as short-lived as these would only pay for. */
function launch(args: string[], env: Settings) {
  const child = spawn(process.execPath, ['--liftoff-only', '--no-opt', 'dist/cli.js', ...args], {
    env: { PATH: process.env.PATH, ...env },
  });
  const exited = once(child, 'close').then(([code, signal]) => ({ code, signal }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  return { child, exited, stderr: text(child.stderr) };
}

/** Runs the built `stillopen` command to its end. */
export async function runCommand(args: string[], env: Settings = {}) {
  const { child, exited, stderr } = launch(args, env);
  return { stdout: await text(child.stdout), stderr: await stderr, ...(await exited) };
}

/** The built server as a process of its own, once it is ready. */
export async function spawnServer(env: Settings) {
  const { child, exited, stderr } = launch(['serve'], env);
  // biome-ignore lint/suspicious/noExplicitAny: a log line can have any fields
  const logs: Record<string, any>[] = [];
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      logs.push(JSON.parse(line));
      if (logs.at(-1)?.adminToken) resolve(logs.at(-1)?.url);
    });
    void stderr.then((message) => reject(new Error(`The server did not start: ${message}`)));
  });
  const kill = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  return { url, logs, child, kill, admin: new Client(url, ADMIN_TOKEN), visitor: new Client(url) };
}
