// A stock Firefox, driven through WebDriver BiDi.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, launch, type Page } from 'puppeteer-core';
import { afterAll, describe, it, onTestFinished } from 'vitest';
import { findProgram } from '../../scripts/outside.js';
import { maySkip } from '../outside.js';

/** Waiting only ends a hang: no test measures time. */
const PATIENCE_MS = 90_000;

/** Puppeteer turns off updates and most reports. With no names looked up and no proxy, nothing else can call out. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'toolkit.telemetry.enabled': false,
  'dom.push.connection.enabled': false,
};

/** Opens an address in a new tab, which is closed when the test ends. */
type Open = (address: string) => Promise<{
  readonly page: Page;
  /** Uncaught exceptions, and errors on the console. */
  readonly errors: string[];
  /** The folder that they arrive in. */
  readonly downloads: string;
}>;

/** A suite that shares one Firefox. Without one it is skipped, or fails if CI is true. */
export function describeInFirefox(name: string, suite: (open: Open) => void): void {
  const executablePath = findProgram('firefox-esr') ?? findProgram('firefox');
  const lack = 'neither firefox-esr nor firefox is on the PATH';
  if (!executablePath && maySkip()) {
    describe(name, () => it.skip(`is skipped: ${lack}`, () => {}));
    return;
  }
  describe(name, () => {
    const downloads = mkdtempSync(join(tmpdir(), 'cavewright-downloads-'));
    const saving = {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
    };
    let browser: Promise<Browser> | undefined;
    afterAll(async () => {
      await (await browser)?.close();
      rmSync(downloads, { recursive: true });
    });
    suite(async (address) => {
      if (!executablePath) throw new Error(lack);
      browser ??= launch({
        browser: 'firefox',
        executablePath,
        timeout: PATIENCE_MS,
        defaultViewport: { width: 1280, height: 800 },
        extraPrefsFirefox: { ...OFFLINE, ...saving },
      });
      const page = await (await browser).newPage();
      const errors: string[] = [];
      onTestFinished(() => page.close());
      page.setDefaultTimeout(PATIENCE_MS);
      page.on('pageerror', (error) => errors.push(String(error)));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await page.goto(address);
      return { page, errors, downloads };
    });
  });
}
