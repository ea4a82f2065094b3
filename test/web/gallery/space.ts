import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { jsonLines, workspace } from '../../cli/cavewright.js';

/** Makes a gallery of these files. */
export function gallery(files: Record<string, string>, options = '') {
  const space = workspace(files);
  expect(space.run(`gallery ${Object.keys(files).join(' ')} -o g${options}`).status).toBe(0);
  const folder = pathToFileURL(join(space.cwd, 'g/')).href;
  return {
    ...space,
    address: `${folder}index.html`,
    outside: (requests: string[]) => requests.filter((request) => !request.startsWith(folder)),
    /** What `verify` says of the download that `start` brings about. */
    async verified(page: Page, start: () => Promise<unknown>) {
      const [download] = await Promise.all([page.waitForEvent('download'), start()]);
      await download.saveAs(join(space.cwd, 'saved.bd'));
      const { status, stdout } = space.run('verify saved.bd --json');
      const replays = jsonLines(stdout).map(({ name, level }) => `${name} ${level}`);
      return { file: download.suggestedFilename(), status, replays };
    },
  };
}

export const numbers = async (page: Page) => (await page.locator('.card h2 .note').allTextContents()).join(' ');
export const button = (page: Page, name: string) => page.getByRole('button', { name });
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
