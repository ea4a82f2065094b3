import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { serving } from '../../cli/serving.js';
import { describeInBrowser } from '../browser.js';

/** Won by holding one key, at any pace. */
const CORRIDOR = `[BDCFF]
[game]
[cave]
Name=Corridor
Size=6 3 ; a comment that the writer would drop
DiamondsRequired=1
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

describeInBrowser('play', (open) => {
  async function win(name = 'set.bd', text = CORRIDOR) {
    const space = await serving(`play ${name}`, { [name]: text });
    const { page, errors } = await open(space.address);
    await page.getByRole('button', { name: /^(Play|Start)/ }).click();
    await page.keyboard.down('ArrowRight');
    await page.getByText('Cave cleared').waitFor();
    await page.keyboard.up('ArrowRight');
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

  it('does not write over what another program has saved', async () => {
    const { page, cwd, save, read } = await win();
    writeFileSync(join(cwd, 'set.bd'), 'theirs');
    await save();
    await page.getByText('another program has changed set.bd').waitFor();
    expect(read('set.bd')).toBe('theirs');
  });
});
