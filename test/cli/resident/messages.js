// Lines of JSON over a pipe, without a pause, so that a test can call the command as it would a function.
import { readSync, writeFileSync } from 'node:fs';

const LINE_FEED = 10;

export function send(pipe, message) {
  writeFileSync(pipe, `${JSON.stringify(message)}\n`);
}

/** Undefined if the other end has gone. */
export function receive(pipe) {
  const chunks = [];
  while (chunks.at(-1)?.at(-1) !== LINE_FEED) {
    const chunk = Buffer.allocUnsafe(2 ** 16);
    const size = readSync(pipe, chunk);
    if (size === 0) return undefined;
    chunks.push(chunk.subarray(0, size));
  }
  return JSON.parse(Buffer.concat(chunks));
}
