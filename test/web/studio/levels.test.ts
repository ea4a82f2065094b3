import { join } from 'node:path';
import { expect, it } from 'vitest';
import { serving } from '../../cli/serving.js';
import { replaceAtOnce } from '../../node/folder.js';
import { describeInBrowser, soon } from '../browser.js';
import { holdSolving } from './harness.js';

const WORLD = `kouriku 1
// Mine.
Level {
  Name: <i>One</i>
  Map {
    @...
    ...E
  } // the map
}
Level {
  Name: Two
  Map {
    E..@
  }
  Solution: N // outdated
}
`;

describeInBrowser('the level editor', (open) => {
  async function studio(files: Record<string, string>, name = 'mine.kouriku') {
    const space = await serving(`studio ${name}`, files);
    const { page, errors } = await open(space.address);
    const click = (label: string) => page.getByRole('button', { name: label, exact: true }).first().click();
    return {
      ...space,
      page,
      errors,
      click,
      shows: (text: string) => page.locator('.cave-editor').getByText(text).first().waitFor(),
      picture: () =>
        page
          .locator('.map canvas')
          .first()
          .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
      async retype(line: string, text: string) {
        await page.locator('.cm-line', { hasText: line }).click();
        await page.keyboard.press('End');
        await page.keyboard.press('Shift+Home');
        await page.keyboard.type(text);
      },
      async save() {
        await page.getByText('Unsaved').waitFor();
        await page.keyboard.press('Control+s');
        await page.getByText('Saved', { exact: true }).waitFor();
      },
    };
  }

  it('solves as one types, and writes solutions that verify', async () => {
    const files = { 'mine.kouriku': WORLD.replaceAll('\n', '\r\n') };
    const { page, shows, retype, picture, click, save, read, run, errors } = await studio(files);
    await shows('1. <i>One</i>');
    await shows('2 moves');
    await retype('...E', 'E...');
    await soon(() => page.locator('.arrows').textContent()).toBe('↓');
    await retype('@...', '@#..');
    await retype('E...', '#..E');
    await shows('No move wins from the 1 position');

    const good = await picture();
    await page.keyboard.type('x');
    await page.locator('.problems', { hasText: 'unknown map letter "x"' }).waitFor();
    await page.getByText('These are the last good pictures.').waitFor();
    expect(await picture()).toBe(good);

    await retype('#..E', '...E');
    await shows('↓ →');
    await click('Write solution');
    await shows('The text holds a solution');
    await page.locator('.thumbnail', { hasText: 'Two' }).click();
    await shows('The stored solution no longer wins');
    await click('Write all solutions');
    await save();
    const text = WORLD.replace('@...', '@#..').replace('the map', 'the map\n  Solution: SE').replace(': N', ': W');
    expect(read('mine.kouriku')).toBe(text.replaceAll('\n', '\r\n'));
    expect(run('verify mine.kouriku').status).toBe(0);
    expect(errors).toEqual([]);
  });

  it('starts a new file, paints on it, shows the solution and follows the disk', async () => {
    const { page, shows, click, save, read, cwd, errors } = await studio({});
    await shows('moves');
    await click('Watch');
    await page.locator('.theatre [data-status=won]').waitFor();
    await page.locator('dialog.theatre').evaluate((dialog: HTMLDialogElement) => dialog.close());

    await click('EXIT');
    const map = page.locator('.map canvas');
    const cell = ((await map.boundingBox())?.width ?? 0) / 9;
    await map.click({ position: { x: 2.5 * cell, y: cell / 2 } });
    await click('CRYSTAL');
    await map.click({ position: { x: 1.5 * cell, y: cell / 2 } });
    await page.locator('.cm-line', { hasText: '@*E..#...' }).waitFor();
    await page.keyboard.press('Control+z');
    await save();
    expect(read('mine.kouriku')).toContain('@.E..#...');

    replaceAtOnce(join(cwd, 'mine.kouriku'), 'kouriku 1\nMap { E.@ }');
    await soon(() => page.locator('.arrows').textContent()).toBe('←');
    expect(errors).toEqual([]);
  });

  it('paints every cell of a quick drag, as one step to undo and redo from the map', async () => {
    const text = 'kouriku 1\nMap {\n@.......\n........\n........\n.......E\n}';
    const { page, shows, click, errors } = await studio({ 'mine.kouriku': text });
    const rows = async () => (await page.locator('.cm-line').allTextContents()).slice(2, 6).join(' ');
    await shows('2 moves');
    await click('WALL');
    const { x = 0, y = 0, width = 0 } = (await page.locator('.map canvas').boundingBox()) ?? {};
    const move = (column: number, row: number) =>
      page.mouse.move(x + ((column + 0.5) * width) / 8, y + ((row + 0.5) * width) / 8);
    await move(2, 0);
    await page.mouse.down();
    await page.mouse.up();
    await move(0, 3);
    await page.mouse.down();
    await move(2, 1);
    // Longer than the editor's history would join changes over.
    await page.waitForTimeout(600);
    await move(8, 1);
    await page.mouse.up();
    await move(4, 2);

    const steps = [
      '@....... ........ ........ .......E',
      '@.#..... ........ ........ .......E',
      '@.#..... ..###### .#...... #......E',
    ];
    expect(await rows()).toBe(steps[2]);
    for (const [key, step] of [
      ['z', 1],
      ['z', 0],
      ['y', 1],
      ['Shift+Z', 2],
    ] as const) {
      await page.keyboard.press(`Control+${key}`);
      expect(await rows()).toBe(steps[step]);
    }
    expect(errors).toEqual([]);
  });

  it('writes all solutions only when all levels are solved, and names those that have none', async () => {
    const { page, shows, click, save, read } = await studio({ 'mine.kouriku': WORLD });
    await page.getByText('2 of 2 levels solved').waitFor();
    const release = await holdSolving(page, 'solveLevel');
    await page.keyboard.press('Control+End');
    await page.keyboard.insertText(
      'Level {\n Name: Shut\n Map { @#E }\n}\nLevel {\n Name: Late\n Map { @.....E }\n}\n',
    );
    await shows('4. Late');
    await click('Write all solutions');
    await page.getByText('Writing the solutions waits').waitFor();
    await release();
    await page.getByText('No solution was written for 1 level: 3. Shut.').waitFor();
    await save();
    expect(read('mine.kouriku').match(/Solution: \w+/g)).toHaveLength(3);
  });

  it('shows the tiles of a file without levels', async () => {
    const { page, errors } = await studio({}, 'mine.tiles');
    await page.locator('.tile-list li').first().getByText('SLEDGE').waitFor();
    expect(errors).toEqual([]);
  });

  it('draws, completes, follows and exports the tiles of a generator', async () => {
    const tiles = (tint: string) => `kouriku 1\nWallTile HEDGE like WALL { Tint: ${tint} }\n`;
    const generator =
      '@game kouriku\n@tiles "./mine.tiles"\nstart { element SNOW:6, HEDGE\n objects { Point=0 0 HEDGE } }\n';
    const files = { 'mine.cave': generator, 'mine.tiles': tiles('#0a0') };
    const { page, picture, click, run, read, cwd, errors } = await studio(files, 'mine.cave');
    await page.locator('[data-verdict=kept]').first().waitFor();
    const [download] = await Promise.all([page.waitForEvent('download'), click('Export kept')]);
    await download.saveAs(join(cwd, download.suggestedFilename()));
    expect(read('mine.kouriku')).toContain('WallTile HEDGE');
    expect(run('verify mine.kouriku').status).toBe(0);

    await page
      .locator('[data-verdict=kept] canvas')
      .first()
      .hover({ position: { x: 3, y: 3 } });
    await page.locator('.caption', { hasText: '0,0 HEDGE: line 4' }).waitFor();

    const green = await picture();
    replaceAtOnce(join(cwd, 'mine.tiles'), tiles('#a00'));
    await soon(picture).not.toBe(green);

    await page.locator('.cm-content').press('Control+End');
    await page.keyboard.type('a { element HED');
    await page.getByRole('option', { name: 'HEDGE' }).waitFor();
    expect(errors).toEqual([]);
  });
});
