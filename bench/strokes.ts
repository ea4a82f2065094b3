// From the end of a stroke in the studio to the frame that shows all five levels won by their stored replays.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, CDPSession } from 'playwright-core';
import { startServer } from '../dist/node/server/server.js';
import { studioSite } from '../dist/node/server/studio.js';
import { launchChromium } from '../scripts/chromium.js';
import { report, TIME } from './figures.js';
import { median, outputOf } from './measure.js';

const CAVES = 20;
const STROKES = 15;
const COLUMNS = 40;
/** Long enough for the page to finish what follows a stroke. */
const PAUSE_MS = 1500;

/** Runs in the page. A worker's answer is watched, since a quick one leaves the verdicts on the page as they were. */
const WATCH = `window.confirmed = new Promise((done) => addEventListener('pointerup', ({ timeStamp }) => {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (order) {
    postMessage.call(this, order);
    if (order.task !== 'checkCave') return;
    Worker.prototype.postMessage = postMessage;
    this.addEventListener('message', ({ data }) => setTimeout(() => requestAnimationFrame(() => setTimeout(() => done({
      wall: performance.now() - timeStamp,
      isWon: data.result.results.every(({ won }) => won) && document.querySelectorAll('.level-tabs [data-verdict=won]').length === 5,
    })))), { once: true });
  };
}, { once: true, capture: true })); undefined`;

interface Timing {
  readonly cpu: number;
  readonly wall: number;
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'cavewright-bench-'));
  const file = join(folder, 'set.bd');
  outputOf(['generate', 'classic', '-n', `${CAVES}`, '--jobs', '1', '--seed', 'bench', '-o', file]);
  const server = await startServer(studioSite(file, {}));
  const browser = await launchChromium();
  try {
    const timings = await timeStrokes(browser, server.address);
    const cpu = timings.map((it) => it.cpu);
    report(`a stroke confirmed in a set of ${CAVES}, median of ${STROKES}`, median(cpu), 'CPU-ms', TIME);
    report('the slowest', Math.max(...cpu), 'CPU-ms');
    report('by the clock, median', median(timings.map(({ wall }) => wall)), 'ms');
  } finally {
    await browser.close();
    await server.close();
    rmSync(folder, { recursive: true });
  }
}

/** Turns cells of the top border into brick, which no route touches. */
async function timeStrokes(browser: Browser, address: string): Promise<Timing[]> {
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(address);
  await page
    .locator('.curve circle')
    .nth(CAVES - 1)
    .waitFor({ timeout: 0 });
  await page
    .locator('.thumbnail')
    .nth(CAVES >> 1)
    .click();
  await page.getByRole('button', { name: 'WALL', exact: true }).click();
  const { x = 0, y = 0, width = 0 } = (await page.locator('.cave-editor .map canvas').boundingBox()) ?? {};
  const side = width / COLUMNS;
  const timings: Timing[] = [];
  for (let stroke = 0; stroke < STROKES; stroke++) {
    await page.mouse.move(x + (2 * stroke + 0.5) * side, y + side / 2);
    await page.mouse.down();
    await page.mouse.move(x + (2 * stroke + 1.5) * side, y + side / 2);
    await page.evaluate(WATCH);
    await page.waitForTimeout(PAUSE_MS);
    const before = await cpuMilliseconds(session);
    await page.mouse.up();
    const { wall, isWon } = await page.evaluate<{ wall: number; isWon: boolean }>('confirmed');
    timings.push({ cpu: (await cpuMilliseconds(session)) - before, wall });
    if (!isWon) throw new Error(`stroke ${stroke + 1} was not confirmed by the stored replays`);
  }
  return timings;
}

/** Of the page's process: all its threads, and so its workers too. */
async function cpuMilliseconds(session: CDPSession): Promise<number> {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === 'renderer' ? 1000 * cpuTime : 0), 0);
}
