import { expect, it } from 'vitest';
import { SMALL } from '../../cli/cavewright.js';
import { describeInBrowser, soon } from '../browser.js';
import { named, studioIn } from './harness.js';

/** Longer than the editor waits before it opens a list of completions, and then before that takes keys. */
const PAUSE_MS = 400;

describeInBrowser('typing in the studio', (open) => {
  const studio = studioIn(open);

  it('takes Enter for a new line after a whole word, and for the completion after half of one', async () => {
    const { page, drawn, retype, source, errors } = await studio({ 'mine.cave': SMALL });
    await drawn('Mine');
    for (const [typed, result] of [
      ['DIRT', 'DIRT\n  size_x 40'],
      ['dirt', 'dirt\n  size_x 40'],
      ['BUTTERFL', /^BUTTERFLY\w*size_x 40$/],
    ] as const) {
      await retype('start {\n  element ');
      await page.keyboard.type(typed.slice(0, -1));
      await page.getByRole('listbox').waitFor();
      await page.keyboard.type(typed.slice(-1));
      await page.waitForTimeout(PAUSE_MS);
      if (typeof result !== 'string') await page.locator('.cm-tooltip-autocomplete:not([class*=disabled])').waitFor();
      await page.keyboard.press('Enter');
      await page.keyboard.insertText('size_x 40');
      expect((await source()).replace('start {\n  element ', '')).toMatch(result);
    }
    expect(errors).toEqual([]);
  });

  it('says what a keyword, a flag and an attribute mean', async () => {
    const { page, drawn } = await studio({ 'mine.cave': `${SMALL}@cave {\n  TimeValue=2\n}\n` });
    await drawn('Mine');
    for (const [word, meaning] of Object.entries({ size_x: /width/, OVERLAP: /stamped/, TimeValue: /points/ })) {
      await page.locator('.cm-content').getByText(word, { exact: true }).first().hover();
      await page.locator('.description', { hasText: word }).getByText(meaning).waitFor();
    }
    await page.keyboard.press('Control+End');
    await page.keyboard.type('a { symm');
    await soon(() => page.locator('.cm-completionInfo').innerText()).toContain('mirror');
  });

  it('keeps the cursor in view while the mouse rests on a picture', async () => {
    const { page, first, drawn } = await studio({ 'mine.cave': SMALL + '// padding\n'.repeat(200) });
    const top = () => page.locator('.cm-scroller').evaluate((scroller) => scroller.scrollTop);
    await drawn('Mine');
    await page.keyboard.press('Control+End');
    await soon(top).toBeGreaterThan(1000);
    await first.locator('canvas').hover();
    await soon(top).toBeLessThan(100);

    await page.keyboard.insertText(named('Rested'));
    await drawn('Rested');
    // The caption shows that the line was lit again.
    await first.locator('.caption').evaluate((caption) => caption.replaceChildren());
    await page.keyboard.insertText(named('Again'));
    await drawn('Again');
    await first.locator('.caption', { hasText: 'line' }).waitFor();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await top()).toBeGreaterThan(1000);
  });

  it('types over a selection without an error, and does not wrap a wide map', async () => {
    const { page, drawn, source, errors } = await studio({ 'mine.cave': `// A comment.\n${SMALL}` });
    await drawn('Mine');
    await page.keyboard.press('Control+a');
    await page.keyboard.type('xy');
    await page.keyboard.press('Control+a');
    await page.keyboard.type('{');
    expect(await source()).toBe('{xy}');

    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(`start { map {\n  |${'w. '.repeat(60)}|\n} }`);
    const heights = await page.evaluate(() =>
      [...document.querySelectorAll('.cm-line')].map((line) => line.clientHeight),
    );
    expect(Math.max(...heights) / Math.min(...heights)).toBeLessThan(1.5);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    expect(errors).toEqual([]);
  });
});
