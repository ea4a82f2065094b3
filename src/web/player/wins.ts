// The set as it is stored, and the wins that could not be added to it.
import type { CaveSet } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import { NOT_BETTER, type Saved, type Win, withWin } from '../../pipeline/pages/win.js';
import { downloadEntries } from '../common/download.js';
import { messageOf } from '../common/errors.js';

export const DOWNLOADED = 'The set with this replay is in your downloads.';

/** Stores a win of this cave, or throws the reason why it cannot. */
export type SaveWin = (win: Win, cave: unknown) => Promise<Saved>;

export interface WinReport {
  readonly kept: boolean;
  /** What should be said of it. */
  readonly message: string;
}

export class Wins {
  /** Those whose saving failed. They are no part of `set`, which shows only what is stored. */
  unsaved: readonly Win[] = [];
  /** Some of them are not even in a download. */
  isAtRisk = false;

  /** Without `save`, a win is kept by downloading the set, under `name`. */
  constructor(
    private readonly game: Game,
    public set: CaveSet,
    private readonly name: string,
    private readonly save?: SaveWin,
  ) {}

  async keep(win: Win): Promise<WinReport> {
    const played = this.set.caves[win.cave - 1];
    // A second try may be under another name.
    const others = (): Win[] => this.unsaved.filter(({ moves }) => moves !== win.moves);
    try {
      const { cave, message } = await (this.save?.(win, played) ?? this.saveAsDownload(win, played));
      this.set = { ...this.set, caves: this.set.caves.with(win.cave - 1, cave) };
      this.unsaved = others();
      this.isAtRisk &&= this.unsaved.length > 0;
      return { kept: true, message };
    } catch (error) {
      this.unsaved = [...others(), win];
      this.isAtRisk = true;
      return { kept: false, message: `Not saved: ${messageOf(error)}.` };
    }
  }

  /** Offers the set with every win, saved or not, and returns what should be said of that. */
  download(wins = this.unsaved): string {
    const { game, set, name } = this;
    const [format] = game.formats;
    const caves = [...set.caves];
    for (const win of wins) caves[win.cave - 1] = withWin(game, caves[win.cave - 1], win) ?? caves[win.cave - 1];
    const entries = caves.map((cave) => format.pack(cave));
    const losses = downloadEntries(format, set.header, entries, name);
    this.isAtRisk = false;
    return [DOWNLOADED, ...losses.map((loss) => `In the file, ${loss}.`)].join(' ');
  }

  private saveAsDownload(win: Win, played: unknown): Saved {
    const cave = withWin(this.game, played, win) ?? played;
    return { cave, message: cave === played ? NOT_BETTER : this.download([win]) };
  }
}
