// The board: all caves of the file, small, under the curve of their difficulty.

import { counted } from '../../../diagnostics/words.js';
import { clamp } from '../../../grid/geometry.js';
import { button, element, fill } from '../../common/dom.js';
import type { CaveStatus } from './cave-status.js';
import { Curve } from './curve.js';
import { letCardsBeDragged } from './dragging.js';
import type { Editable } from './editable.js';
import { type CardActions, Thumbnail } from './thumbnail.js';

export interface BoardActions extends CardActions {
  /** Tells whether it was moved. */
  move(from: number, to: number): Promise<boolean>;
  add(): void;
  isRedoing(index: number): boolean;
  writeAll(): void;
}

export class Overview {
  readonly view: HTMLElement;
  private readonly cards: Thumbnail[] = [];
  private readonly list = element('ol', { className: 'cards' });
  private readonly tally = element('span', { className: 'tally note' });
  private readonly spoken = element('p', { className: 'unseen', 'aria-live': 'polite' });
  private readonly curve: Curve;
  private readonly writer: HTMLButtonElement;

  constructor(
    private readonly editable: Editable,
    private readonly actions: BoardActions,
  ) {
    const { game, workbench } = editable;
    this.curve = new Curve(game.levels > 1 ? 'Difficulty on level 1' : 'Difficulty', actions.open);
    this.writer = button(`Write all ${workbench.proof}s`, actions.writeAll);
    const adder = button(`Add a ${game.noun}`, actions.add);
    const toolbar = element('div', { className: 'toolbar row' }, this.tally, adder, this.writer);
    this.view = element(
      'div',
      { className: 'overview', hidden: true },
      toolbar,
      this.curve.view,
      this.list,
      this.spoken,
    );
    letCardsBeDragged(this.list, (from, to) => void this.move(from, to));
    this.list.onkeydown = (event): void => this.answer(event);
  }

  show(
    statuses: readonly CaveStatus[],
    { current, isStale }: { readonly current: number; readonly isStale: boolean },
  ): void {
    const { cards } = this;
    const { game, workbench } = this.editable;
    for (const { view } of cards.splice(statuses.length)) view.remove();
    statuses.forEach((caveStatus, index) => {
      if (!cards[index]) {
        cards[index] = new Thumbnail(index, workbench.proof, this.actions);
        this.list.append(cards[index].view);
      }
      cards[index].show(caveStatus, {
        isCurrent: index === current,
        isAlone: statuses.length === 1,
        isRedoing: this.actions.isRedoing(index),
      });
    });
    const levels = statuses.flatMap((it) => it.levels);
    const won = statuses.filter(({ verdict }) => verdict === 'won').length;
    const isSolving = levels.some(({ verdict }) => verdict === 'solving');
    const solved = `${won} of ${counted(statuses.length, game.noun)} solved`;
    fill(this.tally, solved, game.levels > 1 && ' on every level', isSolving && ' so far');
    this.writer.disabled = isStale || (!isSolving && !levels.some(({ isUnwritten }) => isUnwritten));
    this.curve.view.hidden = statuses.length < 2;
    this.curve.show(statuses, current);
    this.view.hidden = statuses.length === 0;
    this.view.dataset.stale = String(isStale);
  }

  focus(index: number): void {
    this.cards[index]?.opener.focus();
  }

  /** The arrow keys go from card to card. On a grip, or with Shift, they take the card along. */
  private answer(event: KeyboardEvent): void {
    const { cards } = this;
    const from = cards.findIndex(({ grip, opener }) => event.target === grip || event.target === opener);
    const columns = getComputedStyle(this.list).gridTemplateColumns.split(' ').length;
    const step = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -from,
      End: cards.length,
    }[event.key];
    if (from < 0 || step === undefined || event.altKey) return;
    event.preventDefault();
    const to = clamp(from + step, 0, cards.length - 1);
    const part = event.target === cards[from].grip ? 'grip' : 'opener';
    cards[to][part].focus();
    if (to !== from && (part === 'grip' || event.shiftKey)) void this.move(from, to);
  }

  private async move(from: number, to: number): Promise<void> {
    if (await this.actions.move(from, to)) fill(this.spoken, `Moved to place ${to + 1} of ${this.cards.length}.`);
  }
}
