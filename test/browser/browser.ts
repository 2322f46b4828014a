import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { ADMIN_TOKEN } from '../support/app.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
/** A made-up name that the browser resolves to loopback, but does not trust as it trusts loopback. */
export const BOARD_HOST = 'board.test';

function findChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const path = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!path) throw new Error('The browser tests need Chromium. Put it on PATH, or name it in CHROMIUM_PATH.');
  return path;
}

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A fresh tab. Its test fails if the page throws, breaks its own security policy or asks any other host. */
export async function openTab(url: string, options: BrowserContextOptions = {}) {
  browser ??= chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${BOARD_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
  const context = await (await browser).newContext({ reducedMotion: 'reduce', ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  const noteIfForeign = (target: string) => {
    const { protocol, host } = new URL(target);
    if (/^(http|ws)s?:$/.test(protocol) && host !== new URL(url).host) faults.push(`Asked ${target}`);
  };
  context.on('request', (request) => noteIfForeign(request.url()));
  page.on('websocket', (socket) => noteIfForeign(socket.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  onTestFinished(async () => {
    const seen = [...faults];
    await context.close();
    expect(seen).toEqual([]);
  });
  await page.goto(url);
  return { page, faults };
}

export async function enterToken(page: Page, token: string) {
  await page.getByLabel('Token').fill(token);
  await page.keyboard.press('Enter');
}

/** The console at `path`, signed in and live. */
export async function openConsole(url: string, path = '/', token = ADMIN_TOKEN, options?: BrowserContextOptions) {
  const { page } = await openTab(`${url}/console${path}`, options);
  await enterToken(page, token);
  await sees(page, 'Live');
  return page;
}

/** Waits until the page shows exactly this text, or a match. */
export async function sees(page: Page, text: string | RegExp) {
  await expect.poll(() => page.getByText(text, { exact: true }).first().isVisible(), { message: `${text}` }).toBe(true);
}

export function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click();
}

export function follow(page: Page, name: string) {
  return page.getByRole('link', { name, exact: true }).first().click();
}

/** Opens a dialog, fills in its fields by label, and submits it. */
export async function answer(page: Page, button: string, fields: Record<string, string> = {}) {
  await press(page, button);
  const dialog = page.getByRole('dialog');
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).first().fill(text);
  await dialog.locator('[type=submit]').click();
}

/** The text of each row of the page's tables, or of one panel's, with one space between its parts. */
export async function rows(page: Page, panel?: string) {
  const scope = panel ? page.getByRole('region', { name: panel, exact: true }) : page;
  return (await scope.locator('tbody tr').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());
}

/** What axe finds serious or critical. */
export async function barriers(page: Page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
