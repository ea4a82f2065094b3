// Playing and watching the open cave.
import type { RecordedSolution } from '../../../games/workbench.js';
import type { Point } from '../../../grid/geometry.js';
import { NOT_BETTER, type Saved, type Win, withWin } from '../../../pipeline/pages/win.js';
import { openPlayer } from '../../player/theatre.js';
import type { CaveList } from './cave-list.js';
import type { Editable } from './editable.js';

export interface Trial {
  readonly index: number;
  readonly level: number;
  readonly solution?: RecordedSolution;
  readonly watch?: boolean;
  /** In place of the level's own start. */
  readonly from?: Point;
}

/** A person's win goes into the text, where it proves what the solver may have given up on. */
export function tryCave({ game, workbench }: Editable, caveList: CaveList, name: string, trial: Trial): void {
  const { index, level, solution, watch, from } = trial;
  const { cave: held, key } = caveList.caves[index];
  const solved = solution ? workbench.withSolution(held, level, solution) : held;
  const played = from ? workbench.startingAt(held, level, from) : solved;
  async function save(win: Win, cave: unknown): Promise<Saved> {
    if (from) return { cave, message: `A game from another start is no ${workbench.proof}, so it is not kept.` };
    const now = caveList.caves.at(index);
    const won = now?.key === key ? withWin(game, now.cave, win) : undefined;
    if (won === undefined) throw new Error(`the ${game.noun} has changed meanwhile`);
    if (won === now?.cave) return { cave, message: NOT_BETTER };
    if (!(await caveList.revise(index, () => won))) throw new Error('the text could not be changed');
    return { cave: won, message: `The ${workbench.proof} is added, and is saved with the file.` };
  }
  openPlayer({ game, set: { header: game.sets.newHeader(name), caves: [played] }, name, cave: 1, level, watch, save });
}
