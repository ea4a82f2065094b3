// Brings a file's replays up to date, and leaves every other line as it was typed.

import { decodeCharacters, unpadded } from '../../../text/decode.js';
import { encodeCharactersLike } from '../../../text/encode.js';
import { edited, type TextEdit } from '../../editing.js';
import type { CaveSet } from '../../format.js';
import { isSameBytes } from '../../writing.js';
import type { Cave, Header, Replay } from '../cave.js';
import { lineEndsOf } from './decode.js';
import { readBdcff } from './read.js';
import { type Line, Reading } from './reading.js';
import { type CaveSections, type ReplaySection, splitSections } from './sections.js';
import { replayLines } from './write.js';

const SUCCESS = /(?<=^\s*Success=[ \t]*)\S+/i;
const CHECKSUM = /(?<=^\s*CheckSum=[ \t]*)\S+/i;

/** Undefined for a file whose bytes would not come back from its text, such as one that is cut off inside a character. */
export function withReplays(file: Uint8Array, set: CaveSet<Cave, Header>): Uint8Array | undefined {
  const { text } = decodeCharacters(file);
  if (!isSameBytes(encodeCharactersLike(file, text), file)) return undefined;
  return encodeCharactersLike(file, edited(text, replayEdits(file, text, set)));
}

/** The edits that give the file the replays of `set`. `text` is that of `bytes`, with its own line ends. */
export function replayEdits(bytes: Uint8Array, text: string, set: CaveSet<Cave, Header>): TextEdit[] {
  const held = readBdcff(bytes, 'file').set.caves;
  const editor = new LineEditor(text);
  for (const [index, sections] of splitSections(new Reading(bytes, 'file')).caves.entries()) {
    amendCave(editor, sections, held[index], set.caves[index]);
  }
  return editor.edits;
}

function amendCave(editor: LineEditor, sections: CaveSections, held: Cave, cave: Cave): void {
  const unmatched = [...cave.replays];
  const stored = [...held.replays];
  for (const section of sections.replays) {
    // A demo for several levels is one replay for each, and claims no win.
    for (const old of stored.splice(0, section.levels?.length ?? 1)) {
      const index = unmatched.findIndex((replay) => isSameGame(replay, old));
      if (index < 0) removeReplay(editor, section);
      else amendReplay(editor, section, old, unmatched.splice(index, 1)[0]);
    }
  }
  const added = unmatched.flatMap((replay) => {
    const lines = replayLines(replay, cave, () => {});
    return lines.length > 0 ? ['[replay]', ...lines, '[/replay]'] : [];
  });
  if (added.length > 0) editor.insertBefore(sections.end, added);
}

function amendReplay(editor: LineEditor, { lines }: ReplaySection, old: Replay, { success, checksum }: Replay): void {
  for (const line of lines) {
    if (success !== old.success) editor.replace(line, SUCCESS, String(success));
    if (checksum !== old.checksum) editor.replace(line, CHECKSUM, String(checksum));
  }
}

function isSameGame(a: Replay, b: Replay): boolean {
  const keyOf = ({ level, seed, player, score, checksum, moves }: Replay): string =>
    [level, seed, player, score, checksum !== 0, moves].join();
  return keyOf(a) === keyOf(b);
}

function removeReplay(editor: LineEditor, { tag, lines, end }: ReplaySection): void {
  for (const line of [tag, ...lines, ...(end ? [end] : [])]) editor.remove(line);
}

/** Gathers edits by the reader's line numbers. */
class LineEditor {
  readonly edits: TextEdit[] = [];
  private readonly starts = [0];
  private readonly lineEnd: string;
  private readonly text: string;

  constructor(whole: string) {
    [this.text] = unpadded(whole).split('\0', 1);
    for (const { index, 0: end } of this.text.matchAll(lineEndsOf(this.text))) this.starts.push(index + end.length);
    this.lineEnd = this.text.match(lineEndsOf(this.text))?.[0] ?? '\n';
  }

  insertBefore(number: number, lines: readonly string[]): void {
    const at = this.startOf(number);
    const opening = at === this.starts.at(-1) || number <= this.starts.length ? '' : this.lineEnd;
    this.edits.push({ from: at, to: at, insert: opening + lines.map((line) => line + this.lineEnd).join('') });
  }

  replace({ number }: Line, pattern: RegExp, insert: string): void {
    const found = pattern.exec(this.textOf(number));
    if (!found) return;
    const from = this.startOf(number) + found.index;
    this.edits.push({ from, to: from + found[0].length, insert });
  }

  remove({ number }: Line): void {
    this.edits.push({ from: this.startOf(number), to: this.startOf(number + 1), insert: '' });
  }

  private textOf(number: number): string {
    return this.text.slice(this.startOf(number), this.startOf(number + 1));
  }

  private startOf(number: number): number {
    return this.starts[number - 1] ?? this.text.length;
  }
}
