// A gallery's folder, which may also hold the user's own files.
import { createHash } from 'node:crypto';
import { appendFileSync, createReadStream, lstatSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join, parse } from 'node:path';
import { createInterface } from 'node:readline';
import { InputError } from '../../grid/diagnostics.js';
import { fileError } from '../file-errors.js';
import { hashOfFile } from '../ledger.js';
import { type Saving, saveFiles } from '../saver.js';
import { checkOutputFile, checkOutputFolder, writeOutput } from '../write-file.js';

export const PAGE = 'index.html';

/** Lists each file that we wrote, as the hash of its content and its name. */
const MANIFEST = '.cavewright-gallery';
const HEADING = 'Cavewright gallery, version 1';
/** Anyone may have edited the manifest, so a line counts only if it has a bare name of a kind that we write. */
const LINE = /^([0-9a-f]{64}) {2}([a-z0-9][a-z0-9.-]{0,99}\.(?:png|gif|html|css|js))$/;
const MAX_NAMESAKES = 1000;
const ASIDE = 'gallery.bak';

/**
 * The list of files tells which are our own unedited output. Only those are replaced, and only by a run that finishes.
 * A file of the user's stays, and ours takes another name. Where only one name will do, theirs is kept as a backup.
 */
export class GalleryFolder {
  private isCleared = false;
  /** The folder in which the earlier gallery waits. */
  private aside: string | undefined;
  private readonly saving: Saving;

  private constructor(
    private readonly path: string,
    warn: Saving['warn'],
  ) {
    // The list does the ledger's work here, and goes with the folder if that is moved.
    this.saving = { command: 'gallery', inputs: ['-'], warn };
  }

  /** Throws if the page could not be written. Changes nothing. `warn` is told where old files are kept. */
  static async open(path: string, warn: Saving['warn'] = printWarning): Promise<GalleryFolder> {
    if (path === '') throw new InputError('the name of the output folder is empty');
    checkOutputFolder(path);
    const folder = new GalleryFolder(path, warn);
    await folder.guarded(async () => folder.checkFixedNames());
    return folder;
  }

  /** Returns the file's name, which is numbered if a file of the user's has the one asked for. */
  write(wanted: string, chunks: Iterable<Uint8Array>): Promise<string> {
    return this.guarded(async () => {
      if (!this.isCleared) await this.clear();
      const name = wanted === PAGE ? PAGE : this.freeName(wanted);
      const [path, content] = [join(this.path, name), this.listed(name, chunks)];
      await (name === PAGE ? saveFiles([{ path, content }], this.saving) : writeOutput(path, content));
      return name;
    });
  }

  /** Drops the earlier gallery if the new one is whole, and else says where it is. */
  close(isWhole: boolean): void {
    if (this.aside === undefined) return;
    if (isWhole) rmSync(this.aside, { recursive: true, force: true });
    else this.saving.warn(`the run stopped early, so the old gallery is kept in ${this.aside}`);
  }

  private checkFixedNames(): void {
    for (const name of [PAGE, MANIFEST]) {
      if (this.has(name) && !this.isPlainFile(name)) throw this.inTheWay(name, 'it is not a plain file');
      checkOutputFile(join(this.path, name));
    }
  }

  /** Moves the earlier gallery into a folder of its own, where it still opens if this run is killed. */
  private async clear(): Promise<void> {
    const ours = new Set<string>();
    for await (const { name, hash } of this.manifest()) {
      ours.add(MANIFEST);
      if (this.isPlainFile(name) && hashOfFile(join(this.path, name)) === hash) ours.add(name);
    }
    if (ours.size > 0) {
      const aside = join(this.path, this.freeName(ASIDE));
      mkdirSync(aside);
      this.aside = aside;
      for (const name of ours) renameSync(join(this.path, name), join(aside, name));
    }
    await saveFiles([{ path: join(this.path, MANIFEST), content: `${HEADING}\n` }], this.saving);
    this.isCleared = true;
  }

  /** Nothing, if the file of that name is no list of ours. */
  private async *manifest(): AsyncGenerator<{ name: string; hash: string }> {
    if (!this.isPlainFile(MANIFEST)) return;
    let isOurs: boolean | undefined;
    for await (const line of createInterface(createReadStream(join(this.path, MANIFEST)))) {
      isOurs ??= line.trim() === HEADING;
      const [, hash, name] = LINE.exec(line.trim()) ?? [];
      if (isOurs && name) yield { name, hash };
    }
  }

  /** The line is added before the file gets its name, so that even a run that is killed leaves none unlisted. */
  private *listed(name: string, chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
    const hash = createHash('sha256');
    for (const chunk of chunks) {
      hash.update(chunk);
      yield chunk;
    }
    appendFileSync(join(this.path, MANIFEST), `${hash.digest('hex')}  ${name}\n`);
  }

  private freeName(wanted: string): string {
    const { name: stem, ext } = parse(wanted);
    for (let number = 1; number <= MAX_NAMESAKES; number++) {
      const name = number === 1 ? wanted : `${stem}.${number}${ext}`;
      if (!this.has(name)) return name;
    }
    throw this.inTheWay(wanted, `so are ${MAX_NAMESAKES} files with that name and a number`);
  }

  /** A link counts even if it leads nowhere. */
  private has(name: string): boolean {
    return lstatSync(join(this.path, name), { throwIfNoEntry: false }) !== undefined;
  }

  private isPlainFile(name: string): boolean {
    return lstatSync(join(this.path, name), { throwIfNoEntry: false })?.isFile() === true;
  }

  private inTheWay(name: string, why: string): InputError {
    const message = `${join(this.path, name)} is in the way: ${why}`;
    return new InputError([{ severity: 'error', message, hint: 'move it, or choose another folder' }]);
  }

  private async guarded<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      throw fileError('write', this.path, error);
    }
  }
}

function printWarning(message: string): void {
  process.stderr.write(`warning: ${message}\n`);
}
