import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { InputError } from '../../diagnostics/diagnostics.js';
import { LIMITS } from '../../diagnostics/limits.js';
import { fileError } from '../file-errors.js';

const CHUNK_BYTES = 2 ** 16;

export interface InputFile {
  /** What messages call it: its path as given. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Reads a file, or standard input for `-`. Waiting for a pipe does not hold up the program. */
export async function readInput(path: string): Promise<InputFile> {
  const name = path === '-' ? 'stdin' : path;
  const chunks = new Chunks(name);
  try {
    if (path !== '-' && statSync(path).isFile()) return { name, bytes: readBytes(path) };
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) chunks.add(chunk);
  } catch (error) {
    throw fileError('read', name, error);
  }
  return { name, bytes: chunks.bytes() };
}

/** Reads in chunks, since a pipe does not tell its size and may never end. */
export function readBytes(path: string): Uint8Array {
  const chunks = new Chunks(path);
  const buffer = new Uint8Array(CHUNK_BYTES);
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) chunks.add(buffer.slice(0, size));
  } catch (error) {
    throw fileError('read', path, error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
  return chunks.bytes();
}

class Chunks {
  private readonly chunks: Uint8Array[] = [];
  private size = 0;

  constructor(private readonly name: string) {}

  add(chunk: Uint8Array): void {
    this.chunks.push(chunk);
    this.size += chunk.length;
    if (this.size > LIMITS.fileBytes.most) {
      throw new InputError(`cannot read ${this.name}: it is larger than ${LIMITS.fileBytes.most / 2 ** 20} MB`);
    }
  }

  bytes(): Uint8Array {
    return Buffer.concat(this.chunks);
  }
}
