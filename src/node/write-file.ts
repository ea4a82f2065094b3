import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../grid/diagnostics.js';
import { fileError } from './file-errors.js';

type Chunk = Uint8Array | string;
/** Whole, or in pieces that are made as they are written. */
type Content = Chunk | Iterable<Uint8Array>;

/** Throws now what `writeOutput` would throw after the work is done. Leaves nothing behind. */
export function checkOutputFile(path: string): void {
  if (path === '-') return;
  try {
    const existing = existingFile(path);
    if (!existing || existing.isFile()) probeFolder(dirname(existing ? fs.realpathSync(path) : resolve(path)));
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** The same for a folder that files will be written into. */
export function checkOutputFolder(path: string): void {
  try {
    if (fs.statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new InputError(`cannot write into ${path}: it is a file, not a folder`);
    }
    probeFolder(resolve(path));
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Writes a file whole or not at all, making its folder if need be. `-` is standard output. */
export async function writeOutput(path: string, content: Content): Promise<void> {
  try {
    const chunks = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
    if (path === '-') for (const chunk of chunks) await writeStandardOutput(chunk);
    else writeFile(path, chunks);
  } catch (error) {
    throw fileError('write', path === '-' ? 'to standard output' : path, error);
  }
}

/** Whether the path is standard output, a pipe or a device, beside which no other file can stand. */
export function isStream(path: string): boolean {
  return path === '-' || fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false;
}

function writeFile(path: string, chunks: Iterable<Chunk>): void {
  const existing = existingFile(path);
  // Renaming would replace a pipe or a device with a plain file.
  if (existing && !existing.isFile()) {
    writeChunks(path, 'w', chunks);
    return;
  }
  const target = existing ? fs.realpathSync(path) : path;
  fs.mkdirSync(dirname(target), { recursive: true });
  const temporary = temporaryName(dirname(target));
  try {
    writeChunks(temporary, 'wx', chunks);
    if (existing) fs.chmodSync(temporary, existing.mode);
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

function writeChunks(path: string, flags: string, chunks: Iterable<Chunk>): void {
  const file = fs.openSync(path, flags);
  try {
    for (const chunk of chunks) fs.writeFileSync(file, chunk);
  } finally {
    fs.closeSync(file);
  }
}

function writeStandardOutput(content: Chunk): Promise<void> {
  return new Promise((done, fail) => process.stdout.write(content, (error) => (error ? fail(error) : done())));
}

/** What stands at the path, if anything. Throws unless it may be written over. */
function existingFile(path: string): fs.Stats | undefined {
  if (path === '') throw new InputError('the name of the output file is empty');
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory() || path.endsWith('/'))
    throw new InputError(`cannot write ${path}: it is a folder, not a file`);
  if (stats) fs.accessSync(path, fs.constants.W_OK);
  return stats;
}

/** Only making a file shows that one can be made: permissions do not tell of every read-only place. */
function probeFolder(folder: string): void {
  let nearest = folder;
  while (!fs.existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  const probe = temporaryName(nearest);
  fs.writeFileSync(probe, '', { flag: 'wx' });
  fs.rmSync(probe);
}

export function temporaryName(folder: string): string {
  return join(folder, `.cavewright-${randomBytes(6).toString('hex')}.tmp`);
}
