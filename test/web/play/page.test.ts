import { chmodSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { workspace } from '../../cli/cavewright.js';
import { serving } from '../../cli/serving.js';
import { describeInBrowser } from '../browser.js';
import { downloaded } from '../downloads.js';

/** Won by holding one key, at any pace. */
const CORRIDOR = `[BDCFF]
[game]
[cave]
Name=Corridor
Size=6 3 ; a comment that the writer would drop
DiamondsRequired=1
HatchingDelay=2
[map]
WWWWWW
WPd.XW
WWWWWW
[/map]
[/cave]
[/game]
[/BDCFF]
`.replaceAll('\n', '\r\n');

const AMIGA =
  'BoulderGame(GameName("Mine"), Cave(Name("Corridor"), Maps("ssssss" "sSdgXs"), Level(DiaReq(1), Time(999))))';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function clear(page: Page) {
  await button(page, 'Play').click();
  await page.keyboard.down('ArrowRight');
  await page.getByText('Cave cleared').waitFor();
  await page.keyboard.up('ArrowRight');
}

describeInBrowser('play', (open) => {
  async function win(name = 'set.bd', text = CORRIDOR) {
    const space = await serving(`play ${name}`, { [name]: text });
    const { page, errors } = await open(space.address);
    await clear(page);
    return { ...space, page, errors, save: () => page.getByRole('button', { name: 'Save replay' }).click() };
  }

  it('adds a win to the file, and leaves the rest as it was', async () => {
    const { page, errors, save, run, read } = await win();
    await save();
    await page.getByText('The replay is saved').waitFor();
    expect(run('verify set.bd').status).toBe(0);
    expect(read('set.bd').replace(/\[replay\].*\[\/replay\]\r\n/s, '')).toBe(CORRIDOR);
    expect(errors).toEqual([]);
  });

  it('saves the win of an Amiga game beside it', async () => {
    const { page, errors, save, run, read } = await win('game.bdash', AMIGA);
    await save();
    await page.getByText('The replay is saved beside game.bdash.').waitFor();
    expect(run('verify game.bdash').stdout).toContain('level 1: won');
    expect(read('game.bdash')).toBe(AMIGA);
    await page.reload();
    await page.getByRole('button', { name: 'Watch solution', disabled: false }).waitFor();
    expect(errors).toEqual([]);
  });

  it('saves after a comment was added to the file, and after another tab has saved', async () => {
    const { page, cwd, save, read, address, errors } = await win();
    const other = await page.context().newPage();
    await other.goto(address);
    await clear(other);
    const edited = CORRIDOR.replace('[cave]', '; A note.\r\n[cave]');
    writeFileSync(join(cwd, 'set.bd'), edited);
    await button(other, 'Save replay').click();
    await other.getByText('The replay is saved').waitFor();
    await page.bringToFront();
    await save();
    await page.getByText('The replay is saved').waitFor();
    expect(read('set.bd').match(/\[replay\]/g)).toHaveLength(2);
    expect(read('set.bd').replace(/\[replay\].*\[\/replay\]\r\n/s, '')).toBe(edited);
    expect(errors).toEqual([]);
  });

  it('leaves a read-only file as it is, and holds the win until it can be saved', async () => {
    const { page, cwd, save, read, run, list, errors } = await win();
    chmodSync(join(cwd, 'set.bd'), 0o444);
    await save();
    await page.getByText('Not saved: set.bd is read-only.').waitFor();
    expect([read('set.bd'), list()]).toEqual([CORRIDOR, ['set.bd']]);
    await button(page, 'Menu').click();
    await page.getByText('1 replay could not be saved.').waitFor();
    expect(await button(page, 'Watch solution').isDisabled()).toBe(true);
    const objects = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    expect(await objects()).toBe(true);
    const elsewhere = workspace();
    const { name } = await downloaded(page, button(page, 'Download'), elsewhere.cwd);
    expect([elsewhere.run(`verify ${name}`).status, await objects()]).toEqual([0, false]);

    chmodSync(join(cwd, 'set.bd'), 0o644);
    await button(page, 'Save again').click();
    await page.getByRole('button', { name: 'Watch solution', disabled: false }).waitFor();
    expect([run('verify set.bd').status, read('set.bd').match(/\[replay\]/g)?.length]).toEqual([0, 1]);
    expect(errors).toEqual([]);
  });

  it('does not write over what another program has saved, and says so if the file is moved away', async () => {
    const { page, cwd, save, read } = await win();
    const theirs = CORRIDOR.replace('WPd.XW', 'WPdWXW');
    writeFileSync(join(cwd, 'set.bd'), theirs);
    await save();
    await page.getByText('another program has changed set.bd').waitFor();
    expect(read('set.bd')).toBe(theirs);
    renameSync(join(cwd, 'set.bd'), join(cwd, 'away.bd'));
    page.on('dialog', (question) => question.accept());
    await page.reload();
    await page.getByText('set.bd has been moved or deleted').waitFor();
  });
});
