// Looks for the mend of an impossible level as soon as one is shown, and offers it.
import type { Change, LevelMend, Mended } from '../../../games/mending.js';
import type { Point } from '../../../grid/geometry.js';
import { button, element, fill } from '../../common/dom.js';
import { messageOf } from '../../common/errors.js';
import { TaskWorker } from '../task-worker.js';
import type { CaveStatus } from './cave-status.js';
import type { Editable, Listed } from './editable.js';

/** The wait before the search for a mend starts, since the author's next edit may make the level winnable anyway. */
const PAUSE_MS = 300;

interface MendJob {
  readonly cave: Listed;
  readonly levels: readonly number[];
  readonly work: AbortController;
  answer?: Mended<unknown> | string;
}

interface MenderActions {
  apply(cave: Listed, mended: unknown): void;
  /** Shows on the map which cells the mend would change. */
  mark(cells: readonly Point[]): void;
}

export class Mender {
  readonly view = element('div', { className: 'mend', hidden: true });
  private readonly taskWorker = new TaskWorker({ limitSeconds: 120, graceMs: 200 });
  private search: MendJob | undefined;
  private level = 1;
  private words = '';

  constructor(
    private readonly editable: Editable,
    private readonly actions: MenderActions,
  ) {}

  /** All impossible levels of a cave are mended together, so that a change that they share is made once. */
  show(caveStatus: CaveStatus | undefined, level: number): void {
    const levels = caveStatus?.levels.flatMap((it) => (it.verdict === 'impossible' ? it.level : [])) ?? [];
    const isWanted = caveStatus && this.editable.game.tools?.mend && levels.includes(level);
    const { search } = this;
    this.level = level;
    if (search && (search.cave.print !== caveStatus?.cave.print || search.levels.join() !== levels.join())) {
      search.work.abort();
      this.search = undefined;
    }
    if (isWanted && !this.search) {
      const fresh = { cave: caveStatus.cave, levels, work: new AbortController() };
      this.search = fresh;
      setTimeout(() => this.find(fresh), PAUSE_MS);
    }
    this.view.hidden = !isWanted;
    this.draw();
  }

  private async find(search: MendJob): Promise<void> {
    const order = { format: this.editable.format.name, cave: search.cave.cave, levels: search.levels };
    search.answer = await this.taskWorker.run('mendCave', order, search.work.signal).catch(messageOf);
    this.draw();
  }

  private draw(): void {
    const { search, level, view } = this;
    const words = JSON.stringify([search?.cave.print, search?.levels, level, typeof search?.answer]);
    if (words === this.words) return;
    this.words = words;
    const answer = search?.answer;
    const own = typeof answer === 'object' ? answer.levels.find((it) => it.level === level) : undefined;
    this.actions.mark(own?.changes.filter((change) => change.kind === 'cell') ?? []);
    if (!search) return;
    if (typeof answer !== 'object') {
      fill(view, element('p', { className: 'note' }, answer ? `No mend was found: ${answer}.` : 'Looking for a mend…'));
      return;
    }
    const mended = answer.levels.filter(({ verdict }) => verdict === 'mended').map((it) => it.level);
    if (own?.verdict !== 'mended') {
      fill(view, element('p', { className: 'note' }, 'No mend was found.'));
      return;
    }
    const some = `Mend ${mended.length > 1 ? 'levels' : 'level'} ${mended.join(', ')}`;
    const label = mended.length === search.cave.levels.length ? 'Mend all levels' : some;
    fill(
      view,
      button(label, () => this.actions.apply(search.cave, answer.cave), 'primary'),
      accountOf(own),
    );
  }
}

function accountOf({ changes, warnings }: LevelMend): HTMLElement {
  return element(
    'div',
    {},
    element('p', {}, `The mend changes ${changes.map(wordsOf).join('; ')}.`),
    ...warnings.map(({ message }) => element('p', { className: 'flaw' }, `But ${message}.`)),
  );
}

function wordsOf(change: Change): string {
  const what = change.kind === 'cell' ? `the cell ${change.x},${change.y}` : `the ${change.kind}`;
  return `${what} from ${change.from} to ${change.to}`;
}
