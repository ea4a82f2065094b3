// Keeps the editor's text and the file in step. No text is ever dropped unless the author says so.

import type { Codec } from '../../games/workbench.js';
import { extensionOf } from '../../pipeline/files/formats.js';
import { STRUCTURE_EXTENSION } from '../../pipeline/generators/recipe.js';
import { ABSENT } from '../../pipeline/pages/protocol.js';
import { decodeText } from '../../text/decode.js';
import { encodeLike } from '../../text/encode.js';
import { download } from '../common/download.js';
import { diagnosticsOf } from '../common/errors.js';
import { readFile, type Snapshot, writeFile } from '../common/server.js';
import type { Drafts } from './drafts.js';
import type { Editor } from './editor.js';
import type { Notices } from './notices.js';

const PLAIN_TEXT: Codec = { decode: decodeText, encode: encodeLike };

interface Options {
  readonly editor: Editor;
  readonly notices: Notices;
  /** The file that it is saved to. Without one, saving downloads the text. */
  readonly fileName?: string;
  readonly codec?: Codec;
  readonly drafts?: Drafts;
  onChange(): void;
}

export class OpenFile {
  /** The last text of the file that was not written here. */
  original = '';
  /** The file as it was last seen. */
  private disk: Snapshot | undefined;
  /** The text that the author's changes started from. */
  private base = '';
  /** The file's text, while the author has yet to choose between it and the editor's. */
  private rival: string | undefined;
  /** The text that this page last wrote. */
  private written: string | undefined;
  private example: { readonly name: string; readonly text: string } | undefined;
  private readonly setAside = new Set<string>();
  private asides = 0;
  /** A look at the file must not overtake a save. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: Options) {}

  /** What `cavewright draw` calls this text. */
  get name(): string {
    const { fileName, editor } = this.options;
    const { name = 'untitled', text } = this.example ?? {};
    return fileName ?? (editor.text === text ? name : name + STRUCTURE_EXTENSION);
  }

  get exists(): boolean {
    return this.disk !== undefined && this.disk.version !== ABSENT;
  }

  get isSaved(): boolean {
    const { fileName, editor } = this.options;
    return editor.text === this.base && this.rival === undefined && (this.exists || fileName === undefined);
  }

  /** Whether closing the page would lose a text. */
  get isAtRisk(): boolean {
    return (!this.isSaved && this.options.editor.text !== '') || this.setAside.size > 0;
  }

  private get codec(): Codec {
    return this.options.codec ?? PLAIN_TEXT;
  }

  /** `name` is that of a bundled generator, if the text is one. */
  begin(text: string, name?: string): void {
    const { editor } = this.options;
    // Another program may have filled the file while the author was choosing.
    if (editor.text !== (this.exists ? '' : this.base)) this.putAside(editor.text, 'The earlier text');
    this.example = name === undefined ? undefined : { name, text };
    if (!this.exists) this.base = text;
    editor.open(text);
  }

  /** Takes in what another editor has done to the file. */
  follow(): Promise<void> {
    return this.inTurn(() => this.look());
  }

  /** False if it could not, which the page then says. */
  async save(): Promise<boolean> {
    const { notices, fileName, onChange } = this.options;
    try {
      if (fileName === undefined) this.download();
      else await this.inTurn(() => this.write());
      notices.clear('save');
      return true;
    } catch (error) {
      const [{ message, hint, range }] = diagnosticsOf(error);
      const reason = `${range ? `in line ${range.start.line} of the file, ` : ''}${message}${hint ? `; ${hint}` : ''}`;
      notices.show('save', 'error', `Not saved: ${reason}.`, {
        'Download the text': () => this.download(),
        Dismiss: () => notices.clear('save'),
      });
      return false;
    } finally {
      onChange();
    }
  }

  /** Offers what earlier visits left unsaved. */
  recover(): void {
    const { drafts, editor } = this.options;
    for (const { text, discard } of drafts?.left() ?? []) {
      if (text === editor.text) discard();
      else this.putAside(text, 'Work that another visit did not save', discard);
    }
  }

  private async look(): Promise<void> {
    const { editor, notices, fileName, onChange } = this.options;
    if (fileName === undefined) return;
    const known = this.disk;
    this.disk = await readFile(known);
    if (this.disk === known) return;
    // The text outlives its file, which an editor that saves by renaming removes for a moment.
    const theirs = this.exists ? this.codec.decode(this.disk.bytes) : this.base;
    if (theirs !== this.base) this.original = theirs;
    this.rival = undefined;
    notices.clear('conflict');
    if (theirs !== this.base && editor.text !== this.base && editor.text !== theirs) this.askAbout(theirs);
    else if (theirs !== this.base) {
      this.base = theirs;
      if (known) this.takeIn(theirs);
      else editor.open(theirs);
    }
    onChange();
  }

  private takeIn(theirs: string): void {
    const { editor, notices, fileName } = this.options;
    const earlier = editor.text;
    if (earlier === theirs) return;
    const news = `Another program has changed ${fileName}, and this is its text.`;
    editor.replace(theirs);
    notices.clear('reload');
    // That program may never have seen what was saved here, of which the page then has the only copy.
    if (earlier === this.written) this.putAside(earlier, `${news} The one that you saved here`);
    else {
      notices.show('reload', 'info', news, {
        'Bring back the earlier text': () => {
          notices.clear('reload');
          this.swapIn(earlier);
        },
        Dismiss: () => notices.clear('reload'),
      });
    }
    this.written = undefined;
  }

  private async write(): Promise<void> {
    const { editor, notices } = this.options;
    await this.look();
    if (this.rival !== undefined) throw new Error('first choose between your text and the one on disk');
    if (!this.disk || this.isSaved) return;
    const { text } = editor;
    const snapshot = await writeFile(this.codec.encode(this.disk.bytes, text), this.disk);
    if (!snapshot) throw new Error('another program wrote the file at the same moment');
    [this.disk, this.base, this.written] = [snapshot, text, text];
    notices.clear('reload');
    if (snapshot.note) notices.show('backup', 'info', snapshot.note);
  }

  private askAbout(theirs: string): void {
    const { editor, notices, fileName, onChange } = this.options;
    const settle = (kept: string, other: string, label: string): void => {
      [this.base, this.rival] = [theirs, undefined];
      for (const topic of ['conflict', 'save']) notices.clear(topic);
      this.putAside(other, label);
      editor.replace(kept);
      editor.focus();
      onChange();
    };
    this.rival = theirs;
    const question = `${fileName} has changed both here and on disk. Choose one, and the other is set aside.`;
    notices.show('conflict', 'warning', question, {
      'Keep mine': () => settle(editor.text, theirs, 'The text from disk'),
      'Load from disk': () => settle(theirs, editor.text, 'Your text'),
    });
  }

  private putAside(text: string, label: string, onDrop?: () => void): void {
    const { editor, notices } = this.options;
    const topic = `aside ${++this.asides}`;
    const drop = (): void => {
      onDrop?.();
      this.setAside.delete(topic);
      notices.clear(topic);
      editor.focus();
    };
    this.setAside.add(topic);
    notices.show(topic, 'info', `${label} is set aside.`, {
      'Swap it in': () => {
        drop();
        this.swapIn(text);
      },
      'Download it': () => {
        this.offer(text, ' set aside');
        drop();
      },
      'Discard it': drop,
    });
  }

  private swapIn(text: string): void {
    const { editor } = this.options;
    this.putAside(editor.text, 'The other text');
    editor.replace(text);
    editor.focus();
  }

  private download(): void {
    const { editor, fileName } = this.options;
    this.offer(editor.text);
    if (fileName === undefined) this.base = editor.text;
  }

  private offer(text: string, suffix = ''): void {
    const extension = extensionOf(this.name) || STRUCTURE_EXTENSION;
    download(new TextEncoder().encode(text), this.name.replace(/\.[^.]*$/, '') + suffix, extension);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => {});
    return done;
  }
}
