import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { filesHolding, type Settings, startApp, temporaryDirectory } from '../support/app.ts';
import { Client } from '../support/client.ts';
import { html, jobPage, startSite } from '../support/sites.ts';

const STEP = /^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms;
const END_OF_STEP = 'END OF STEP';
const hasTools = spawnSync('bash', ['-c', 'command -v curl && command -v jq']).status === 0;

/** A new install, and a shell beside it that is set up as the guides say. */
async function openShell(settings: Settings = {}) {
  const folder = temporaryDirectory();
  for (const name of ['dist', 'examples', 'node_modules']) symlinkSync(resolve(name), join(folder, name));
  const dataDir = join(folder, 'data');
  const { url, visitor, env: install } = await startApp({ ...settings, DATA_DIR: dataDir, ADMIN_TOKEN: undefined });
  const admin = new Client(url, readFileSync(join(dataDir, 'admin-token'), 'utf8').trim());

  const env = { PATH: process.env.PATH, PORT: new URL(url).port, BOARD_PORT: '0', DATABASE_URL: install.DATABASE_URL };
  const shell = spawn('bash', ['-euo', 'pipefail'], { cwd: folder, env });
  const closed = once(shell, 'close');
  let stderr = '';
  shell.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  shell.stdin.on('error', () => {}).write(`trap 'kill $(jobs -p) 2> /dev/null' EXIT\n`);
  onTestFinished(async () => {
    shell.kill();
    await closed;
  });
  const lines = createInterface(shell.stdout)[Symbol.asyncIterator]();
  const nextLine = async (): Promise<string> => {
    const { done, value } = await lines.next();
    if (done) throw new Error(`A command failed: ${stderr}`);
    return value;
  };

  /** Runs each `sh` block, which must print the `text` block after it, or else nothing. */
  const follow = async (path: string, beforeStep?: (commands: string) => Promise<void>) => {
    for (const [, commands = '', expected = ''] of readFileSync(path, 'utf8').matchAll(STEP)) {
      await beforeStep?.(commands);
      shell.stdin.write(`{\n${commands.replace('http://127.0.0.1:4000', url)}} < /dev/null; echo ${END_OF_STEP}\n`);
      let printed = '';
      for (let line = await nextLine(); line !== END_OF_STEP; line = await nextLine()) printed += `${line}\n`;
      expect(printed, commands).toBe(expected);
    }
  };
  await follow('docs/guides/README.md');
  return { follow, nextLine, folder, dataDir, admin, visitor };
}

describe.skipIf(!hasTools)('run as it is written', () => {
  test('the aggregator guide finds jobs on careers pages, and loses one that closes', async () => {
    const open = new Map([
      ['http://quillon.example/jobs/1', ['Controls engineer', 'Leeds, UK']],
      ['http://quillon.example/jobs/2', ['Data engineer', 'Lisbon, Portugal']],
      ['http://quillon.example/jobs/3', ['Engineer intern', 'Leeds, UK']],
      ['http://tidewrack.example/jobs/1', ['Turbine engineer', 'Dublin, Ireland']],
      ['http://tidewrack.example/jobs/2', ['Accountant', 'Leeds, UK']],
    ]);
    const web = await startSite(({ url: asked = '' }) => {
      const [title] = open.get(asked) ?? [];
      if (title) return jobPage(title);
      if (!asked.endsWith('/careers')) return 404;
      const jobs = [...open]
        .filter(([url]) => url.startsWith(new URL(asked).origin))
        .map(([url, [title, address]]) => ({ '@type': 'JobPosting', url, title, jobLocation: { address } }));
      return html(`<h1>Careers</h1><script type="application/ld+json">${JSON.stringify(jobs)}</script>`);
    });
    const { follow, admin } = await openShell({ OUTBOUND_PROXY: web.url });

    await follow('docs/guides/aggregator.md', async (commands) => {
      if (!commands.includes('removalLog')) return;
      open.delete('http://quillon.example/jobs/1');
      for (const { id } of (await admin.run('{ feeds { nodes { id } } }')).feeds.nodes) {
        await admin.run('mutation ($id: ID!) { syncFeed(id: $id) { id } }', { id });
      }
      await expect.poll(async () => (await admin.run('{ jobs { totalCount } }')).jobs.totalCount).toBe(2);
    });
  });

  test('the paid board guide ends with a featured ad that closes by itself', async () => {
    const { follow, visitor } = await openShell();
    await follow('docs/guides/paid-board.md');
    const { jobs } = await visitor.run('{ jobs { nodes { title isFeatured expiresAt } } }');
    expect(jobs.nodes).toEqual([{ title: 'Head baker', isFeatured: true, expiresAt: expect.any(String) }]);
  });

  test('the erasure guide exports a CV and leaves none behind', async () => {
    const { follow, folder, dataDir } = await openShell();
    await follow('docs/guides/erasure.md');
    const exported = Object.values(unzipSync(readFileSync(join(folder, 'ada.zip')))).map((file) => strFromU8(file));
    expect(exported.filter((text) => text.startsWith('The CV'))).toEqual(['The CV of ada\n']);
    expect(filesHolding(dataDir, 'The CV of')).toEqual([]);
    expect(readFileSync(join(folder, 'erasures.txt'), 'utf8').trim().split('\n')).toHaveLength(3);
  });

  test("the example site's README starts a site that takes an ad", async () => {
    const { follow, nextLine, admin } = await openShell();
    await follow('examples/board/README.md');
    const site = (await nextLine()).replace('The board is at ', '');
    const reply = await fetch(`${site}/post`, { method: 'POST', body: new URLSearchParams({ title: 'Cook' }) });
    expect(await reply.text()).toContain('Your ad is waiting for review');
    expect(await admin.run('{ submissionCount(state: WAITING) }')).toEqual({ submissionCount: 1 });
  });
});
