import { expect, it } from 'vitest';
import { candidateSeed } from '../../../src/pipeline/candidates/seeds.js';
import { jsonLines, SMALL, workspace } from '../../cli/cavewright.js';
import { describeInBrowser, soon } from '../browser.js';
import { downloaded } from '../downloads.js';
import { button, holdSolving, named, studioIn } from './harness.js';

/** Every seed gives the same cave. */
const FIXED = `@game kouriku
@require { moves 1~9 }
start { size_x 4  size_y 2  map {
  |@..#|
  |..E.|
} }
`;

it.each([
  ['mine.cave --set rock=WALL', 'unknown parameter rock'],
  ['classic --set nothing=1', 'unknown parameter nothing'],
  ['mine.cave --set rocks=WAL', 'WAL'],
  ['mine.cave --structure rok', 'rok'],
])('studio %s is refused, as by generate', (line, message) => {
  const { status, stderr } = workspace({ 'mine.cave': SMALL }).run(`studio ${line} --no-open`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

describeInBrowser("the studio's candidates", (open) => {
  const studio = studioIn(open);
  const firstFour = (seed: string) => [1, 2, 3, 4].map((number) => candidateSeed(seed, number));
  const remarks = (set: string) => set.match(/--seed \w+/g);

  it('exports a part of the set only when asked to, and says so', async () => {
    const { page, drawn, notice, download, read, run } = await studio({ 'mine.cave': SMALL });
    await drawn('Mine');
    const release = await holdSolving(page, 'judge', firstFour('2'));
    await page.getByLabel('Seed', { exact: true }).fill('2');
    await page.getByText(/of 12 kept so far/).waitFor();
    await soon(() => page.locator('[data-verdict=waiting]').count()).toBe(8);
    await button(page, 'Export kept').click();
    const part = read(await download(button(page, 'Export those kept so far')));
    await notice('The export lacks 8 candidates that had no verdict.');

    await button(page, 'Export kept').click();
    await notice('The export waits until the solving is done.');
    const whole = read(await download(release));
    const generated = run('generate mine.cave -n 12 --attempts 12 --seed 2 --jobs 1 --json -o all.bd').stdout;
    expect(remarks(whole)).toEqual(jsonLines(generated).map(({ seed }) => `--seed ${seed}`));
    expect(remarks(part)?.length).toBeLessThan(jsonLines(generated).length);
    expect(await page.locator('.notice').count()).toBe(0);

    await holdSolving(page, 'judge', firstFour('3'));
    await page.getByLabel('Seed', { exact: true }).fill('3');
    await button(page, 'Export kept').click();
    await page.locator('.cm-content').press('Space');
    await notice('The export was called off, since the text has changed.');
  });

  it('says that an export is old while an import or a parameter has an error', async () => {
    const files = { 'mine.cave': `@import "./name"\n${SMALL}`, 'name.cave': named('First') };
    const { page, notice, download, write, drawn } = await studio(files);
    const kept = page.locator('[data-verdict=kept]').first();
    await kept.waitFor();
    write('name.cave', 'a { sise_x 3 }');
    await page.locator('.problems', { hasText: 'name.cave:1' }).waitFor();
    await download(button(page, 'Export kept'));
    await notice('There is an error, so the export comes from an earlier');
    await button(page, 'Dismiss').click();

    write('name.cave', named('Mended'));
    await drawn('Mended');
    await kept.waitFor();
    await page.getByLabel('rocks', { exact: true }).fill('NONSENSE');
    await page.locator('.problems', { hasText: 'NONSENSE' }).waitFor();
    await download(button(kept, 'BDCFF'));
    await notice('There is an error, so the export comes from an earlier');
    expect(await page.locator('.problems').innerText()).toContain('NONSENSE');
  });

  it('leaves near copies out, as generate does', async () => {
    const { page, download, read } = await studio({ 'mine.cave': FIXED });
    await page.getByText('1 of 12 kept', { exact: true }).waitFor();
    expect(await page.getByText('near-copy').count()).toBe(11);
    expect(remarks(read(await download(button(page, 'Export kept'))))).toHaveLength(1);
  });

  it('exports levels and their solutions as one file', async () => {
    const text = '@game chips\n@cave {\n  Password=ABCD\n}\nstart { size_x 12  size_y 9  element FLOOR:6, WALL }\n';
    const { page, cwd, run } = await studio({ 'mine.cave': text });
    const zip = await downloaded(page, button(page, 'Export kept'), cwd);
    expect(zip).toEqual({ name: 'mine.zip', files: ['mine.dat', 'mine.tws'] });
    const { status, stdout } = run('verify mine.dat --json');
    expect([status, jsonLines(stdout).length]).toEqual([0, await page.locator('[data-verdict=kept]').count()]);
  });

  it('names a --set that a new text has no parameter for, and pins the cave of a pasted Remark', async () => {
    const { page, first, notice, retype, picture, drawn } = await studio({}, 'studio mine.cave --set rock=WALL');
    await page.getByRole('button', { name: /^a blank page/ }).click();
    await retype(SMALL);
    await notice('--set rock=WALL does nothing, since there is no such parameter; did you mean rocks?');
    await button(page, 'Drop it').click();
    await soon(() => page.locator('.notice').count()).toBe(0);

    const pin = page.getByLabel("Pin a cave's own seed");
    await pin.fill('Remark=Cavewright 0.1.0: draw mine.cave --seed k7tq2xmb --set rocks=WALL');
    await pin.press('Enter');
    await notice('That cave was drawn with other parameters');
    await drawn('Mine');
    expect(await first.getAttribute('data-seed')).toBe('k7tq2xmb');
    const before = await picture();
    await button(page, 'Use its parameters').click();
    await soon(picture).not.toBe(before);
    expect(await page.getByLabel('rocks', { exact: true }).inputValue()).toBe('WALL');

    const seed = page.getByLabel('Seed', { exact: true });
    await seed.fill('draw other.cave --seed 77');
    await seed.press('Enter');
    await notice('That cave was drawn from other.cave');
    expect([await seed.inputValue(), await page.locator('[data-seed="77"]').count()]).toEqual(['1', 1]);
  });
});
