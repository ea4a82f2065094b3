// The controls over the grid.
import { element, fill } from '../common/dom.js';
import type { Board } from './board.js';

const FIRST_SEED = '1';
const SEED_RANGE = 100_000;

export class Toolbar {
  readonly view: HTMLElement;
  private readonly levels = element('select');
  private readonly levelField = element('label', {}, 'Level', this.levels);
  private readonly tally = element('span', { className: 'tally note' });
  private readonly exporter = element('button', { disabled: true }, 'Export kept');

  constructor(
    private readonly board: Board,
    exportKept: () => void,
  ) {
    const seed = element('input', { value: FIRST_SEED, size: 5, title: 'As in generate --seed' });
    const shuffle = (): void => {
      seed.value = String(Math.floor(Math.random() * SEED_RANGE));
      board.deal(seed.value);
    };
    const pinned = element('input', { size: 9, placeholder: 'Pin a seed', 'aria-label': "Pin a cave's own seed" });
    seed.oninput = () => board.deal(seed.value);
    pinned.onchange = () => {
      if (pinned.value.trim() !== '') board.pin(pinned.value.trim());
      pinned.value = '';
    };
    this.levels.onchange = () => board.showLevel(Number(this.levels.value));
    this.exporter.onclick = exportKept;
    this.view = element(
      'div',
      { className: 'toolbar row' },
      element('label', {}, 'Seed', seed),
      element('button', { onclick: shuffle }, 'Shuffle'),
      this.levelField,
      pinned,
      this.tally,
      this.exporter,
    );
    board.deal(FIRST_SEED);
  }

  update(): void {
    const { cards } = this.board;
    const levels = cards[0].drawn?.game.levels ?? this.levels.length;
    if (levels !== this.levels.length) {
      fill(this.levels, ...Array.from({ length: levels }, (_, index) => element('option', {}, index + 1)));
      this.levels.value = String(Math.min(this.board.level, levels));
    }
    this.levelField.hidden = levels === 1;
    const kept = cards.filter(({ proven }) => proven).length;
    fill(this.tally, `${kept} of ${cards.length} kept`);
    this.exporter.disabled = kept === 0;
  }
}
