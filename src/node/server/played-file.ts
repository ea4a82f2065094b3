// The file that `play` serves. It is read anew for each page and each save, since an editor or a tab may have changed it.
import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../diagnostics/diagnostics.js';
import type { CaveSet, Format } from '../../games/format.js';
import { amend } from '../../pipeline/files/amend.js';
import { companionsOf } from '../../pipeline/files/formats.js';
import { type Likeness, NOT_BETTER, placeWin, type Saved, type Win } from '../../pipeline/pages/win.js';
import { decodeCharacters } from '../../text/decode.js';
import { type CaveFile, openCaveFile } from '../reading/inputs.js';
import { readBytes } from '../reading/read-file.js';
import { planOutputs, solutionsFileOf } from '../saving/outputs.js';
import { type Saving, saveFilesNow, untilUnchanged } from '../saving/saver.js';

/** For the owner, the group and all others. */
const WRITE_PERMISSIONS = 0o222;

export class PlayedFile {
  /** False if neither the file nor one beside it has a place for replays. */
  readonly takesWins: boolean;
  private readonly name: string;
  private readonly saving: Saving;

  constructor(
    private readonly opened: CaveFile,
    warn: Saving['warn'],
  ) {
    const { path, game, format } = opened;
    const keepsApart = [...companionsOf(format), ...game.formats].some(({ solutions }) => solutions);
    this.takesWins = !keepsApart || solutionsFileOf(path, format) !== undefined;
    this.name = basename(path);
    // No command makes a person's win again.
    this.saving = { command: 'play', inputs: ['-'], warn };
  }

  async read(needsSolutions = false): Promise<CaveSet> {
    const { path, format } = this.opened;
    this.checkPresent();
    return (await openCaveFile(path, format.name, { needsSolutions })).set;
  }

  /** Throws an `InputError`, and changes nothing, if the win cannot be saved. */
  add(win: Win, played: Likeness): Promise<Saved> {
    return untilUnchanged(() => this.save(win, played));
  }

  private async save(win: Win, played: Likeness): Promise<Saved> {
    const { path, game, format } = this.opened;
    this.checkPresent();
    const bytes = readBytes(path);
    const set = await this.read(true);
    const placed = placeWin(game, set.caves, win, played);
    if (!placed) {
      const cave = `this ${game.noun}`;
      throw new InputError(`another program has changed ${this.name}: ${cave} is gone, or your moves no longer win it`);
    }
    const { index, cave } = placed;
    if (cave === set.caves[index]) return { cave, message: NOT_BETTER };
    const changed = { ...set, caves: set.caves.with(index, cave) };
    const apart = solutionsFileOf(path, format);
    checkWritable(apart?.path ?? path);
    if (apart) this.writeBeside(apart, changed);
    else this.writeInto(bytes, changed);
    return { cave, message: `The replay is saved ${apart ? 'beside' : 'in'} ${this.name}.` };
  }

  private writeInto(before: Uint8Array, set: CaveSet): void {
    const { path } = this.opened;
    const content = amend(before, set, this.opened, this.name);
    if (!content) throw new InputError(`the replay cannot be added without harm to what ${this.name} holds`);
    if (decodeCharacters(content).encoding !== decodeCharacters(before).encoding) {
      throw new InputError(`the encoding of ${this.name} lacks a letter of your name; spell it another way`);
    }
    saveFilesNow([{ path, content, basis: { bytes: before, isKept: true } }], this.saving);
  }

  private writeBeside({ path, format }: { path: string; format: Format }, { header, caves }: CaveSet): void {
    const { warn } = this.saving;
    const entries = caves.map((cave) => format.pack(cave));
    const { outputs, warnings } = planOutputs(path, format, { header, entries, lose: warn });
    saveFilesNow(outputs, this.saving);
    for (const warning of warnings) warn(warning);
  }

  private checkPresent(): void {
    const { path } = this.opened;
    if (!existsSync(path)) throw new InputError(`${path} has been moved or deleted; put it back, and try again`);
    // Reading a pipe could hang the server.
    if (!statSync(path).isFile()) throw new InputError(`cannot read ${path}: it is not a plain file`);
  }
}

/** The system lets an administrator write even a file that has been marked so as to protect it. */
function checkWritable(path: string): void {
  if (existsSync(path) && (statSync(path).mode & WRITE_PERMISSIONS) === 0) {
    throw new InputError(`${basename(path)} is read-only`);
  }
}
