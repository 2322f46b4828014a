import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readFeedList } from '../../src/feeds/syncing/feed-list.ts';
import { newInstall, startApp, temporaryDirectory } from '../support/app.ts';
import * as ops from '../support/generated/graphql.ts';
import { runCommand } from '../support/process.ts';
import { startBoard } from './board.ts';

function fileWith(text) {
  const path = join(temporaryDirectory(), 'file');
  writeFileSync(path, text);
  return path;
}

describe('stillopen import', () => {
  it('goes through the running server, and exits with 2 when rows were rejected', async () => {
    const { env, url, stored, accountId } = await startBoard();
    const args = [
      'import',
      fileWith('Amt;Frist\nKoch;03/04/2099\nBäcker;bald'),
      '--account',
      'fernhill',
      '--date-order',
      'dmy',
      '--column',
      'title=Amt',
      '--column',
      'expiresAt=Frist',
    ];
    const settings = { ...env, PORT: new URL(url).port };
    expect((await runCommand([...args, '--dry-run'], settings)).stdout).toMatch(
      /row 2 +created +direct +expires 2099-04-03\S+ +Koch/,
    );
    expect(await stored()).toEqual([]);
    expect(await runCommand(args, settings)).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/^Rejected row 3: .*\nRead as csv: 1 created/),
    });
    expect(await stored()).toMatchObject([{ title: 'Koch', accountId }]);
  });

  it('opens the database itself when no server is running', async () => {
    const env = await newInstall();
    const args = ['import', fileWith('title\nCook'), '--json'];
    expect(JSON.parse((await runCommand(args, env)).stdout)).toMatchObject({ created: 1 });
    expect(JSON.parse((await runCommand(args, env)).stdout)).toMatchObject({ unchanged: 1 });
    expect((await (await startApp(env)).visitor.jobs()).nodes).toMatchObject([{ title: 'Cook' }]);
  });

  it('names the cause of a failure in one line', async () => {
    const { env, url } = await startBoard();
    const failure = async (...args) =>
      (await runCommand(['import', '--url', url, '--account', 'Fernhill', ...args], env)).stderr;
    expect(await failure(join(env.DATA_DIR, 'missing.csv'))).toMatch(/^stillopen: Cannot read the file: ENOENT.*\n$/);
    expect(await failure(fileWith('title\nA'), '--account', 'Nobody')).toBe(
      'stillopen: No account has the id or name "Nobody".\n',
    );
    expect(await failure(fileWith('a,b\n'.repeat(2_000_000)))).toMatch(/^stillopen: .*no title column.*\n$/);
  });
});

describe('stillopen feeds add', () => {
  it('adds a list with its company names, reports the bad lines, and can be repeated', async () => {
    const { env, url, admin } = await startBoard();
    const list = fileWith(
      'http://127.0.0.1:1/a,Acme\nnot a feed\nhttp://me:secret@127.0.0.1:1/c\nBolt Ltd http://127.0.0.1:1/b\n'.replaceAll(
        '127.0.0.1:1',
        new URL(url).host,
      ),
    );
    const args = ['feeds', 'add', '--from', list, '--url', url, '--keywords', 'cook,baker'];
    await runCommand(args, env);
    expect(await runCommand(args, env)).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/^Refused line 2: .*\nRefused line 3: .*\n2 feeds are set up/),
    });
    const { nodes } = (await admin.run(ops.TestFeedsDocument)).feeds;
    expect(nodes.sort((a, b) => b.url.localeCompare(a.url))).toMatchObject([
      { company: 'Bolt Ltd', keywords: ['cook', 'baker'] },
      { company: 'Acme' },
    ]);
  });

  it.each([
    ['a comment and quotes', '# ours\n"Crumb, Inc.",https://jobs.example/a\n\njobs.example/b\n'],
    ['tabs', 'https://jobs.example/a\tCrumb, Inc.\r\njobs.example/b\t\r\n'],
    [
      'a title, a header and other columns',
      'Boards\nName;Size;Website URL;Board URL\nCrumb, Inc.;40;https://crumb.example/;https://jobs.example/a\n;;;\n;9;;jobs.example/b',
    ],
  ])('reads a list with %s', (_form, text) => {
    expect(readFeedList(text)).toMatchObject([
      { url: 'https://jobs.example/a', company: 'Crumb, Inc.' },
      { url: 'jobs.example/b', company: undefined },
    ]);
  });
});
