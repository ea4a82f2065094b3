// The controls over the grid.
import { element, fill } from '../common/dom.js';
import type { CandidateBoard } from './board.js';
import { type PastedSeeds, readSeeds } from './pasted-seeds.js';

export const FIRST_SEED = '1';
const SEED_RANGE = 100_000;

interface Actions {
  deal(runSeed: string): void;
  pin(pasted: PastedSeeds): void;
  exportKept(): void;
}

export class Toolbar {
  readonly view: HTMLElement;
  private readonly levels = element('select');
  private readonly levelField = element('label', {}, 'Level', this.levels);
  private readonly tally = element('span', { className: 'tally note' });
  private readonly exporter = element('button', { disabled: true }, 'Export kept');

  constructor(
    private readonly board: CandidateBoard,
    actions: Actions,
  ) {
    let runSeed = FIRST_SEED;
    const seed = element('input', { value: runSeed, size: 5, title: 'As in generate --seed' });
    const pinned = element('input', { size: 9, placeholder: 'Pin a seed', 'aria-label': "Pin a cave's own seed" });
    const deal = (text: string): void => {
      seed.value = runSeed = text;
      actions.deal(text.trim());
    };
    // A command says which kind of seed it has, whichever field it is pasted into.
    const take = (pasted: PastedSeeds): void => (pasted.isOfRun ? deal(pasted.seeds[0]) : actions.pin(pasted));
    seed.oninput = () => seed.value.includes('--seed') || deal(seed.value);
    seed.onchange = () => {
      const text = seed.value;
      seed.value = runSeed;
      if (text !== runSeed) take(readSeeds(text));
    };
    pinned.onchange = () => {
      if (pinned.value.trim() !== '') take(readSeeds(pinned.value));
      pinned.value = '';
    };
    this.levels.onchange = () => board.showLevel(Number(this.levels.value));
    this.exporter.onclick = actions.exportKept;
    this.view = element(
      'div',
      { className: 'toolbar row' },
      element('label', {}, 'Seed', seed),
      element('button', { onclick: () => deal(String(Math.floor(Math.random() * SEED_RANGE))) }, 'Shuffle'),
      this.levelField,
      pinned,
      this.tally,
      this.exporter,
    );
  }

  update(): void {
    const { cards } = this.board;
    const levels = cards[0].drawn?.game.levels ?? this.levels.length;
    if (levels !== this.levels.length) {
      fill(this.levels, ...Array.from({ length: levels }, (_, index) => element('option', {}, index + 1)));
      this.levels.value = String(Math.min(this.board.level, levels));
    }
    this.levelField.hidden = levels < 2;
    const kept = cards.filter(({ verdict }) => verdict === 'kept').length;
    const isSolving = cards.some(({ verdict, drawn }) => drawn && verdict === 'waiting');
    fill(this.tally, `${kept} of ${cards.length} kept${isSolving ? ' so far' : ''}`);
    this.exporter.disabled = kept === 0;
  }
}
