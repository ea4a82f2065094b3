// A gallery's folder, which may also hold the user's own files.
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  createReadStream,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
} from 'node:fs';
import { join, parse } from 'node:path';
import { createInterface } from 'node:readline';
import { InputError } from '../../diagnostics/diagnostics.js';
import { fileError } from '../file-errors.js';
import { hashOfFile } from '../saving/ledger.js';
import { type Saving, saveFiles, saveFilesNow } from '../saving/saver.js';
import { checkOutputFile, checkOutputFolder, writeOutput } from '../saving/write-file.js';

export const PAGE = 'index.html';

/** Lists each file that we wrote, as the hash of its content and its name. */
const MANIFEST = '.cavewright-gallery';
const HEADING = 'Cavewright gallery, version 1';
/** Anyone may have edited the manifest, so a line counts only if it has a bare name of a kind that we write. */
const LINE = /^([0-9a-f]{64}) {2}([a-z0-9][a-z0-9.-]{0,99}\.(?:png|gif|html|css|js))$/;
const MAX_NAMESAKES = 1000;
const DRAFT = 'gallery.partial';

/**
 * The list of files tells which are our own unedited output. Only those are replaced, and only by a run that finishes.
 * A file of the user's stays, and ours takes another name. Where only one name will do, theirs is kept as a backup.
 */
export class GalleryFolder {
  /** The files of the earlier gallery, once the first new one has come. */
  private old: ReadonlySet<string> | undefined;
  /** The folder in which the new gallery waits, so that an earlier one stays whole even if this run is killed. */
  private draft: string | undefined;
  private readonly saving: Saving;

  private constructor(
    private readonly path: string,
    warn: Saving['warn'],
  ) {
    // The gallery's manifest, not the ledger, tells which files are ours, since it moves with the folder.
    this.saving = { command: 'gallery', inputs: ['-'], warn };
  }

  /** Throws if the page could not be written. Changes nothing. `warn` is told where old files are kept. */
  static async open(path: string, warn: Saving['warn']): Promise<GalleryFolder> {
    if (path === '') throw new InputError('the name of the output folder is empty');
    checkOutputFolder(path);
    const folder = new GalleryFolder(path, warn);
    await folder.guarded(async () => folder.checkFixedNames());
    return folder;
  }

  /** The folder that the new gallery is in. */
  get place(): string {
    return this.draft ?? this.path;
  }

  /** Returns the file's name, which is numbered if a file of the user's has the one asked for. */
  write(wanted: string, chunks: Iterable<Uint8Array>): Promise<string> {
    return this.guarded(async () => {
      if (!this.old) await this.begin();
      const name = wanted === PAGE ? PAGE : this.freeName(wanted);
      const [path, content] = [join(this.place, name), this.listed(name, chunks)];
      await (name === PAGE ? saveFiles([{ path, content }], this.saving) : writeOutput(path, content));
      return name;
    });
  }

  /** The new gallery takes the place of an earlier one only if it is whole. */
  async close(isWhole: boolean): Promise<void> {
    const { draft } = this;
    if (draft === undefined) return;
    if (isWhole) await this.guarded(() => this.moveIn(draft));
    else this.saving.warn(`the run stopped early, so the gallery in ${this.path} is left as it was`);
  }

  private checkFixedNames(): void {
    for (const name of [PAGE, MANIFEST]) {
      if (this.has(name) && !this.isPlainFile(name)) throw this.inTheWay(name, 'it is not a plain file');
      checkOutputFile(join(this.path, name));
    }
  }

  private async begin(): Promise<void> {
    const old = await this.unedited();
    if (old.size > 1) {
      const draft = join(this.path, this.freeName(DRAFT));
      mkdirSync(draft);
      this.draft = draft;
    } else if (old.has(MANIFEST)) rmSync(join(this.path, MANIFEST));
    await saveFiles([{ path: join(this.place, MANIFEST), content: `${HEADING}\n` }], this.saving);
    this.old = this.draft === undefined ? new Set() : old;
  }

  /** The user may have edited a file during the run, so the list is checked again. No signal comes between the steps. */
  private async moveIn(draft: string): Promise<void> {
    for (const name of await this.unedited()) rmSync(join(this.path, name));
    for (const name of readdirSync(draft)) {
      const [from, path] = [join(draft, name), join(this.path, name)];
      if (this.has(name)) {
        saveFilesNow([{ path, content: readFileSync(from) }], this.saving);
        rmSync(from);
      } else renameSync(from, path);
    }
    rmdirSync(draft);
    this.draft = undefined;
  }

  /** The listed files that are as we wrote them, and the list itself. */
  private async unedited(): Promise<Set<string>> {
    const ours = new Set<string>();
    for await (const { name, hash } of this.manifest()) {
      ours.add(MANIFEST);
      if (this.isPlainFile(name) && hashOfFile(join(this.path, name)) === hash) ours.add(name);
    }
    return ours;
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
    appendFileSync(join(this.place, MANIFEST), `${hash.digest('hex')}  ${name}\n`);
  }

  private freeName(wanted: string): string {
    const { name: stem, ext } = parse(wanted);
    for (let number = 1; number <= MAX_NAMESAKES; number++) {
      const name = number === 1 ? wanted : `${stem}.${number}${ext}`;
      const isTheirs = this.has(name) && !this.old?.has(name);
      if (!isTheirs && !this.has(name, this.place)) return name;
    }
    throw this.inTheWay(wanted, `so are ${MAX_NAMESAKES} files with that name and a number`);
  }

  /** A link counts even if it leads nowhere. */
  private has(name: string, folder = this.path): boolean {
    return lstatSync(join(folder, name), { throwIfNoEntry: false }) !== undefined;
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
