import { InputError } from '../../diagnostics/diagnostics.js';
import { engineOf } from '../../games/engine.js';
import type { Codec, Workbench } from '../../games/workbench.js';
import type { MendingResult } from '../tasks/mending.js';
import type { GameFormat } from './formats.js';

/** A file that takes in mended caves one at a time, and changes no line but theirs. */
export class MendedFile {
  private readonly workbench: Workbench;
  private readonly codec: Codec;
  private text: string;

  /** Throws if the file's bytes would not come back from its text, as when it is cut off inside a character. */
  constructor(
    private readonly original: Uint8Array,
    private readonly found: GameFormat,
    name: string,
  ) {
    const workbench = found.format.editing?.workbench;
    if (!workbench?.codec) throw new InputError(`${name} cannot be changed line by line`);
    this.workbench = workbench;
    this.codec = workbench.codec;
    this.text = this.codec.decode(original);
    if (this.bytes.join() === original.join()) return;
    const message = `${name} cannot be changed without harm to its text`;
    throw new InputError([{ severity: 'error', message, hint: '`convert` it to a new file, and mend that' }]);
  }

  get bytes(): Uint8Array {
    return this.codec.encode(this.original, this.text);
  }

  /** Throws an `InputError`, and changes nothing, unless the cave reads back as it was mended. */
  take({ number, cave }: MendingResult): void {
    const text = this.workbench.revise(this.text, number - 1, cave);
    if (this.playOf(this.workbench.caveAt(text, number - 1)) !== this.playOf(cave)) {
      throw new InputError('its lines do not read back as they were meant');
    }
    this.text = text;
  }

  private playOf(cave: unknown): string {
    const { game } = this.found;
    const levels = Array.from({ length: game.levels }, (_, at) => [
      game.caves.terms(cave, at + 1),
      game.caves.mapRows(cave, at + 1),
    ]);
    const replays = engineOf(game)
      .verify(cave)
      .map((result) => JSON.stringify(result));
    return JSON.stringify([levels, replays.sort()]);
  }
}
