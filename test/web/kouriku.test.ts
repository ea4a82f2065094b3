// The player and the gallery, with a game that is played move by move on a map.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { workspace } from '../cli/cavewright.js';
import { serving } from '../cli/serving.js';
import { describeInBrowser, PHONE, soon } from './browser.js';

const level = (name: string, rows: string, rest = '') =>
  `Level {\r\n  Name: ${name}\r\n  Map {\r\n${rows.replace(/([^/]+)\/?/g, '    $1\r\n')}  }\r\n${rest}}\r\n`;
const WORLD = [
  'kouriku 1\r\n// By hand.\r\n',
  level('Corner', '@..*/..../X..E', '  Solution: EWES\r\n'),
  level('Loop', '@>v*/.^<E'),
  ...Array.from({ length: 14 }, (_, index) => level(`Lane ${index}`, `@${'.'.repeat(index)}E`)),
].join('');

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).last();
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });
const moves = (page: Page, count: number) =>
  page
    .locator('.puzzle > .player-figures div')
    .filter({ hasText: new RegExp(`^Moves${count}$`) })
    .waitFor();

async function win(page: Page) {
  // The second press comes during the first slide, and waits.
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await dialog(page, 'Level cleared').waitFor();
}

describeInBrowser('the pages with Kouriku Snow', (open) => {
  async function visit(options?: Parameters<typeof open>[1]) {
    const served = await serving('play w.kouriku', { 'w.kouriku': WORLD });
    const opened = await open(served.address, options);
    await button(opened.page, /^1\. Corner: not finished, best possible 2, crystals 0\/1$/).waitFor();
    return { ...served, ...opened };
  }

  it('a win by keys, after an undo, is saved in the file and shows on the map after a reload', async () => {
    const { page, errors, cwd } = await visit();
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowDown');
    await dialog(page, 'The hero was killed').waitFor();
    await page.keyboard.press('z');
    await moves(page, 0);
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowRight');
    await moves(page, 1);
    await button(page, 'Undo').click();
    await moves(page, 0);
    await win(page);
    await page.getByText('It cannot be done in fewer moves.').waitFor();
    await button(page, 'Save solution').click();
    await page.getByText('is saved').waitFor();
    expect(readFileSync(join(cwd, 'w.kouriku'), 'utf8')).toBe(WORLD.replace('EWES', 'ES'));

    await button(page, 'Next level').click();
    await page.keyboard.press('ArrowRight');
    await dialog(page, 'The slide never ends').waitFor();

    await page.reload();
    await button(page, /^1\. Corner: finished, fewest moves 2, best possible 2, crystals 1\/1$/).waitFor();
    await page.getByText('1 of 16 levels finished').waitFor();
    await page.keyboard.press('ArrowRight');
    await page.getByRole('heading', { name: '3. Lane 0' }).waitFor();
    await button(page, 'Next map').click();
    await button(page, /^16\. Lane 13/).click();
    await page.getByText('Level 16 of 16').waitFor();
    expect(errors).toEqual([]);
  });

  it('profiles are made, renamed and deleted beside a damaged one, which is reported and kept', async () => {
    const { page, errors } = await visit();
    const key = 'cavewright.profile.kouriku.1';
    await page.evaluate((it) => localStorage.setItem(it, '{"version":1,"da'), key);
    await page.reload();
    await page.getByText('A profile is damaged').waitFor();
    await button(page, /^2\. Loop/).click();
    await page.getByRole('heading', { name: '2. Loop' }).waitFor();
    await button(page, /^1\. Corner/).dblclick();
    await win(page);
    await page.keyboard.press('Escape');

    const profiles = page.getByRole('combobox', { name: 'Profile' });
    for (const [action, name] of [
      ['New', 'Ann'],
      ['Rename', '<b>Zoe</b>'],
    ]) {
      await button(page, action).click();
      await page.keyboard.type(`${name}\n`);
    }
    await soon(() => profiles.locator('option').allTextContents()).toEqual(['<b>Zoe</b>', 'Player']);
    await button(page, /^1\. Corner: not finished/).waitFor();
    await button(page, 'Delete').click();
    await dialog(page, 'Delete profile?').getByText('<b>Zoe</b>').waitFor();
    await button(page, 'Delete for good').click();
    await button(page, /^1\. Corner: finished/).waitFor();
    expect(await page.evaluate((it) => localStorage.getItem(it), key)).toBe('{"version":1,"da');
    expect(errors).toEqual([]);
  });

  it('Ctrl+Z undoes on an AZERTY keyboard, and a second profile leaves the first', async () => {
    const { page, errors } = await visit();
    await button(page, 'New').click();
    await page.keyboard.type('Ann\n');
    await soon(() => page.getByLabel('Profile', { exact: true }).locator('option').allTextContents()).toEqual([
      'Ann',
      'Player',
    ]);
    await button(page, 'Play').click();
    await page.keyboard.press('ArrowRight');
    await moves(page, 1);
    await page.locator('.player-stage').dispatchEvent('keydown', { key: 'z', code: 'KeyW', ctrlKey: true });
    await moves(page, 0);
    await win(page);
    await button(page, 'To the map').click();
    await button(page, /^1\. Corner: finished/).waitFor();
    expect(errors).toEqual([]);
  });

  it("the map's labels can be read on a narrow phone, and swipes win", async () => {
    const { page, errors } = await visit({ ...PHONE, viewport: { width: 360, height: 720 } });
    await soon(() => page.locator('.world-tag').count()).toBe(15);
    const sizes = await page.locator('.world-tag').evaluateAll((all) => all.map((it) => getComputedStyle(it).fontSize));
    expect(Math.min(...sizes.map(Number.parseFloat))).toBeGreaterThanOrEqual(12);
    await button(page, 'Play').tap();
    const screen = await page.context().newCDPSession(page);
    for (const end of [
      { x: 250, y: 300 },
      { x: 150, y: 400 },
    ]) {
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 150, y: 300 }] });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [end] });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await dialog(page, 'Level cleared').waitFor();
    expect(errors).toEqual([]);
  });

  it('the gallery plays a level and its solution', async () => {
    const { run, cwd } = workspace({ 'w.kouriku': WORLD });
    expect(run('gallery w.kouriku -o g --gif').status).toBe(0);
    const { page, errors } = await open(pathToFileURL(join(cwd, 'g/index.html')).href);
    await button(page, 'Watch: Corner').click();
    await page.locator('[data-status="won"]').waitFor();
    await button(page, 'Try it').click();
    await win(page);
    expect(errors).toEqual([]);
  });
});
