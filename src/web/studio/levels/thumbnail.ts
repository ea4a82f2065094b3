// A cave on the board.
import type { Picture } from '../../../pixels/picture.js';
import { toCanvas } from '../../common/canvas.js';
import { element, fill } from '../../common/dom.js';
import { icon } from '../../common/svg.js';
import type { CaveStatus } from './cave-status.js';

const GRIP = 'M5 3h0M11 3h0M5 8h0M11 8h0M5 13h0M11 13h0';

/** Each takes the place of a cave, from 0. */
export interface CardActions {
  open(index: number): void;
  rename(index: number, name: string): void;
  remove(index: number): void;
  /** Or stops doing so. */
  redo(index: number): void;
  vary(index: number): void;
}

interface CardState {
  readonly isCurrent: boolean;
  readonly isAlone: boolean;
  readonly isRedoing: boolean;
}

export class Thumbnail {
  readonly view: HTMLElement;
  readonly opener: HTMLButtonElement;
  readonly grip = element('button', { className: 'grip', title: 'Drag to move, or press the arrow keys' }, icon(GRIP));
  private picture: Picture | undefined;
  private words = '';
  private name = '';
  private readonly canvas = element('canvas', { width: 1, height: 1 });
  private readonly title = element('b');
  private readonly facts = element('div', { className: 'facts' });
  private readonly namer = element('input', { type: 'text', hidden: true, 'aria-label': 'New name' });
  private readonly remover: HTMLButtonElement;
  private readonly redoer: HTMLButtonElement;

  constructor(
    index: number,
    private readonly proof: string,
    actions: CardActions,
  ) {
    const { namer, grip } = this;
    const act = (label: string, title: string, onclick: () => void): HTMLButtonElement =>
      element('button', { title, onclick }, label);
    this.opener = element(
      'button',
      { className: 'thumbnail', onclick: () => actions.open(index) },
      this.canvas,
      this.title,
    );
    this.remover = act('Delete', 'Ctrl-Z brings it back (Delete)', () => actions.remove(index));
    this.redoer = act('Redo', 'Makes a new one in its place', () => actions.redo(index));
    const buttons = [
      act('Rename', 'F2', () => this.startRenaming()),
      this.redoer,
      act('More like this', 'Offers new ones to choose from', () => actions.vary(index)),
      this.remover,
    ];
    this.view = element(
      'li',
      { className: 'card' },
      this.opener,
      namer,
      grip,
      this.facts,
      element('footer', {}, ...buttons),
    );
    this.view.onkeydown = ({ key, target }): void => {
      if (target === namer) return;
      if (key === 'F2') this.startRenaming();
      if (key === 'Delete') this.remover.click();
    };
    namer.onblur = (): void => {
      namer.hidden = true;
      if (namer.value !== this.name) actions.rename(index, namer.value);
    };
    namer.onkeydown = (event): void => {
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      event.preventDefault();
      if (event.key === 'Escape') namer.value = this.name;
      this.opener.focus();
    };
  }

  show(caveStatus: CaveStatus, state: CardState): void {
    const { cave, title, thumbnail, verdict, summary, levels, difficulty } = caveStatus;
    if (thumbnail && thumbnail !== this.picture) toCanvas(thumbnail, this.canvas);
    this.picture = thumbnail;
    const flaw = levels.find((it) => it.flaw)?.flaw;
    const words = JSON.stringify([title, summary, levels.map((it) => it.summary), difficulty, flaw, state]);
    if (words === this.words) return;
    [this.words, this.name] = [words, cave.name];
    this.view.ariaCurrent = String(state.isCurrent);
    this.view.dataset.verdict = verdict;
    this.view.ariaBusy = String(state.isRedoing);
    this.redoer.textContent = state.isRedoing ? 'Stop' : 'Redo';
    this.remover.disabled = state.isAlone;
    this.grip.ariaLabel = `Move ${title}`;
    this.title.textContent = this.opener.title = title;
    const dots = levels.map((it) =>
      element('i', { 'data-verdict': it.verdict, title: `Level ${it.level}: ${it.summary}` }),
    );
    fill(
      this.facts,
      levels.length > 1 && element('span', { className: 'dots' }, ...dots),
      element('span', { className: 'badge' }, state.isRedoing ? 'redoing…' : summary),
      flaw && element('span', { className: 'flaw', title: flaw }, `${this.proof} outdated`),
      !flaw && difficulty !== undefined && element('span', { className: 'note' }, `difficulty ${difficulty}`),
    );
  }

  private startRenaming(): void {
    Object.assign(this.namer, { value: this.name, hidden: false });
    this.namer.focus();
    this.namer.select();
  }
}
