// Real Chromium for the tests of the pages.
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { findChromium, launchChromium } from '../../scripts/chromium.js';
import { maySkip } from '../outside.js';

export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

/** Waiting only ends a hang: no test measures time. */
const PATIENCE_MS = 90_000;

/** As `expect`, for a value that the page has yet to reach. */
export const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: PATIENCE_MS });

export interface Visit {
  readonly page: Page;
  /** Uncaught exceptions, and errors on the console. */
  readonly errors: string[];
  /** The address of every request. */
  readonly requests: string[];
}

/** Opens an address in a fresh profile, which is closed when the test ends. */
export type Open = (address: string, options?: BrowserContextOptions) => Promise<Visit>;

/** A suite that shares one browser. Without Chromium it is skipped, or fails if CI is true. */
export function describeInBrowser(name: string, suite: (open: Open) => void): void {
  if (!findChromium() && maySkip()) {
    describe(name, () => it.skip('is skipped: chromium is not on the PATH, and CHROMIUM does not name it', () => {}));
    return;
  }
  describe(name, () => {
    let browser: Promise<Browser> | undefined;
    afterAll(async () => (await browser)?.close());
    suite(async (address, options = DESKTOP) => {
      browser ??= launchChromium();
      const context = await (await browser).newContext(options);
      context.setDefaultTimeout(PATIENCE_MS);
      onTestFinished(() => context.close());
      const visit: Visit = { page: await context.newPage(), errors: [], requests: [] };
      context.on('request', (request) => visit.requests.push(request.url()));
      visit.page.on('pageerror', (error) => visit.errors.push(error.message));
      visit.page.on('console', (message) => {
        if (message.type() === 'error') visit.errors.push(message.text());
      });
      await visit.page.goto(address);
      return visit;
    });
  });
}
