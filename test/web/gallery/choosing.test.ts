// Picking caves in the gallery: what the cards say, what the page remembers, and what a download holds.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { corridors } from '../../cli/corridors.js';
import { describeInBrowser, soon } from '../browser.js';
import { downloaded } from '../downloads.js';
import { button, field, gallery, numbers } from './space.js';

const by = (author: string, set: string) => set.replace('[game]', `[game]\nAuthor=${author}`);
const LOSER = ['[replay]', 'Level=2', 'RandomSeed=0', 'Movements=l20', '[/replay]'];
/** On level 5, the exit is two steps nearer. */
const SHORTCUT = ['[objects]', '[Level=5]', 'Point=5 1 OUTBOX', '[/Level]', '[/objects]'];

const SETS = {
  'a.bd': by(
    'Ann',
    corridors([
      { name: 'Far', length: 5, won: [1, 5], lines: ['Remark=Cavewright 0.1.0: draw classic --seed kk', ...SHORTCUT] },
      { name: '', won: [] },
      { name: 'Twin', length: 3, lines: ['Author=Guest', ...LOSER] },
    ]),
  ),
  'b.bd': by('Bob', corridors([{ name: 'Twin', length: 2 }], 'Others')),
};

const card = (page: Page, number: number) => page.locator('.card').filter({ hasText: `#${number}` });
const box = (page: Page, number: number) => card(page, number).getByRole('checkbox');

describeInBrowser('choosing caves in the gallery', (open) => {
  test('Back closes what covers the page, and a reload keeps all that was chosen', async () => {
    const { address, run } = gallery(SETS);
    const { page, errors } = await open(address);
    const chosen = async () => [
      await numbers(page),
      await page.locator('.bar button').innerText(),
      await card(page, 1).getByRole('img').getAttribute('aria-label'),
    ];
    for (const number of [1, 4]) await box(page, number).check();
    await field(page, 'Sort by').selectOption('moves');
    await field(page, 'Show').selectOption('won');
    await field(page, 'Routes').check();
    await card(page, 1).getByLabel('Level 5', { exact: true }).check();
    const expected = ['#4 #3 #1', 'Download 2', 'Map of level 5, with the route'];
    await soon(chosen).toEqual(expected);

    for (const [opener, close] of [
      ['Play: Far', () => page.goBack()],
      ['Watch: Far', () => button(page, 'Close').click()],
      ['Enlarge: Far', () => page.goBack()],
    ] as const) {
      await button(page, opener).click();
      await page.locator('dialog').waitFor();
      await close();
      await page.locator('dialog').waitFor({ state: 'detached' });
      expect([page.url(), await chosen()]).toEqual([address, expected]);
    }
    await page.reload();
    await soon(chosen).toEqual(expected);
    // No closed dialog has left a step behind.
    await page.goBack();
    expect(page.url()).toBe('about:blank');
    await page.goForward();
    await soon(chosen).toEqual(expected);

    run('gallery b.bd a.bd -o g');
    await page.reload();
    expect(await button(page, 'Download').isDisabled()).toBe(true);
    expect(errors).toEqual([]);
  });

  test('a card says whose cave it is and which level it measures, and Find looks at just that', async () => {
    const { page, errors } = await open(gallery(SETS, ' --gif').address);
    const figures = () => card(page, 1).locator('.figures').innerText();
    const movesIn = (text: string) => Number(/moves\s+(\d+)/.exec(text)?.[1]);
    const first = await figures();
    expect(first).toContain('Measured on level 1');
    await card(page, 1).getByLabel('Level 5', { exact: true }).check();
    await soon(figures).toContain('Measured on level 5');
    expect(movesIn(await figures())).toBe(movesIn(first) - 2);
    expect(await card(page, 1).getByRole('link').innerText()).toBe('GIF of level 1');
    await card(page, 1).getByLabel('Level 2', { exact: true }).check();
    await soon(figures).toBe('Not measured: level 2 has no winning replay.');

    expect(await page.locator('.about span:has-text("by ")').allInnerTexts()).toEqual(
      ['Ann', 'Ann', 'Guest', 'Bob'].map((name) => `by ${name}`),
    );
    const finds = { ann: '#1 #2', 'cave 2': '#2', '#3': '#3', '4': '#4', kk: '#1', classic: '', cavewright: '' };
    for (const [text, found] of Object.entries(finds)) {
      await field(page, 'Find').fill(text);
      expect([text, await numbers(page)]).toEqual([text, found]);
    }
    expect(errors).toEqual([]);
  });

  test('a download from several sets keeps each author, and says what is changed or will not verify', async () => {
    const { address, cwd, read } = gallery(SETS);
    const { page } = await open(address);
    const message = () => page.locator('.message').innerText();
    expect(await card(page, 3).locator('.levels').innerText()).toMatch(/replay\s+wins\s+loses\s+–/);
    for (const number of [1, 3, 4]) await box(page, number).check();
    expect(await message()).toBe('Ticked with a replay that loses, which verify will report: Twin.');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    const { name } = await downloaded(page, page.locator('button:focus'), cwd);
    expect(read(name).match(/^(Name|Author)=.*/gm)).toEqual([
      'Name=Corridors',
      ...['Name=Far', 'Author=Ann', 'Name=Twin', 'Author=Guest', 'Name=Twin 2', 'Author=Bob'],
    ]);
    await soon(message).toContain('Downloaded with a replay that loses, which verify will report: Twin.');
    expect(await message()).toContain('the header of b.bd is not kept');
    expect(await message()).toContain('Numbered 1 cave whose name was taken: Twin is now Twin 2.');
    await button(page, 'Play: Far').press('d');
    expect(await page.locator(':focus').innerText()).toBe('Download 3');
  });

  test('Show follows ticks and wins, and a win outlasts a reload', async () => {
    const { page, errors } = await open(gallery(SETS).address);
    await field(page, 'Tick all').check();
    await field(page, 'Show').selectOption('ticked');
    await box(page, 1).press('Space');
    expect(await numbers(page)).toBe('#2 #3 #4');
    expect(await card(page, 2).locator(':focus').count()).toBe(1);

    await field(page, 'Show').selectOption('not won');
    await button(page, 'Play: Cave 2').click();
    await page.locator('[data-status="playing"]').waitFor();
    await page.keyboard.down('ArrowRight');
    await button(page, 'Save replay').click();
    await page.getByText('is in your downloads').waitFor();
    await button(page, 'Close').click();
    await page.getByText('No cave matches.').waitFor();
    await page.reload();
    await field(page, 'Show').selectOption('won');
    await card(page, 2).getByText('Measured on level 1').waitFor();
    await button(page, 'Watch: Cave 2').click();
    await page.locator('[data-status="won"]').waitFor();
    expect(errors).toEqual([]);
  });

  test('a picture is enlarged, and a long name is shown whole', async () => {
    const name = 'The very long and winding name of a cave that does not fit on one line of a card';
    const { page } = await open(gallery({ 'set.bd': corridors([{ name, length: 30 }]) }).address);
    const [title, whole] = await Promise.all(['.name', '.card'].map((it) => page.locator(it).boundingBox()));
    expect(title?.width).toBeLessThan(whole?.width ?? 0);
    expect(await page.locator('.name').evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
    await button(page, 'Enlarge').click();
    const picture = page.getByRole('dialog', { name }).getByRole('img');
    expect((await picture.boundingBox())?.width).toBeGreaterThan(3 * (whole?.width ?? 0));
    await page.keyboard.press('Escape');
    await picture.waitFor({ state: 'detached' });
  });
});
