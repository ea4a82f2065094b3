import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { deserialize, serialize } from 'node:v8';
import { fileError } from '../file-errors.js';
import { temporaryName } from './write-file.js';

/** A list of plain data in a temporary file, which takes a few bytes of memory for each item. */
export class Spool<Item> implements Iterable<Item> {
  private readonly file: number;
  /** Where each item starts, and where the last ends. */
  private readonly offsets = [0];

  constructor(private readonly folder = tmpdir()) {
    const path = temporaryName(folder);
    this.file = inFolder(folder, () => openSync(path, 'wx+', 0o600));
    // Without a name, the file goes when the program ends, however it ends.
    rmSync(path);
  }

  get length(): number {
    return this.offsets.length - 1;
  }

  push(item: Item): void {
    const bytes = serialize(item);
    inFolder(this.folder, () => writeFileSync(this.file, bytes));
    this.offsets.push(this.offsets[this.length] + bytes.length);
  }

  at(index: number): Item {
    const bytes = Buffer.alloc(this.offsets[index + 1] - this.offsets[index]);
    readSync(this.file, bytes, 0, bytes.length, this.offsets[index]);
    return deserialize(bytes);
  }

  *[Symbol.iterator](): Iterator<Item> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }

  close(): void {
    closeSync(this.file);
  }
}

/** The items by rising key. Those with equal keys keep their order. A failure is thrown after all that came before it. */
export async function* sortedOnDisk<Item>(
  items: AsyncIterable<Item>,
  keyOf: (item: Item) => number,
): AsyncGenerator<Item> {
  const spool = new Spool<Item>();
  try {
    const keys: number[] = [];
    let failure: { error: unknown } | undefined;
    try {
      for await (const item of items) {
        spool.push(item);
        keys.push(keyOf(item));
      }
    } catch (error) {
      failure = { error };
    }
    for (const index of [...keys.keys()].sort((a, b) => keys[a] - keys[b])) yield spool.at(index);
    if (failure) throw failure.error;
  } finally {
    spool.close();
  }
}

function inFolder<Result>(folder: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw fileError('write', `a temporary file in ${folder}`, error);
  }
}
