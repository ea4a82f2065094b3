import { expect, it } from 'vitest';
import { caveOf, FIELD, fileOf } from '../../games/boulderdash/learning/originals.js';
import { describeInBrowser, soon } from '../browser.js';
import { button, studioIn } from './harness.js';

const MAP = '[map]\nWWWWWWWWW\nWP.d...XW\nW.......W\nW.......W\nWWWWWWWWW\n[/map]\n';
const OBJECTS = '[objects]\nPoint=7 3 BOULDER\n[/objects]\n';
const SCORES = '[highscore]\n500 Ann\n[/highscore]\n';
const REPLAY = '[replay]\nLevel=1\nPlayer=Ann\nSuccess=true\nMovements=.25 r6\n[/replay]\n';
const cave = (name: string, more = '') =>
  `[cave]\nName=${name}\n; about ${name}\nSize=9 5\nFrameTime=200\nDiamondsRequired=1\n${MAP}${more}[/cave]\n`;
const set = (...caves: string[]) =>
  `[BDCFF]\nVersion=0.5\n[game]\n; mine\nLevels=5\n${caves.join('')}[/game]\n[/BDCFF]\n`;
const GENERATOR = 'start {\n size_x 20\n size_y 12\n element DIRT:14, BOULDER:2, DIAMOND, SPACE\n}\n';

describeInBrowser('the studio of a cave set', (open) => {
  async function studio(text: string, files = {}) {
    const space = await studioIn(open)({ 'mine.bd': text, ...files }, 'studio mine.bd');
    const { page } = space;
    async function pointAt(x: number, y: number) {
      const box = (await page.locator('.cave-editor .map canvas').boundingBox()) ?? { x: 0, y: 0, width: 0 };
      await page.mouse.move(box.x + ((x + 0.5) * box.width) / 9, box.y + ((y + 0.5) * box.width) / 9);
    }
    return {
      ...space,
      card: (name: string) => page.locator('.overview .card', { hasText: name }),
      titles: () => page.locator('.overview .card b').allTextContents(),
      verdicts: async () =>
        (await page.locator('.level-tabs .badge').allTextContents()).map((words) => words.split(' ')[0]).join(' '),
      async drag(from: [number, number], to = from) {
        await pointAt(...from);
        await page.mouse.down();
        await pointAt(...to);
        await page.mouse.up();
      },
      async save() {
        await page.getByText('Unsaved').waitFor();
        await page.keyboard.press('Control+s');
        await page.getByText('Saved', { exact: true }).waitFor();
      },
    };
  }

  it('moves, renames and deletes caves, offers what was left unsaved, and says what verify would', async () => {
    const [a, b, c] = [cave('A', REPLAY), cave('<b>', OBJECTS + SCORES), cave('C')];
    const { page, card, titles, save, read, run, notice, errors } = await studio(set(a, b, c).replaceAll('\n', '\r\n'));
    await soon(() => page.locator('.curve circle').count()).toBe(3);
    await card('1. A').locator('canvas').dragTo(card('3. C'));
    await soon(titles).toEqual(['1. <b>', '2. C', '3. A']);
    await button(card('2. C'), 'Delete').click();
    await button(card('2. A'), 'Rename').click();
    await page.keyboard.type('Last\n');
    await soon(titles).toEqual(['1. <b>', '2. Last']);

    page.once('dialog', (warning) => warning.accept());
    await page.reload();
    await button(page, 'Swap it in').click();
    await soon(titles).toEqual(['1. <b>', '2. Last']);
    await save();
    await notice('does not pass verify. There is no replay for 1. <b>.');
    expect(run('verify mine.bd').status).toBe(1);
    expect(read('mine.bd')).toBe(set(b, a.replace('=A', '=Last')).replaceAll('\n', '\r\n'));
    expect(errors).toEqual([]);
  });

  it('judges each stroke, mends, plays from a cell, and saves a set that verifies', async () => {
    const { page, drag, verdicts, save, read, run, errors } = await studio(set(cave('A', OBJECTS + SCORES + REPLAY)));
    await soon(verdicts).toBe('won won won won won');
    await page.locator('.plan', { hasText: 'diamond' }).waitFor();
    await button(page, 'STEELWALL').click();
    await button(page, 'Line').click();
    await drag([5, 1], [5, 3]);
    await soon(verdicts).toBe('impossible impossible impossible impossible impossible');
    await button(page, 'Mend all levels').click();
    await soon(verdicts).toBe('won won won won won');

    await page.keyboard.press('Control+z');
    await button(page, 'DIRT').click();
    await drag([5, 3]);
    await page.getByLabel('Diamonds needed, level 5').fill('2');
    await page.keyboard.press('Enter');
    await soon(verdicts).toBe('won won won won impossible');

    await button(page, 'Play from here').click();
    await drag([6, 2]);
    await page.locator('dialog.theatre').evaluate((dialog: HTMLDialogElement) => dialog.close());
    await save();
    await page.locator('.notice', { hasText: 'There is no replay for 1. A (level 5).' }).waitFor();
    const saved = read('mine.bd');
    for (const kept of ['; mine', '; about A', OBJECTS, SCORES, 'Player=Ann', 'WP.d.W.XW', 'Required=1 1 1 1 2'])
      expect(saved).toContain(kept);
    expect(run('verify mine.bd').status).toBe(0);
    expect(errors).toEqual([]);
  });

  it('redoes a cave from the generator beside the file, and adds one more like it', async () => {
    const [made, other] = [cave('A', 'Remark=Cavewright 0.2.0: draw little.cave --seed 1\n'), cave('B', REPLAY)];
    const { page, card, titles, save, read, run, errors } = await studio(set(made, other), {
      'little.cave': GENERATOR,
    });
    await button(card('1. A'), 'Redo').click();
    await button(card('1. Little'), 'More like this').click();
    await button(page, 'Add to the set').first().click();
    await button(page, 'Close').click();
    await soon(titles).toEqual(['1. Little', expect.stringMatching(/^2\. Little ./), '3. B']);
    await save();
    expect(read('mine.bd')).toContain(other);
    expect(run('verify mine.bd').status).toBe(0);
    expect(errors).toEqual([]);
  });

  it('learns from a map to add one more like it', async () => {
    const { page, card, titles, save, read, errors } = await studio(
      fileOf(caveOf(FIELD, 'Name=Field'), cave('B', REPLAY)),
    );
    await button(card('1. Field'), 'More like this').click();
    await button(page, 'Add to the set').first().click();
    await button(page, 'Close').click();
    await soon(titles).toEqual(['1. Field', expect.stringMatching(/^2\. (?!Field)/), '3. B']);
    await save();
    expect(read('mine.bd')).toContain('Remark=After "Field" by Ada Quarry.');
    expect(errors).toEqual([]);
  });
});
