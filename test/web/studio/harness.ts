import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { serving } from '../../cli/serving.js';
import { replaceAtOnce } from '../../node/folder.js';
import type { Open } from '../browser.js';

export const named = (name: string) => `@cave {\n  Name=${name}\n}\n`;
export const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });

/** Gives the function that starts `cavewright studio` in a new folder, and opens its page. */
export const studioIn =
  (open: Open) =>
  async (files: Parameters<typeof serving>[1], line = 'studio mine.cave', serve = serving) => {
    const space = await serve(line, files);
    const { page, errors } = await open(space.address);
    const first = page.locator('.candidate').first();
    return {
      ...space,
      page,
      errors,
      first,
      drawn: (name: string) =>
        page.locator('.board[aria-busy=false]').getByText(name, { exact: true }).last().waitFor(),
      notice: (hasText: string | RegExp) => page.locator('.notice', { hasText }).waitFor(),
      picture: () => first.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
      source: async () => (await page.locator('.cm-line').allTextContents()).join('\n'),
      write: (name: string, text: string) => replaceAtOnce(join(space.cwd, name), text),
      warnsOfLeaving: () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))),
      async retype(text: string) {
        await page.locator('.cm-content').press('Control+a');
        await page.keyboard.insertText(text);
      },
      /** Gives the name of the file that a click, or anything else, makes the page offer. */
      async download(trigger: Locator | (() => Promise<unknown>)) {
        const start = typeof trigger === 'function' ? trigger : () => trigger.click();
        const [file] = await Promise.all([page.waitForEvent('download'), start()]);
        await file.saveAs(join(space.cwd, file.suggestedFilename()));
        return file.suggestedFilename();
      },
    };
  };

/** A worker's task is done only for the candidates of the `free` seeds, until the result is called. */
export async function holdSolving(page: Page, task: 'judge' | 'solveLevel', free: readonly string[] = []) {
  const release = await page.evaluateHandle(
    ({ task, free }) => {
      const { postMessage } = Worker.prototype;
      const held: (() => void)[] = [];
      Worker.prototype.postMessage = function (order) {
        if (order.task === task && !free.includes(order.input.seed)) held.push(() => postMessage.call(this, order));
        else postMessage.call(this, order);
      };
      return () => {
        Worker.prototype.postMessage = postMessage;
        for (const send of held) send();
      };
    },
    { task, free },
  );
  return () => release.evaluate((resume) => resume());
}
