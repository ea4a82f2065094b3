// `npm run bench -- gallery`: the cost of a gallery of 100 caves and of 1,000, and how soon the larger page opens.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../scripts/chromium.js';
import { COST_RATIO, MEMORY, report, TIME } from './figures.js';
import { measure, outputOf } from './measure.js';

const FEW = 100;
const TIMES = 10;

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'cavewright-bench-'));
  try {
    const [set, pages] = ['set.bd', 'pages'].map((name) => join(folder, name));
    writeFileSync(set, outputOf(['generate', 'classic', '-n', `${FEW}`, '--seed', 'bench']));
    const small = measure(['gallery', set, '-o', 'pages']);
    report(`a gallery of ${FEW} classic caves`, small.cpuSeconds, 'CPU-seconds', TIME);
    report('  peak memory', small.megabytes, 'MB', MEMORY);
    // A gallery shares no work between caves, so copies cost as much as new ones.
    const large = measure(['gallery', ...new Array<string>(TIMES).fill(set), '-o', pages]);
    report(`a gallery of ${FEW * TIMES}`, large.cpuSeconds / small.cpuSeconds, 'times the CPU time', COST_RATIO);
    report('  peak memory', large.megabytes, 'MB', MEMORY);
    report('  its page opens in', await secondsToOpen(join(pages, 'index.html')), 'seconds', TIME);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** In a browser that is running already: until the whole page has loaded, and the first picture is ready. */
async function secondsToOpen(path: string): Promise<number> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const start = performance.now();
    await page.goto(pathToFileURL(path).href);
    await page.evaluate('document.images[0].decode()');
    return (performance.now() - start) / 1000;
  } finally {
    await browser.close();
  }
}
