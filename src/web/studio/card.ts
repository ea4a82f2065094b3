// One candidate in the grid: its picture, its verdict, and what can be done with it.
import type { Game } from '../../games/game.js';
import type { Outcome, Proven, Rejected } from '../../pipeline/candidates/trial.js';
import { toCanvas } from '../common/canvas.js';
import { button, type Child, element, fill } from '../common/dom.js';
import { measureList } from '../common/measures.js';
import type { Spot } from './editor.js';
import { CellPointer } from './pointer.js';
import { type Guide, placeLink } from './problems.js';
import type { Candidate, CellOrigin, Sketch } from './tasks.js';

/** What a card shows. */
export interface Drawn extends Candidate {
  readonly game: Game;
  readonly sketch: Sketch | Rejected;
}

export interface CardActions {
  goTo: Guide['goTo'];
  pin(card: Card): void;
  play(card: Card, watch: boolean): void;
  exportCave(card: Card): void;
  exportPicture(card: Card): void;
  originsOf(candidate: Candidate): Promise<readonly CellOrigin[]>;
  /** Without one, puts the light out. */
  light(spot?: Spot): void;
}

/** `unknown` is that of a candidate whose solving had to be stopped. */
type CardVerdict = 'waiting' | 'kept' | 'rejected' | 'unknown';

export const NOT_JUDGED = 'not-judged';
const NEAR_COPY = {
  reason: 'near-copy',
  advice: 'it is much like an earlier candidate; give the generator more to roll',
};

export class Card {
  readonly view: HTMLElement;
  drawn: Drawn | undefined;
  outcome: Outcome | undefined;
  verdict: CardVerdict = 'waiting';
  private isNearCopy = false;
  private origins: Promise<readonly CellOrigin[]> | undefined;
  private readonly canvas = element('canvas', { tabIndex: 0, role: 'img', width: 640, height: 352 });
  private readonly pointer = new CellPointer(this.canvas, () => void this.point());
  private readonly title = element('h2');
  private readonly badge = element('span', { className: 'badge' });
  private readonly details = element('div', { className: 'details' });
  private readonly caption = element('p', { className: 'caption', 'aria-live': 'polite' });
  private readonly buttons: Record<'play' | 'watch' | 'picture' | 'cave' | 'pin', HTMLButtonElement>;

  constructor(
    readonly seed: string,
    private readonly actions: CardActions,
  ) {
    this.buttons = {
      play: button('Play', () => actions.play(this, false)),
      watch: button('Watch', () => actions.play(this, true)),
      picture: button('PNG', () => actions.exportPicture(this)),
      cave: button('Export', () => actions.exportCave(this)),
      pin: button('Pin', () => actions.pin(this)),
    };
    this.isPinned = false;
    this.canvas.ariaLabel = `Map of ${seed}. The arrow keys point at a cell.`;
    this.view = element(
      'article',
      { className: 'candidate', 'aria-label': `Candidate ${seed}`, 'data-seed': seed },
      this.pointer.view,
      element('header', {}, this.title, element('code', { title: 'Seed' }, seed), this.badge, this.caption),
      this.details,
      element('footer', {}, ...Object.values(this.buttons)),
    );
    this.showVerdict('waiting');
  }

  get isPinned(): boolean {
    return this.buttons.pin.ariaPressed === 'true';
  }

  set isPinned(isPinned: boolean) {
    this.buttons.pin.ariaPressed = String(isPinned);
  }

  get proven(): Proven | undefined {
    return this.outcome?.kind === 'proven' ? this.outcome : undefined;
  }

  get sketch(): Sketch | undefined {
    return this.drawn?.sketch.kind === 'sketch' ? this.drawn.sketch : undefined;
  }

  /** A verdict holds for all levels, so it outlasts a new picture from the same recipe. */
  show(drawn: Drawn): void {
    const outcome = drawn.recipe === this.drawn?.recipe ? this.outcome : undefined;
    this.drawn = drawn;
    this.origins = undefined;
    const { sketch, canvas } = this;
    this.pointer.size = sketch?.size;
    this.title.textContent = this.title.title = sketch?.name ?? 'Not drawn';
    this.buttons.cave.textContent = drawn.game.formats[0].name.toUpperCase();
    if (sketch) toCanvas(sketch.picture, canvas);
    else canvas.getContext('2d')?.clearRect(0, 0, canvas.width, canvas.height);
    this.view.style.setProperty('--aspect', String(canvas.width / canvas.height));
    this.judge(drawn.sketch.kind === 'rejected' ? drawn.sketch : outcome);
    if (this.pointer.cell) void this.point();
  }

  judge(outcome: Outcome | undefined): void {
    this.outcome = outcome;
    if (!outcome || !this.drawn) this.showVerdict('waiting');
    else if (outcome.kind === 'rejected') this.showReason(outcome, this.drawn);
    else if (this.isNearCopy) this.showReason(NEAR_COPY, this.drawn);
    else this.showVerdict('kept', measureList(this.drawn.game.vocabulary.measures, outcome.measures));
  }

  /** A near copy is left out of the set, but can still be watched and exported by itself. */
  markNearCopy(isNearCopy: boolean): void {
    if (isNearCopy === this.isNearCopy) return;
    this.isNearCopy = isNearCopy;
    this.judge(this.outcome);
  }

  private showReason(
    { reason, advice, range }: Pick<Rejected, 'reason' | 'advice' | 'range'>,
    { recipe }: Drawn,
  ): void {
    const place = range && placeLink(range, { name: recipe.source.name, goTo: this.actions.goTo });
    this.showVerdict(
      reason === NOT_JUDGED ? 'unknown' : 'rejected',
      element('p', { className: 'reason' }, element('b', {}, reason), place),
      element('p', { className: 'note' }, advice),
    );
  }

  private showVerdict(verdict: CardVerdict, ...details: Child[]): void {
    const { play, watch, picture, cave } = this.buttons;
    this.verdict = this.view.dataset.verdict = this.badge.textContent = verdict;
    play.disabled = picture.disabled = !this.sketch;
    watch.disabled = cave.disabled = !this.proven;
    fill(this.details, ...details);
  }

  private async point(): Promise<void> {
    const { drawn, pointer } = this;
    const { cell, size } = pointer;
    if (!cell || !size || !drawn) {
      fill(this.caption);
      this.actions.light();
      return;
    }
    this.origins ??= this.actions.originsOf(drawn);
    const origin = (await this.origins)[cell.y * size.width + cell.x];
    if (!origin || pointer.cell !== cell || this.drawn !== drawn) return;
    const { x, y, element: name, line, piece } = origin;
    const source = line === undefined ? 'supplied' : `line ${line}${piece ? `, ${piece}` : ''}`;
    fill(this.caption, `${x},${y} ${name}: ${source}`);
    this.actions.light(
      line === undefined ? undefined : { source: drawn.recipe.source, line, pointedAt: pointer.pointedAt },
    );
  }
}
