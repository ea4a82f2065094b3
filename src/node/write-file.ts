import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../grid/diagnostics.js';
import { fileError } from './file-errors.js';

type Content = Uint8Array | string;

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
    if (path === '-') await writeStandardOutput(content);
    else writeFile(path, content);
  } catch (error) {
    throw fileError('write', path === '-' ? 'to standard output' : path, error);
  }
}

function writeFile(path: string, content: Content): void {
  const existing = existingFile(path);
  // Renaming would replace a pipe or a device with a plain file.
  if (existing && !existing.isFile()) {
    fs.writeFileSync(path, content);
    return;
  }
  const target = existing ? fs.realpathSync(path) : path;
  fs.mkdirSync(dirname(target), { recursive: true });
  const temporary = temporaryName(dirname(target));
  try {
    fs.writeFileSync(temporary, content, { flag: 'wx' });
    if (existing) fs.chmodSync(temporary, existing.mode);
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

function writeStandardOutput(content: Content): Promise<void> {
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

function temporaryName(folder: string): string {
  return join(folder, `.cavewright-${randomBytes(6).toString('hex')}.tmp`);
}
