import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { workspace } from './cavewright.js';

/** Runs `play` or `studio` in a new folder until the test ends. */
export async function serving(line: string, files: Parameters<typeof workspace>[0] = {}) {
  const space = workspace(files);
  const child = space.start(`${line} --no-open`);
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const failure = child.stderr.toArray().then((chunks) => Promise.reject(new Error(chunks.join(''))));
  const [printed] = await Promise.race([once(child.stdout, 'data'), failure]);
  return { ...space, child, ended, address: String(printed).trim() };
}
