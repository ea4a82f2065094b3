import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { serving } from '../../cli/serving.js';
import { describeInBrowser } from '../browser.js';

const cave = (name: string, row: string) => `[cave]
Name=${name}
Size=${row.length} 3
DiamondsRequired=1
DiamondValue=10
[map]
${'W'.repeat(row.length)}
${row}
${'W'.repeat(row.length)}
[/map]
[/cave]`;

/** The first cave scrolls. Its diamond is walled in, and steel bars the exit, in the third cell from the right. */
const LONG_ROW = `Wd${'W'.repeat(54)}PWXW`;
const SET = `[BDCFF]\n[game]\n${cave('Barred', LONG_ROW)}\n${cave('Open', 'WPd.XW')}\n[/game]\n[/BDCFF]\n`;
const CELL = 48;

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function walkOut(page: Page) {
  await page.keyboard.down('ArrowRight');
  await page.getByText('Cave cleared').waitFor();
  await page.keyboard.up('ArrowRight');
}

/** Clicks a cell of the long row, counted from its right end, where the view has scrolled to. */
async function click(page: Page, fromRight: number, button: 'left' | 'right') {
  const box = await page.locator('.player-stage canvas').boundingBox();
  if (!box) throw new Error('no map');
  await page.mouse.click(box.x + box.width - (fromRight - 0.5) * CELL, box.y + box.height / 2, { button });
}

describeInBrowser('cheats and the config file', (open) => {
  async function start(config: string, deviceScaleFactor = 1) {
    const space = await serving('play set.bd --config BDASH.config', { 'set.bd': SET, 'BDASH.config': config });
    const { page, errors } = await open(space.address, { viewport: { width: 1280, height: 800 }, deviceScaleFactor });
    return { ...space, page, errors };
  }

  it('keeps no replay and no score of a game that was cheated by key and mouse', async () => {
    const { page, errors, read } = await start('cheat true\nspeed blitz\n', 2);
    await page.getByText('A and D cheat and do not move').waitFor();
    await press(page, 'Play');
    await click(page, 4, 'left');
    await page.getByText('Score', { exact: true }).waitFor();
    await click(page, 6, 'right');
    await page.getByText('Cheated', { exact: true }).waitFor();
    await page.keyboard.press('d');
    await page.getByText('1/1').waitFor();
    await click(page, 3, 'left');
    await page.keyboard.press('f');
    await page.getByText('Fast forward').waitFor();
    await walkOut(page);
    // The second cave is won honestly, in a game that stays cheated.
    for (const isLast of [false, true]) {
      await page.getByText('A cheated game saves no replay.').waitFor();
      expect(await page.getByRole('dialog').locator('button, input').allTextContents()).toEqual(['Continue', 'Menu']);
      await press(page, 'Continue');
      if (!isLast) await walkOut(page);
    }
    await page.keyboard.press('n');
    await page.getByRole('heading', { name: 'Open' }).waitFor();
    await press(page, 'Pause');
    await press(page, 'End game');
    await page.getByText('A cheated game enters no high score.').waitFor();
    await press(page, 'Menu');
    await page.getByText('None yet for this set.').waitFor();
    expect(await stored(page)).toEqual({});
    expect(read('set.bd')).toBe(SET);
    expect(errors).toEqual([]);
  });

  it('has cheats off at first, saves scores by hand, and stores nothing of the config', async () => {
    const { page, errors } = await start('SPEED BLITZ\nAUTOSAVESCORES FALSE\nSMOOTHSCROLL FALSE\nSOUND FALSE\n');
    const chosen = (label: string) => page.getByLabel(label, { exact: true }).inputValue();
    expect(await Promise.all(['Cheats', 'Speed', 'View', 'Sound'].map(chosen))).toEqual([
      'Off',
      'blitz',
      'jump',
      'Off',
    ]);
    await page.getByLabel('Cave', { exact: true }).selectOption('2');
    await press(page, 'Play');
    await page.keyboard.press('n');
    await page.keyboard.down('d');
    await page.getByRole('button', { name: 'Save replay' }).waitFor();
    await page.keyboard.up('d');
    await press(page, 'Continue');
    await press(page, 'Pause');
    await press(page, 'End game');
    await press(page, 'Enter score');
    await page.getByRole('cell', { name: 'Player 1' }).waitFor();
    expect(await stored(page)).toEqual({});
    await press(page, 'Save scores');
    await page.getByLabel('Cheats', { exact: true }).selectOption('On');
    await page.getByText('Collect all diamonds').waitFor();
    const { 'cavewright.preferences': preferences, ...scores } = await stored(page);
    expect(JSON.parse(preferences).data).toEqual({ cheats: true });
    expect(Object.values(scores)).toEqual([expect.stringContaining('"Player 1"')]);
    expect(errors).toEqual([]);
  });
});
