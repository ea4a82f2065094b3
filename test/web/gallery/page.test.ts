import { expect, test } from 'vitest';
import { corridors } from '../../cli/corridors.js';
import { describeInBrowser, PHONE } from '../browser.js';
import { button, field, gallery, numbers } from './space.js';

const SETS = {
  'a.bd': corridors([
    { name: 'Middle', length: 5, won: [1, 2], lines: ['Remark=Cavewright 0.1.0: draw classic --seed k7k7'] },
    { name: 'Unproven', won: [], lines: ['Author=Zoë'] },
    { name: 'Long', length: 9 },
  ]),
  'b.bd': corridors([{ name: 'Long', length: 2 }], 'More v1.5'),
};

describeInBrowser('the gallery page', (open) => {
  test('opens from a file, asks for nothing outside its folder, and sorts and filters', async () => {
    const { address, outside } = gallery(SETS);
    const { page, errors, requests } = await open(address);
    const first = page.locator('.card').first();
    expect(await first.innerText()).toMatch(
      /seed k7k7[\s\S]*moves\s+\d+[\s\S]*time\s+60\s+50\s+40\s+30\s+20\s+replay\s+wins\s+wins\s+–/,
    );
    await button(page, 'Route: Middle').click();
    expect(await first.locator('img').getAttribute('src')).toBe('01-middle.route.png');
    await first.locator('img').evaluate((image: HTMLImageElement) => image.decode());
    await first.getByLabel('Level 3', { exact: true }).check();
    await first.locator('canvas').waitFor();
    expect(await button(page, 'Watch: Middle').isDisabled()).toBe(true);

    await field(page, 'Sort by').selectOption('moves');
    expect(await numbers(page)).toBe('#4 #1 #3 #2');
    await field(page, 'Order').selectOption('falling');
    expect(await numbers(page)).toBe('#3 #1 #4 #2');
    for (const [text, found] of Object.entries({
      long: '#3 #4',
      'LONG b.bd': '#4',
      K7K7: '#1',
      zoe: '#2',
      '': '#3 #1 #4 #2',
    })) {
      await field(page, 'Find').fill(text);
      expect(await numbers(page)).toBe(found);
    }
    await field(page, 'Show').selectOption('not won');
    expect(await numbers(page)).toBe('#2');
    await field(page, 'Show').selectOption('all');
    await field(page, 'Measure to limit').selectOption('moves');
    await field(page, 'Limit from').fill(await first.locator('dd').first().innerText());
    expect(await numbers(page)).toBe('#3');
    expect(requests.length).toBeGreaterThan(3);
    expect([errors, outside(requests)]).toEqual([[], []]);
  });

  test('downloads the ticked caves of several files as one set that verifies, in the order on screen', async () => {
    const { address, verified } = gallery(SETS);
    const { page } = await open(address);
    await field(page, 'Sort by').selectOption('moves');
    await field(page, 'Tick all').check();
    await page.getByText('Ticked without a winning replay: 1 cave.').waitFor();
    await page.getByRole('checkbox', { name: 'Unproven' }).uncheck();
    await field(page, 'Find').fill('middle');
    expect(await verified(page, () => button(page, 'Download 3').click())).toEqual({
      file: 'Corridors-and-More-v1-5-picks.bd',
      status: 0,
      replays: ['Long 1', 'Middle 1', 'Middle 2', 'Long 2 1'],
    });
  });

  test('a cave is won with the keyboard alone, and the saved replay verifies', async () => {
    const { address, verified, outside } = gallery({ 'set.bd': corridors([{ name: 'Open', length: 2, won: [] }]) });
    const { page, errors, requests } = await open(address);
    const tabTo = async (name: string) => {
      const isFocused = () => button(page, name).evaluate((element) => element === document.activeElement);
      for (let presses = 0; presses < 20 && !(await isFocused()); presses++) await page.keyboard.press('Tab');
    };
    await tabTo('Play: Open');
    await page.keyboard.press('Enter');
    await page.locator('[data-status="playing"]').waitFor();
    // This restarts the cave, and must not close the player.
    await page.keyboard.press('Escape');
    await page.keyboard.down('ArrowRight');
    await page.locator('[data-status="won"]').waitFor();
    await page.keyboard.up('ArrowRight');
    await tabTo('Save replay');
    expect(await verified(page, () => page.keyboard.press('Enter'))).toEqual({
      file: 'Set.bd',
      status: 0,
      replays: ['Open 1'],
    });
    await tabTo('Close');
    await page.keyboard.press('Enter');
    await page.locator('dialog').waitFor({ state: 'detached' });
    await page.keyboard.press('Tab');
    expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Watch: Open');
    await page.keyboard.press('Enter');
    await page.locator('[data-status="won"]').waitFor();
    expect([errors, outside(requests)]).toEqual([[], []]);
  });

  test("a file's texts stay text, and do not widen a phone's page", async () => {
    const texts = [
      '</script><script>document.title="broken"</script>',
      '<!--<script><img src="gone.png"> &amp; "\'`',
      '../../洞窟 كهف Пещера',
      'W'.repeat(300),
    ];
    const caves = texts.map((name) => ({ name, lines: [`Author=${name}`, `Remark=${name}`] }));
    const { address, verified, outside } = gallery({ 'set.bd': corridors(caves, `../${texts[0]}`) });
    const { page, errors, requests } = await open(address, PHONE);
    for (const part of ['.name', '.about bdi', '.remark'])
      expect(await page.locator(part).allTextContents()).toEqual(texts);
    expect([await page.title(), await page.locator('h1').textContent()]).toEqual([`../${texts[0]}`, `../${texts[0]}`]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport?.width);
    await field(page, 'Tick all').tap();
    expect(await verified(page, () => button(page, 'Download').tap())).toEqual({
      file: 'script-script-document-title-broken-script-picks.bd',
      status: 0,
      replays: texts.map((name) => `${name} 1`),
    });
    expect([errors, outside(requests)]).toEqual([[], []]);
  });

  test('a long list grows as its end comes near', async () => {
    const { address } = gallery({ 'set.bd': corridors(Array(40).fill({ name: 'Same', won: [] })) });
    const { page } = await open(address, PHONE);
    expect(await page.locator('.card').count()).toBeLessThan(40);
    await page.locator('.card').last().scrollIntoViewIfNeeded();
    await page.getByText('#40').waitFor();
  });
});
