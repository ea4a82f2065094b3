// From a key press in the studio to the frame that shows the redrawn candidates.
import type { Page } from 'playwright-core';
import { startServer } from '../dist/node/server/server.js';
import { studioSite } from '../dist/node/server/studio.js';
import { launchChromium } from '../scripts/chromium.js';
import { report, TIME } from './figures.js';

const EDITS = 15;
/** Long enough that the solver is at work when the next key comes. */
const PAUSE_MS = 700;

/** Runs in the page. Resolves when every card in view, and when every card, has been drawn again and painted. */
const WATCH = `window.redrawn = new Promise((done) => addEventListener('keydown', ({ timeStamp }) => {
  const painted = () => new Promise((next) => requestAnimationFrame(() => setTimeout(() => next(performance.now() - timeStamp))));
  const redrawn = (card) => new Promise((next) => new MutationObserver(next).observe(card.querySelector('h2'), { childList: true }));
  const cards = [...document.querySelectorAll('.candidate')];
  const inView = cards.filter((card) => card.getBoundingClientRect().top < innerHeight);
  done(Promise.all([inView, cards].map((some) => Promise.all(some.map(redrawn)).then(painted))));
}, { once: true, capture: true })); undefined`;

export async function run(): Promise<void> {
  const server = await startServer(studioSite('classic', {}));
  try {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.goto(server.address);
      const times = await timeEdits(page);
      const median = (which: number): number => times.map((it) => it[which]).sort((a, b) => a - b)[EDITS >> 1];
      report(`classic redrawn in view, median of ${EDITS} edits`, median(0), 'ms', TIME);
      report('all its candidates redrawn', median(1), 'ms');
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}

/** Types over the last digit of the first parameter's default. */
async function timeEdits(page: Page): Promise<number[][]> {
  await page.locator('.board[aria-busy=false]').waitFor();
  await page.locator('.cm-line', { hasText: '@param' }).first().click();
  await page.keyboard.press('End');
  const times: number[][] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.keyboard.press('Shift+ArrowLeft');
    await page.waitForTimeout(PAUSE_MS);
    await page.evaluate(WATCH);
    await page.keyboard.press(edit % 2 === 0 ? '9' : '1');
    times.push(await page.evaluate<number[]>('redrawn'));
  }
  return times;
}
