import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { MAIN, SMALL, workspace } from '../../cli/cavewright.js';
import type { serving } from '../../cli/serving.js';
import { describeInBrowser, soon } from '../browser.js';
import { button, named, studioIn } from './harness.js';

/** Root may write anywhere, until it gives that right up. */
const AS_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];

const servingAsUser: typeof serving = async (line, files) => {
  const space = workspace(files);
  const [program, ...words] = [...AS_USER, process.execPath, MAIN, ...line.split(' '), '--no-open'];
  const child = spawn(program, words, { cwd: space.cwd });
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const [printed] = await once(child.stdout, 'data');
  return { ...space, child, ended, address: String(printed).trim() };
};

describeInBrowser('saving in the studio', (open) => {
  const studio = studioIn(open);

  it.each([
    ['file', 'own/mine.cave', 'own/mine.cave', SMALL],
    ['folder', 'own/mine.cave', 'own', SMALL],
    ['level file', 'own/mine.kouriku', 'own/mine.kouriku', 'kouriku 1\nLevel {\n Map { E.@ }\n Solution: W\n}\n'],
  ])('says that a read-only %s cannot be written, and loses nothing', async (_, path, locked, text) => {
    const session = await studio({ [path]: text }, `studio ${path}`, servingAsUser);
    const { page, cwd, notice, read, list, download, source, warnsOfLeaving } = session;
    chmodSync(join(cwd, locked), 0o555);
    await page.getByText('Saved', { exact: true }).waitFor();
    await page.locator('.cm-content').press('Control+End');
    await page.keyboard.type('// more');
    await page.keyboard.press('Control+s');
    await notice(`Not saved: cannot write ${path}: permission denied.`);
    expect([read(path), list('own').length, await source()]).toEqual([text, 1, `${text}// more`]);
    expect([await page.locator('.save-state').textContent(), await warnsOfLeaving()]).toEqual(['Unsaved', true]);
    expect(read(await download(button(page, 'Download the text')))).toBe(`${text}// more`);

    chmodSync(join(cwd, locked), 0o755);
    await button(page, 'Save').click();
    await soon(() => page.locator('.notice').count()).toBe(0);
    expect(read(path)).toBe(`${text}// more`);
  });

  it('does not save a text that would garble the file', async () => {
    const cyrillic = `// \xcf\xe5\xf9\xe5\xf0\xe0\n${SMALL}`;
    const { page, drawn, notice, read } = await studio({ 'mine.cave': Buffer.from(cyrillic, 'latin1') });
    await drawn('Mine');
    await page.keyboard.insertText('// ж\n');
    await page.keyboard.press('Control+s');
    await notice('Not saved: in line 1 of the file, this text is garbled');
    expect(read('mine.cave')).toBe(cyrillic);
  });

  it('tells of a text that another program has replaced, and holds on to one that was saved here', async () => {
    const { page, drawn, notice, write, retype, source, read, download, warnsOfLeaving } = await studio({
      'mine.cave': SMALL,
    });
    await drawn('Mine');
    write('mine.cave', SMALL + named('Theirs'));
    await notice('Another program has changed mine.cave');
    expect(await warnsOfLeaving()).toBe(false);
    await button(page, 'Bring back the earlier text').click();
    expect(await source()).toBe(SMALL);
    await button(page, 'Discard it').click();

    await retype(SMALL + named('Precious'));
    await page.keyboard.press('Control+s');
    await page.getByText('Saved', { exact: true }).waitFor();
    for (const name of ['Stale', 'Staler']) {
      write('mine.cave', SMALL + named(name));
      await drawn(name);
    }
    await notice('The one that you saved here is set aside.');
    expect(await warnsOfLeaving()).toBe(true);
    expect(read(await download(button(page, 'Download it')))).toBe(SMALL + named('Precious'));
  });

  it('lets no key that is typed after Ctrl-S answer a conflict', async () => {
    const { page, drawn, notice, write, source, read } = await studio({ 'mine.cave': SMALL });
    await drawn('Mine');
    await page.keyboard.press('Control+End');
    await page.keyboard.type('// one');
    write('mine.cave', SMALL + named('Theirs'));
    await page.keyboard.press('Control+s');
    await notice('Not saved: first choose');
    await page.keyboard.type(' two\n');
    await page.keyboard.press('Control+s');
    await button(page, 'Keep mine').waitFor();
    expect([await source(), read('mine.cave')]).toEqual([`${SMALL}// one two\n`, SMALL + named('Theirs')]);
  });
});
