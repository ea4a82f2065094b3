import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { SMALL } from '../../cli/cavewright.js';
import { describeInBrowser, soon } from '../browser.js';
import { button, named, studioIn } from './harness.js';

describeInBrowser('the studio', (open) => {
  const studio = studioIn(open);

  it('redraws as one types, keeps the pictures through a mistake, and saves', async () => {
    const { page, drawn, picture, read, errors } = await studio({ 'mine.cave': SMALL.replaceAll('\n', '\r\n') });
    await drawn('Mine');
    const before = await picture();
    await page.keyboard.press('End');
    await page.keyboard.type(':0, WALL ');
    await soon(picture).not.toBe(before);
    await page.keyboard.press('Control+End');
    await page.keyboard.insertText(named('<i>Last</i>'));
    await drawn('<i>Last</i>');
    const good = await picture();

    await page.keyboard.insertText('other { sise_x 3 }');
    await page.locator('.problems', { hasText: 'did you mean size_x?' }).waitFor();
    expect(await page.locator('.cm-lintRange-error').textContent()).toBe('sise_x');
    expect(await picture()).toBe(good);

    await page.keyboard.press('Control+s');
    await page.getByText('Saved', { exact: true }).waitFor();
    const text = `${SMALL.replace('BOULDER', 'BOULDER:0, WALL ')}${named('<i>Last</i>')}other { sise_x 3 }`;
    expect(read('mine.cave')).toBe(text.replaceAll('\n', '\r\n'));
    expect(errors).toEqual([]);
  });

  it('exports proven caves that verify, and that draw makes again', async () => {
    const { page, download, run, printed, read, cwd, errors } = await studio({ 'mine.cave': SMALL + named('Small') });
    await page.getByLabel('rocks', { exact: true }).fill('WALL');
    await page.getByLabel("Pin a cave's own seed").fill('my-own');
    await page.keyboard.press('Enter');
    await page.locator('[data-seed=my-own]:not([data-verdict=waiting])').waitFor();
    const kept = page.locator('[data-verdict=kept]').first();
    await kept.getByText('difficulty').waitFor();
    await soon(() => page.locator('[data-verdict=waiting]').count()).toBe(0);

    const set = await download(button(page, 'Export kept'));
    expect(run(`verify ${set}`).status).toBe(0);
    expect(read(set).match(/\[cave\]/g)).toHaveLength(await page.locator('[data-verdict=kept]').count());
    const [, command] = /Remark=Cavewright \S+ (.*)/.exec(read(set)) ?? [];
    expect(command).toMatch(/^draw mine.cave --seed \S+ --set rocks=WALL$/);
    expect(printed(command)).toBe(printed(`draw ${set}`));

    run(`${command} -o drawn.png`);
    const pixels = (name: string) =>
      sharp(readFileSync(join(cwd, name)))
        .ensureAlpha()
        .raw()
        .toBuffer();
    expect((await pixels(await download(button(kept, 'PNG')))).equals(await pixels('drawn.png'))).toBe(true);

    await button(kept, 'Play').click();
    await page.locator('dialog.theatre canvas').first().waitFor();
    expect(errors).toEqual([]);
  });

  it('shows why a candidate is rejected, and which line placed a cell', async () => {
    const text = `@import "./block"\nstart { size_x 9  size_y 7\n  relations { block { } }\n}\n`;
    const block = 'block { element DIRT:9, DIAMOND }';
    const { page, first, drawn, retype } = await studio({ 'mine.cave': text, 'block.cave': block });
    await drawn('Mine');
    for (const key of ['ArrowDown', 'ArrowDown']) await first.locator('canvas').press(key);
    await first.getByText(/^4,4 \w+: line 3, block$/).waitFor();
    expect(await page.locator('.lit').textContent()).toBe('  relations { block { } }');

    await retype(text.replace('block { }', 'block { on WALL }'));
    await first.getByText('no-position').waitFor();
    expect(await first.locator('.place').textContent()).toBe('line 3');
    expect(await button(first, 'BDCFF').isDisabled()).toBe(true);
  });

  it('follows another editor, and loses neither text when both have changed', async () => {
    const text = `@import "./name"\n${SMALL}`;
    const { page, drawn, write, read, source, retype, download } = await studio({
      'mine.cave': text,
      'name.cave': named('First'),
    });
    await drawn('First');
    write('name.cave', named('Imported'));
    await drawn('Imported');
    write('mine.cave', text + named('Renamed'));
    await drawn('Renamed');

    await retype(text + named('Mine'));
    write('mine.cave', text + named('Theirs'));
    await page.keyboard.press('Control+s');
    await button(page, 'Load from disk').click();
    expect([await source(), read('mine.cave')]).toEqual([text + named('Theirs'), text + named('Theirs')]);
    await button(page, 'Swap it in').click();
    await button(page, 'Save').click();
    await soon(() => read('mine.cave')).toBe(text + named('Mine'));
    expect(read(await download(button(page, 'Download it')))).toBe(text + named('Theirs'));
  });

  it('stops a runaway generator, names a @set and a refused import, and lives on', async () => {
    const { page, drawn, retype, picture } = await studio({ 'mine.cave': SMALL, 'notes.txt': 'private' });
    await drawn('Mine');
    const before = await picture();
    for (const [text, message] of [
      ['start { relations { a { count 99999999 } } }\na { element DIRT }', /over the limit|stopped after/],
      ['@set {\n  classic\n}', /this is a @set/],
      [`@import "./notes.txt"\n${SMALL}`, /imports only files that end in .cave/],
    ] as const) {
      await retype(text);
      await page.locator('.problems', { hasText: message }).waitFor();
      expect(await picture()).toBe(before);
    }
    await retype(SMALL + named('Alive'));
    await drawn('Alive');
  });

  it.each<[string, Record<string, string>]>([
    ['a new', {}],
    ['an empty', { 'mine.cave': '' }],
  ])('starts %s file from a choice, and warns of leaving it unsaved', async (_, files) => {
    const { page, list, run } = await studio(files);
    await page.getByRole('button', { name: /^a small start/ }).click();
    await page.locator('[data-verdict=kept]').first().waitFor();
    const warns = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    expect([list(), await warns()]).toEqual([Object.keys(files), true]);
    await button(page, 'Save').click();
    await page.getByText('Saved', { exact: true }).waitFor();
    expect([run('check mine.cave').status, await warns()]).toEqual([0, false]);
  });

  it('starts from a blank page, and leads to its keys and the manual', async () => {
    const { page, drawn, errors } = await studio({});
    await page.getByRole('button', { name: /^a blank page/ }).click();
    await page.locator('.problems', { hasText: 'add one, such as' }).waitFor();
    await page.keyboard.insertText(SMALL);
    await drawn('Mine');
    await page.keyboard.press('F1');
    await page.getByRole('dialog').getByText('Ctrl-Space').waitFor();
    await page.keyboard.press('Escape');

    await button(page, 'Help').click();
    const links = page.getByRole('dialog').getByRole('link');
    const hrefs = await links.evaluateAll((all: HTMLAnchorElement[]) => all.map((link) => link.href));
    expect(hrefs.length).toBeGreaterThan(1);
    for (const href of hrefs) expect((await fetch(href)).status, href).toBe(200);
    const [manual] = await Promise.all([page.context().waitForEvent('page'), links.getByText('The studio').click()]);
    await manual.locator('a[href="commands.md#generate"]').first().click();
    await manual.locator('h2#generate:target').waitFor();
    expect(errors).toEqual([]);
  });

  it('offers the source as a download when it has no file', async () => {
    const { page, first, download, read, retype, drawn } = await studio({}, 'studio');
    await page.getByRole('button', { name: /^classic/ }).click();
    expect(await download(button(page, 'Download'))).toBe('classic.cave');
    expect(read('classic.cave')).toBe(readFileSync('generators/classic.cave', 'latin1'));
    await retype(SMALL + named('Small'));
    await drawn('Small');

    // Ctrl-S snaps downwards in the player, so the next download is the picture.
    const names: string[] = [];
    page.on('download', (file) => names.push(file.suggestedFilename()));
    await button(first, 'Play').click();
    await page.keyboard.press('Control+s');
    await button(page, 'Close').click();
    expect([await download(button(first, 'PNG'))]).toEqual(names);
    expect(names).toEqual([expect.stringMatching(/\.png$/)]);
  });
});
