// The installed package's pages, in a real browser.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { cavewright, PATIENCE_MS, USER_ENV } from './run.js';

const PAGE_PATIENCE_MS = 90_000;

/** Won by holding one key, at any pace. */
const CORRIDOR = `[BDCFF]
[game]
[cave]
Name=Corridor
Size=6 3
DiamondsRequired=1
[map]
WWWWWW
WPd.XW
WWWWWW
[/map]
[/cave]
[/game]
[/BDCFF]
`;

type Use = (page: Page) => Promise<void>;

/** Fails on any error that the page throws or logs, and so on any file that it does not get. */
export async function visit(browser: Browser, address: string, use: Use, firstScript = ''): Promise<void> {
  const page = await browser.newPage();
  const errors: string[] = [];
  page.setDefaultTimeout(PAGE_PATIENCE_MS);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  try {
    await page.addInitScript(firstScript);
    await page.goto(address);
    await use(page);
  } finally {
    await page.close();
    // These say more than the time-out that they lead to.
    assert.deepEqual(errors, []);
  }
}

/** The one that the check of the commands wrote. */
export function checkGallery(project: string, browser: Browser): Promise<void> {
  return visit(browser, pathToFileURL(join(project, 'g/index.html')).href, async (page) => {
    await page
      .locator('.card img')
      .nth(1)
      .evaluate((image: HTMLImageElement) => image.decode());
  });
}

export async function checkPlayer(project: string, browser: Browser): Promise<void> {
  writeFileSync(join(project, 'corridor.bd'), CORRIDOR);
  await visitServed(project, browser, ['play', 'corridor.bd'], async (page) => {
    await page.getByRole('button', { name: /^(Play|Start)/ }).click();
    await page.keyboard.down('ArrowRight');
    await page.getByText('Cave cleared').waitFor();
    await page.keyboard.up('ArrowRight');
    await page.getByRole('button', { name: 'Save replay' }).click();
    await page.getByText('The replay is saved').waitFor();
  });
  cavewright(project, 'verify corridor.bd');
}

export async function checkStudio(project: string, browser: Browser): Promise<void> {
  const path = join(project, 'draft.cave');
  writeFileSync(path, '@import "std/grounds"\nstart { size_x 20  size_y 12  element DIRT:12, BOULDER:2, DIAMOND }\n');
  await visitServed(project, browser, ['studio', 'draft.cave'], async (page) => {
    await page.locator('[data-verdict=kept]').first().waitFor();
    await page.locator('.cm-content').press('Control+End');
    await page.keyboard.insertText('@cave {\n  Name=Typed\n}\n');
    await page.locator('.board[aria-busy=false]').getByText('Typed', { exact: true }).last().waitFor();
    await page.keyboard.press('Control+s');
    await page.getByText('Saved', { exact: true }).waitFor();
  });
  assert.match(readFileSync(path, 'utf8'), /Name=Typed/);
}

async function visitServed(project: string, browser: Browser, args: readonly string[], use: Use): Promise<void> {
  // Not through npx, whose end would not be the server's.
  const server = spawn(join(project, 'node_modules/.bin/cavewright'), [...args, '--no-open'], {
    cwd: project,
    env: USER_ENV,
    timeout: PATIENCE_MS,
  });
  const ended = once(server, 'close');
  const complaint = server.stderr.toArray();
  try {
    const [address] = await Promise.race([once(server.stdout, 'data'), ended.then(() => [])]);
    if (!address) assert.fail(`${args[0]} did not start:\n${(await complaint).join('')}`);
    await visit(browser, String(address).trim(), use);
  } finally {
    server.kill();
    await ended;
  }
}
