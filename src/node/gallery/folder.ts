// A gallery's folder, which may also hold the user's own files.
import { createHash } from 'node:crypto';
import { appendFileSync, createReadStream, lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { createInterface } from 'node:readline';
import { InputError } from '../../grid/diagnostics.js';
import { fileError } from '../file-errors.js';
import { checkOutputFolder, writeOutput } from '../write-file.js';

export const PAGE = 'index.html';

/** Lists each file that we wrote, as the hash of its content and its name. */
const MANIFEST = '.cavewright-gallery';
const HEADING = 'Cavewright gallery, version 1';
/** Anyone may have edited the manifest, so a line counts only if it has a bare name of a kind that we write. */
const LINE = /^([0-9a-f]{64}) {2}([a-z0-9][a-z0-9.-]{0,99}\.(?:png|gif|html|css|js))$/;
const MAX_NAMESAKES = 1000;

/** Never changes a file unless an earlier run wrote it, and it has not been edited since. */
export class GalleryFolder {
  private isCleared = false;

  private constructor(private readonly path: string) {}

  /** Throws if the page could not be written. Changes nothing. */
  static async open(path: string): Promise<GalleryFolder> {
    if (path === '') throw new InputError('the name of the output folder is empty');
    checkOutputFolder(path);
    const folder = new GalleryFolder(path);
    await folder.guarded(() => folder.checkPage());
    return folder;
  }

  /** Returns the file's name, which is numbered if a file of the user's has the one asked for. */
  write(wanted: string, chunks: Iterable<Uint8Array>): Promise<string> {
    return this.guarded(async () => {
      if (!this.isCleared) await this.clear();
      const name = this.freeName(wanted);
      await writeOutput(join(this.path, name), this.listed(name, chunks));
      return name;
    });
  }

  private async checkPage(): Promise<void> {
    let isOurs = false;
    for await (const { name, hash } of this.manifest()) if (name === PAGE) isOurs = await this.holds(name, hash);
    if (!isOurs && this.has(PAGE)) throw this.inTheWay(PAGE);
  }

  private async clear(): Promise<void> {
    for await (const { name, hash } of this.manifest()) if (await this.holds(name, hash)) rmSync(join(this.path, name));
    mkdirSync(this.path, { recursive: true });
    writeFileSync(join(this.path, MANIFEST), `${HEADING}\n`);
    this.isCleared = true;
  }

  private async *manifest(): AsyncGenerator<{ name: string; hash: string }> {
    if (!this.has(MANIFEST)) return;
    if (!this.isPlainFile(MANIFEST)) throw this.inTheWay(MANIFEST);
    let isFirst = true;
    for await (const line of createInterface(createReadStream(join(this.path, MANIFEST)))) {
      if (isFirst && line !== HEADING) throw this.inTheWay(MANIFEST);
      isFirst = false;
      const [, hash, name] = LINE.exec(line) ?? [];
      if (name) yield { name, hash };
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

  private async holds(name: string, expected: string): Promise<boolean> {
    if (!this.isPlainFile(name)) return false;
    const hash = createHash('sha256');
    for await (const chunk of createReadStream(join(this.path, name))) hash.update(chunk);
    return hash.digest('hex') === expected;
  }

  private freeName(wanted: string): string {
    const { name: stem, ext } = parse(wanted);
    for (let number = 1; number <= MAX_NAMESAKES; number++) {
      const name = number === 1 ? wanted : `${stem}.${number}${ext}`;
      if (!this.has(name)) return name;
    }
    throw this.inTheWay(wanted);
  }

  /** A link counts even if it leads nowhere. */
  private has(name: string): boolean {
    return lstatSync(join(this.path, name), { throwIfNoEntry: false }) !== undefined;
  }

  private isPlainFile(name: string): boolean {
    return lstatSync(join(this.path, name), { throwIfNoEntry: false })?.isFile() === true;
  }

  private inTheWay(name: string): InputError {
    const message = `${join(this.path, name)} is in the way: no gallery wrote it, or it has been changed since`;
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
