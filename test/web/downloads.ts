import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Locator, Page } from 'playwright-core';

/** Clicks, and puts the one download that follows into the folder, unpacked if it is a zip. */
export async function downloaded(page: Page, trigger: Locator, folder: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  const name = download.suggestedFilename();
  const bytes = readFileSync(await download.path());
  const files = name.endsWith('.zip') ? unzipSync(bytes) : { [name]: bytes };
  for (const [file, content] of Object.entries(files)) writeFileSync(join(folder, file), content);
  return { name, files: Object.keys(files).sort() };
}
