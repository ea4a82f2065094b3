import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../diagnostics/diagnostics.js';
import { fileError } from '../file-errors.js';
import { pause } from '../threads/pause.js';

type Chunk = Uint8Array | string;
/** Whole, or in pieces that are made as they are written. */
type Content = Chunk | Iterable<Uint8Array>;

export interface Output {
  readonly path: string;
  readonly content: Content;
  /** Present if the content is made from the file that is there. */
  readonly basis?: {
    /** As they were read; none if there was no file. */
    readonly bytes: Uint8Array;
    /** Whether the new content loses nothing of what those bytes hold. */
    readonly isKept: boolean;
  };
}

/** An output that is whole, under a temporary name. */
export interface Staged extends Output {
  readonly temporary: string;
  /** Where the path leads. */
  readonly target: string;
}

/** Has the last word before files are replaced, which `commit` does. */
export type Guard = (staged: readonly Staged[], commit: () => void) => void;

/** Throws now what `writeOutput` would throw after the work is done. Leaves nothing behind. */
export function checkOutputFile(path: string): void {
  if (path === '-') return;
  try {
    const existing = existingFile(path);
    if (!existing || existing.isFile()) probeFolder(dirname(resolve(targetOf(path))));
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

/**
 * Writes a file whole or not at all, making its folder if need be. `-` is standard output.
 * It asks nothing about what was there, so a path that a user names goes to `saveFiles` instead.
 */
export function writeOutput(path: string, content: Content): Promise<void> {
  return writeOutputs([{ path, content }]);
}

/** As `writeTogether`, unless a signal ends the program first. Waiting for a pipe does not hold it up. */
export async function writeOutputs(
  outputs: readonly Output[],
  removals: readonly string[] = [],
  guard?: Guard,
): Promise<void> {
  await pause();
  const [first] = outputs;
  if (outputs.length === 1 && writing(first.path, () => isStream(first.path))) await writeStream(first);
  else writeTogether(outputs, removals, guard);
}

/**
 * Writes all the files or none: each goes into a temporary one, and takes its place only when the last is whole.
 * It never pauses, so a signal's handler finds no temporary file.
 */
export function writeTogether(
  outputs: readonly Output[],
  removals: readonly string[] = [],
  guard: Guard = (_, commit): void => commit(),
): void {
  const staged: Staged[] = [];
  const stage = (output: Output): void => {
    const { path, content } = output;
    const existing = existingFile(path);
    // Renaming would replace a pipe or a device with a plain file.
    if (existing && !existing.isFile()) {
      writeChunks(path, 'w', chunksOf(content));
      return;
    }
    const target = targetOf(path);
    fs.mkdirSync(dirname(target), { recursive: true });
    const temporary = temporaryName(dirname(target));
    staged.push({ ...output, temporary, target });
    writeChunks(temporary, 'wx', chunksOf(content));
    if (existing) fs.chmodSync(temporary, existing.mode);
  };
  try {
    for (const path of removals) writing(path, () => existingFile(path));
    for (const output of outputs) writing(output.path, () => stage(output));
    guard(staged, () => {
      for (const { path, temporary, target } of staged) writing(path, () => fs.renameSync(temporary, target));
      for (const path of removals) writing(path, () => fs.rmSync(path));
    });
  } finally {
    for (const { temporary } of staged) fs.rmSync(temporary, { force: true });
  }
}

export function chunksOf(content: Content): Iterable<Chunk> {
  return typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
}

/** Whether the path is standard output, a pipe or a device, beside which no other file can stand. */
export function isStream(path: string): boolean {
  return path === '-' || fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false;
}

export function writing<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw fileError('write', path, error);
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

async function writeStream({ path, content }: Output): Promise<void> {
  try {
    if (path === '-') for (const chunk of chunksOf(content)) await writeStandardOutput(chunk);
    else await fs.promises.writeFile(path, chunksOf(content));
  } catch (error) {
    throw fileError('write', path === '-' ? 'to standard output' : path, error);
  }
}

function writeStandardOutput(content: Chunk): Promise<void> {
  return new Promise((done, fail) => process.stdout.write(content, (error) => (error ? fail(error) : done())));
}

/** Where the path leads through its links, even if nothing is there yet. `existingFile` has refused any loop. */
function targetOf(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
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

/** Only making a file shows that one can be made: permissions do not tell of every read-only place, nor of a full disk. */
function probeFolder(folder: string): void {
  let nearest = folder;
  while (!fs.existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  const probe = temporaryName(nearest);
  const file = fs.openSync(probe, 'wx');
  try {
    fs.writeSync(file, '\n');
  } finally {
    fs.closeSync(file);
    fs.rmSync(probe);
  }
}

export function temporaryName(folder: string): string {
  return join(folder, `.cavewright-${randomBytes(6).toString('hex')}.tmp`);
}
