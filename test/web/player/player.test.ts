import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { boulderdash } from '../../../src/games/boulderdash/game.js';
import { jsonLines, OBJECT_CAVE, workspace } from '../../cli/cavewright.js';
import { DESKTOP, describeInBrowser, PHONE, soon } from '../browser.js';
import type { Mounting } from './harness.js';

const PAGE = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="harness.css"><main style="height:90dvh"></main><textarea></textarea>
<script src="harness.js"></script>`;

const MARKUP = '<img src=x>"../洞';
/** The player is out and about by this frame. */
const BORN = 8;
/** Shorter than a frame, so that a step of the clock plays one at the most. */
const TICK_MS = 170;

function cave(name: string, ...attributes: string[]) {
  const rules = ['Size=6 4', 'DiamondsRequired=1', 'DiamondValue=10', 'CaveTime=30', 'HatchingDelay=2', ...attributes];
  return ['[cave]', `Name=${name}`, ...rules, '[map]', 'WWWWWW', 'WP..XW', 'WWdWWW', 'WWWWWW', '[/map]', '[/cave]'];
}

const SET = [
  ...['[BDCFF]', 'Version=0.5', '[game]', `Name=${MARKUP}`, 'Lives=2 9'],
  ...cave(MARKUP),
  ...cave('Bonus', 'Intermission=true', 'Selectable=false'),
  ...['[/game]', '[/BDCFF]', ''],
].join('\n');

const shown = (page: Page) => page.locator('main').evaluate((root) => ({ ...root.dataset }));
const figure = (page: Page, label: string) => page.locator(`.player-view > dl dt:text-is("${label}") + dd`).innerText();
const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const mount = (page: Page, text: string, options: Mounting) =>
  page.evaluate(`mount(...${JSON.stringify([text, options])})`);

/** Lets time pass until that many more frames are played, or the game stops. */
async function frames(page: Page, count: number) {
  const goal = Number((await shown(page)).frame) + count;
  for (let ticks = 0; ticks < 2 * count + 2; ticks++) {
    await page.clock.fastForward(TICK_MS);
    const { frame, status } = await shown(page);
    if (Number(frame) >= goal || status !== 'playing') return;
  }
}

/** Every key is down and up again before the frame that it steers. */
async function win(page: Page) {
  await frames(page, BORN);
  for (const key of ['ArrowRight', 'Shift+ArrowDown', 'd', 'ArrowRight']) {
    await page.keyboard.press(key);
    await frames(page, 1);
  }
}

describeInBrowser('the player', (open) => {
  let folder: string;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'cavewright-player-'));
    writeFileSync(join(folder, 'index.html'), PAGE);
    await build({ entryPoints: [fileURLToPath(new URL('harness.ts', import.meta.url))], bundle: true, outdir: folder });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  /** Time stands still in the page, so a slow machine plays the same game. */
  async function start(options: Mounting, { text = SET, device = DESKTOP, script = '' } = {}) {
    const visit = await open(pathToFileURL(join(folder, 'index.html')).href, { ...device, reducedMotion: 'reduce' });
    await visit.page.clock.install({ time: 0 });
    await visit.page.clock.pauseAt(3_600_000);
    await visit.page.evaluate(script);
    await mount(visit.page, text, options);
    return visit;
  }

  it('is won with the keyboard alone, and saves a replay that verifies', async () => {
    const { page, errors } = await start({ saving: 'works' });
    await page.keyboard.press('Enter');
    await win(page);
    expect((await shown(page)).status).toBe('won');
    expect(await figure(page, 'Score')).toBe('000039');
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.type('Wasp dad\n');
    await page.getByText('The replay is saved in the set.').waitFor();

    const saved = await page.evaluate<string>('saved');
    expect(saved).toContain('Player=Wasp dad');
    expect(jsonLines(workspace({ 'set.bd': saved }).run('verify set.bd --json').stdout)).toMatchObject([
      { cave: 1, level: 1, won: true, frame: Number((await shown(page)).frame) },
      { cave: 2, cause: 'no replay' },
    ]);
    expect(await page.locator('h2').innerText()).toBe(MARKUP);
    expect(await page.locator('img').count()).toBe(0);

    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    expect(await page.getByRole('dialog', { name: 'Given up' }).innerText()).toContain('costs no life');
    await page.keyboard.press('Enter');
    expect(await page.locator('.player-title').innerText()).toContain('Cave 1 of 2 · Level 2');
    expect(await figure(page, 'Lives')).toBe('2');

    for (const key of ['Escape', 'Escape', 'Enter']) await page.keyboard.press(key);
    await click(page, 'Close');
    await mount(page, saved, {});
    expect(await page.locator('td').allInnerTexts()).toEqual(['1', 'Wasp dad', '1/2', 'Normal', '39']);
    expect(errors).toEqual([]);
  });

  it('keeps a high score however the game is left', async () => {
    const { page, errors } = await start({ cave: 1 });
    const scoresAfterReload = async () => {
      await page.reload();
      await mount(page, SET, {});
      const rows = await page.locator('tr:has(td)').allInnerTexts();
      await click(page, 'Play');
      return rows.map((row) => row.split('\t')).map(([, name, , , score]) => `${name} ${score}`);
    };
    await win(page);
    for (const key of ['Enter', 'p']) await page.keyboard.press(key);
    await click(page, 'End game');
    // It is stored by now, and not only as the page goes, which a crash would not wait for.
    expect(await page.evaluate('JSON.stringify(localStorage)')).toContain('39');
    await page.getByLabel('Name for the high score').pressSequentially('Ann');
    expect(await scoresAfterReload()).toEqual(['Ann 39']);
    await win(page);
    expect(await scoresAfterReload()).toEqual(['Ann 39', 'Ann 39']);
    await win(page);
    await click(page, 'Menu');
    expect(await page.locator('tr:has(td)').count()).toBe(3);
    await click(page, 'Play');
    await win(page);
    await click(page, 'Close');
    expect(await scoresAfterReload()).toHaveLength(4);
    expect(errors).toEqual([]);
  });

  it('does with Esc what the screen says, and has a way to the menu after a loss', async () => {
    const { page } = await start({ cave: 1 });
    const after = async (key: string) => {
      await page.keyboard.press(key);
      await page.clock.runFor(20);
      const hint = await page.locator('.player-hint').innerText();
      return [(await shown(page)).status, await figure(page, 'Lives'), /Esc.*/.exec(hint)?.[0]];
    };
    expect(await after('p')).toEqual(['paused', '2', 'Esc resumes']);
    expect(await after('Escape')).toEqual(['playing', '2', 'Esc restarts']);
    expect(await after('Escape')).toEqual(['playing', '1', 'Esc gives up the last life']);
    await click(page, 'Close');
    await mount(page, SET, { cave: 2 });
    expect(await after('Escape')).toEqual(['lost', '2', undefined]);
    await click(page, 'Menu');
    expect((await shown(page)).status).toBe('menu');
  });

  it('ends after the last level that the set has', async () => {
    const { page } = await start({}, { text: SET.replace('Lives=', 'Levels=1\nLives=') });
    expect(await page.getByLabel('Level', { exact: true }).locator('option').allInnerTexts()).toEqual(['1']);
    await click(page, 'Play');
    await win(page);
    for (const key of ['Enter', 'Escape']) await page.keyboard.press(key);
    await page.getByRole('dialog', { name: 'You reached the end' }).waitFor();
  });

  it('offers the set as a download if it cannot be saved', async () => {
    const { page } = await start({ cave: 1, saving: 'fails' });
    await win(page);
    await click(page, 'Save replay');
    await page.getByText('Not saved: the disk is full').waitFor();
    const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Download')]);
    expect(download.suggestedFilename()).toBe('img-src-x-洞.bd');
    expect(readFileSync(await download.path(), 'utf8')).toContain('Player=Player 1');
    expect(workspace().run(`verify ${await download.path()}`).stdout).toContain('level 1: won');
  });

  it('ends a solution on the same digest as Node, and steps and scrubs it', async () => {
    const [format] = boulderdash.formats;
    const { set } = format.read(new TextEncoder().encode(OBJECT_CAVE), 'set.bd');
    const solved = boulderdash.engine.solve(set.caves[0], 1, { budget: 200_000 }).cave;
    const recording = solved && boulderdash.engine.recording(solved, 1);
    if (!recording) throw new Error('the cave was not solved');
    const digests = [String(recording.start.digest())];
    for (const move of Array.from(recording.moves)) {
      recording.start.step(move);
      digests.push(String(recording.start.digest()));
    }
    const last = digests.length - 1;
    const at = (frame: number, status: string) => ({ status, frame: String(frame), digest: digests[frame] });

    const text = new TextDecoder().decode(format.write({ ...set, caves: [solved] }).bytes);
    const { page, errors } = await start({ cave: 1, watch: true }, { text });
    await frames(page, last);
    expect(await shown(page)).toEqual(at(last, 'won'));
    await page.keyboard.press('ArrowLeft');
    await frames(page, 1);
    expect(await shown(page)).toEqual(at(last - 1, 'paused'));
    await page.getByRole('slider').fill('25');
    await frames(page, 1);
    expect(await shown(page)).toEqual(at(25, 'paused'));
    await page.keyboard.press('Space');
    await frames(page, 1);
    expect(await shown(page)).toEqual(at(26, 'playing'));
    await click(page, 'Step back');
    await page.keyboard.press('Space');
    await frames(page, 1);
    expect(await shown(page)).toMatchObject({ status: 'playing' });
    expect(errors).toEqual([]);
  });

  it('lets two play in turn, and pauses for a text field without taking its keys', async () => {
    const { page } = await start({});
    await page.getByLabel('Players').selectOption('2');
    await click(page, 'Play');
    await page.keyboard.press('Escape');
    expect(await page.getByRole('dialog').innerText()).toContain('Player 2 plays');
    await page.keyboard.press('Enter');
    await frames(page, 2);
    expect(await figure(page, 'Player 2')).toBe('000000');
    const { frame } = await shown(page);
    await page.locator('textarea').click();
    await page.keyboard.type('wasd p');
    await page.clock.runFor(500);
    expect(await page.locator('textarea').inputValue()).toBe('wasd p');
    expect(await shown(page)).toMatchObject({ status: 'paused', frame });
  });

  it('is steered by touch on a phone', async () => {
    const { page } = await start({ cave: 1 }, { device: PHONE });
    await frames(page, BORN);
    for (const heading of ['right', 'down', 'up', 'right', 'right']) {
      await page.locator(`[data-heading=${heading}]`).tap();
      await frames(page, 1);
    }
    expect((await shown(page)).status).toBe('won');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport?.width);
  });

  it('is started and steered by a gamepad, with sound', async () => {
    const script = `window.held = []; window.notes = 0;
      navigator.getGamepads = () => [null, { index: 1, axes: [0, 0],
        buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: held.includes(button) })) }];
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
      window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } }; 0`;
    const { page, errors } = await start({}, { script });
    await page.locator('h2').click();
    await page.getByRole('button', { name: 'Play', exact: true }).focus();
    await soon(() => page.evaluate('window.audio?.state')).toBe('running');
    const [a, b, down, right] = [0, 1, 13, 15];
    for (const [held, count] of [
      [[a], 1],
      [[], BORN],
      [[right], 1],
      [[b, down], 1],
      [[right], 2],
    ] as const) {
      await page.evaluate(`held = [${held}]`);
      await frames(page, count);
    }
    expect((await shown(page)).status).toBe('won');
    expect(await page.evaluate('notes')).toBeGreaterThan(0);
    expect(errors).toEqual([]);
  });

  it('reports damaged preferences, keeps them, and leaves nothing behind when closed', async () => {
    const { page } = await start({}, { script: 'localStorage.setItem("cavewright.preferences", "{oops")' });
    await page.getByLabel('Speed').selectOption('Blitz');
    expect(await page.getByRole('status').innerText()).toContain('The saved preferences are damaged.');
    expect(await page.evaluate('localStorage.getItem("cavewright.preferences")')).toBe('{oops');
    await click(page, 'Close');
    await page.clock.runFor(100);
    expect(await page.locator('main').innerHTML()).toBe('');
    expect(await shown(page)).toEqual({});
  });
});
