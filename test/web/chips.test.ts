// The three pages, with a game whose levels glide, have no lives, and keep their solutions in a second file.
import { readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { dat } from '../../src/games/chips/formats/dat.js';
import type { Ruleset } from '../../src/games/chips/level.js';
import { OBJECT_CAVE, SMALL, workspace } from '../cli/cavewright.js';
import { serving } from '../cli/serving.js';
import { levelOf } from '../games/chips/engine/boards.js';
import { describeInBrowser } from './browser.js';
import { downloaded } from './downloads.js';

const button = (within: Page | Locator, name: string | RegExp) => within.getByRole('button', { name }).first();

/** A step too many to the east is a step into the water. */
function setOf(ruleset: Ruleset) {
  const level = levelOf({ rows: ['', '#@r,', '##?$HE'], chips: 1, hint: '<b>East</b>', title: 'Steps', ruleset });
  return dat.write({ header: { ruleset }, caves: [level] }).bytes;
}

async function win(page: Page) {
  await page.getByText('The clock starts').waitFor();
  expect(await page.locator('[data-frame]').getAttribute('data-frame')).toBe('0');
  // Each tap is over long before the step that it makes, and the second comes while Chip is between cells.
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await page.getByText('<b>East</b>').waitFor();
  await page.getByRole('img', { name: '1 red' }).waitFor();
  expect(await page.locator('.player').innerText()).not.toMatch(/cave|lives|snap/i);
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight');
  await page.getByText('Level cleared').waitFor();
}

const ROOM = `@game chips
@cave {
  Name=Pond
}
start {
  size_x 7
  size_y 4
  map {
    |#######|
    |#@[,$H#|
    |#  ##E#|
    |#######|
  }
}
`;

describeInBrowser("the pages with Chip's Challenge", (open) => {
  async function gallery(ruleset: Ruleset) {
    const space = workspace({ 'mine.dat': setOf(ruleset) });
    expect(space.run('gallery mine.dat -o g --gif').status).toBe(0);
    return { ...space, ...(await open(pathToFileURL(join(space.cwd, 'g/index.html')).href)) };
  }

  it('play saves a win by taps beside the set', async () => {
    const { address, run, list } = await serving('play set.dat', { 'set.dat': setOf('lynx') });
    const { page, errors } = await open(address);
    await button(page, 'Play').click();
    await win(page);
    await button(page, 'Save replay').click();
    await page.getByText('The replay is saved').waitFor();
    expect(list()).toEqual(['set.dat', 'set.tws']);
    expect(run('verify set.dat').status).toBe(0);
    expect(errors).toEqual([]);
  });

  it('play saves nothing once the levels have changed', async () => {
    const { address, cwd, list } = await serving('play set.dat', { 'set.dat': setOf('lynx') });
    const { page } = await open(address);
    await button(page, 'Play').click();
    await win(page);
    writeFileSync(join(cwd, 'set.dat'), setOf('ms'));
    await button(page, 'Save replay').click();
    await page.getByText('Not saved: another program has changed set.dat').waitFor();
    expect(list()).toEqual(['set.dat']);
  });

  it('play says so if a faster solution has been stored since the page was loaded', async () => {
    const { run, read, cwd } = workspace({ 'set.dat': setOf('lynx') });
    run('solve set.dat -o set.tws');
    const served = await serving('play set.dat', { 'set.dat': setOf('lynx') });
    const { page } = await open(served.address);
    writeFileSync(join(served.cwd, 'set.tws'), readFileSync(join(cwd, 'set.tws')));
    await button(page, 'Play').click();
    await win(page);
    await button(page, 'Save replay').click();
    await page.getByText('The stored replay is at least as fast').waitFor();
    expect(served.read('set.tws')).toBe(read('set.tws'));
  });

  it('a level that the Lynx rules do not allow is named as such, and can be skipped', async () => {
    const caves = ['#@E', '#@E@', '#@ E'].map((row, index) => ({ ...levelOf({ rows: ['', row] }), number: index + 1 }));
    const { address } = await serving('play set.dat', {
      'set.dat': dat.write({ header: { ruleset: 'lynx' }, caves }).bytes,
    });
    const { page, errors } = await open(address);
    await page.getByLabel('Level', { exact: true }).selectOption('2');
    await page.getByText('Lynx rules do not allow').waitFor();
    expect(await button(page, 'Play').isDisabled()).toBe(true);
    await page.getByLabel('Level', { exact: true }).selectOption('1');
    await button(page, 'Play').click();
    await page.keyboard.press('ArrowRight');
    await button(page, 'Continue').click();
    await page.getByRole('dialog', { name: 'This level cannot be played' }).getByText('Lynx rules').waitFor();
    await button(page, 'Skip level').click();
    await page.getByText('Level 3 of 3').waitFor();
    await page.getByText('The clock starts').waitFor();
    expect(errors).toEqual([]);
  });

  it('a gallery of two games downloads a set for each', async () => {
    const { run, cwd } = workspace({ 'a.dat': setOf('lynx'), 'b.bd': OBJECT_CAVE });
    run('gallery a.dat b.bd -o g');
    const { page } = await open(pathToFileURL(join(cwd, 'g/index.html')).href);
    await page.getByLabel('Tick all').check();
    const { files: names } = await downloaded(page, button(page, 'Download'), cwd);
    expect(names.map((name) => extname(name))).toEqual(['.bd', '.dat']);
    expect(
      await page
        .locator('.card img')
        .first()
        .evaluate((it) => getComputedStyle(it).imageRendering),
    ).toBe('pixelated');
  });

  it('the gallery downloads a set with its solutions', async () => {
    const { page, errors, run, cwd } = await gallery('lynx');
    expect(await page.locator('.count').textContent()).toBe('1 level');
    expect(await page.getByRole('radio').count()).toBe(0);
    await button(page, 'Play').click();
    await win(page);
    expect(await downloaded(page, button(page, 'Save replay'), cwd)).toEqual({
      name: 'Mine.zip',
      files: ['Mine.dat', 'Mine.tws'],
    });
    expect(run('verify Mine.dat').status).toBe(0);
    expect(errors).toEqual([]);
  });

  it('the gallery pictures an MS level, and says that it is not played', async () => {
    const { page, errors } = await gallery('ms');
    expect(await page.locator('.card').innerText()).toContain('Not played: this set is for the MS rules');
    expect(await page.locator('.card img').getAttribute('width')).toBe('112');
    expect(await button(page, 'Play').isDisabled()).toBe(true);
    expect(errors).toEqual([]);
  });

  it('the studio follows the @game line, and traces a cell to its line', async () => {
    const { address, cwd } = await serving('studio mine.cave', { 'mine.cave': SMALL });
    const { page, errors } = await open(address);
    const first = page.locator('.candidate').first();
    await button(first, 'BDCFF').waitFor();
    writeFileSync(join(cwd, 'mine.cave'), ROOM);
    await button(first, 'DAT').waitFor();
    expect(await page.locator('.toolbar select').isVisible()).toBe(false);
    await first.locator('canvas').press('ArrowUp');
    await first.locator('canvas').press('ArrowUp');
    await first.getByText('3,1 WATER: line 10').waitFor();
    expect(errors).toEqual([]);
  });
});
