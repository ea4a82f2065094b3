// The main path of each page. The rest is tested in Chromium.
import { copyFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { KeyInput, Page } from 'puppeteer-core';
import { expect, it } from 'vitest';
import { jsonLines, SMALL, workspace } from '../cli/cavewright.js';
import { corridors } from '../cli/corridors.js';
import { serving } from '../cli/serving.js';
import { describeInFirefox } from './firefox.js';

const shows = (page: Page, selector: string, text?: string) =>
  page.waitForSelector(text ? `${selector}::-p-text(${text})` : selector);
const click = (page: Page, label: string) => page.locator(`button::-p-text(${label})`).click();

async function chord(page: Page, modifier: KeyInput, key: KeyInput) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

/** Copies the download that `start` brings about to `path`. Firefox first makes an empty file of that name. */
async function download(folder: string, start: () => Promise<void>, path: string) {
  const before = readdirSync(folder);
  const arrived = () =>
    readdirSync(folder).find(
      (name) => !before.includes(name) && !name.endsWith('.part') && statSync(join(folder, name)).size > 0,
    );
  await start();
  await expect.poll(arrived).toBeDefined();
  copyFileSync(join(folder, arrived() ?? ''), path);
}

describeInFirefox('in Firefox', (open) => {
  it('the gallery shows, finds, downloads and replays caves', async () => {
    const { cwd, run } = workspace({
      'set.bd': corridors([
        { name: 'Long', length: 9 },
        { name: 'Short', length: 2 },
      ]),
    });
    run('gallery set.bd -o g');
    const { page, errors, downloads } = await open(pathToFileURL(join(cwd, 'g/index.html')).href);
    await page.$eval('.card img', (image) => image.decode());
    await page.type('input[type=search]', 'short');
    await page.waitForFunction(() => document.querySelectorAll('.card').length === 1);
    await page.click('.card input[type=checkbox]');
    await download(downloads, () => click(page, 'Download 1'), join(cwd, 'picked.bd'));
    const { status, stdout } = run('verify picked.bd --json');
    expect([status, jsonLines(stdout)[0].name]).toEqual([0, 'Short']);
    await click(page, 'Watch');
    await shows(page, '[data-status=won]');
    expect(errors).toEqual([]);
  });

  it('the player is won with the keys, and saves the replay', async () => {
    const { address, run } = await serving('play set.bd', {
      'set.bd': corridors([{ name: 'New', length: 2, won: [] }]),
    });
    const { page, errors } = await open(address);
    await page.locator('button.primary').click();
    await page.keyboard.down('ArrowRight');
    await shows(page, '[data-status=won]');
    await page.keyboard.up('ArrowRight');
    await click(page, 'Save replay');
    await shows(page, 'body ', 'The replay is saved');
    expect(run('verify set.bd').stdout).toContain('level 1: won');
    expect(errors).toEqual([]);
  });

  it('the studio completes, redraws, saves and exports', async () => {
    const { address, read, run, cwd } = await serving('studio mine.cave', { 'mine.cave': `${SMALL}// last` });
    const { page, errors, downloads } = await open(address);
    await shows(page, '.board h2', 'Mine');
    await chord(page, 'Control', 'End');
    await chord(page, 'Shift', 'Home');
    await page.keyboard.type('@cav');
    await page.locator('[role=option]').click();
    await page.keyboard.type(' {\nName=Fox');
    await shows(page, '.board h2', 'Fox');
    await chord(page, 'Control', 's');
    await expect.poll(() => read('mine.cave')).toBe(`${SMALL}@cave {\n  Name=Fox\n}`);
    await download(downloads, () => click(page, 'Export kept'), join(cwd, 'kept.bd'));
    expect([run('verify kept.bd').status, errors]).toEqual([0, []]);
  });

  it('the level editor paints a drag, solves, and undoes', async () => {
    const { address } = await serving('studio mine.kouriku', {
      'mine.kouriku': 'kouriku 1\nMap {\n@...\n....\nE...\n}',
    });
    const { page, errors } = await open(address);
    await shows(page, '.cave-editor .badge', '1 move');
    await page.locator('.palette [aria-label=WALL]').click();
    const { x = 0, y = 0, width = 0 } = (await (await page.$('.map canvas'))?.boundingBox()) ?? {};
    const cell = width / 4;
    await page.mouse.move(x + 0.5 * cell, y + 1.5 * cell);
    await page.mouse.down();
    await page.mouse.move(x + 3.5 * cell, y + 1.5 * cell);
    await page.mouse.up();
    await shows(page, '.cave-editor .badge', 'impossible');
    await chord(page, 'Control', 'z');
    await shows(page, '.cave-editor .badge', '1 move');
    expect([await page.$eval('.cm-content', (text) => text.textContent), errors]).toEqual([
      expect.not.stringContaining('#'),
      [],
    ]);
  });
});
