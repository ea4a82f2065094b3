// The level under the cursor, large: its route, its verdict, and the brushes that paint it.
import type { Brush } from '../../../games/editing.js';
import type { Point } from '../../../grid/geometry.js';
import { isInside } from '../../../grid/grid.js';
import { capitalised } from '../../../grid/words.js';
import { toCanvas } from '../../common/canvas.js';
import { button, element, fill } from '../../common/dom.js';
import { CellPointer } from '../pointer.js';
import type { Standing } from './standing.js';
import { cellsAfter } from './stroke.js';
import type { Drawing } from './tasks.js';

interface BenchActions {
  play(watch: boolean): void;
  write(): void;
  /** What is painted from now on is undone together. */
  beginStroke(): void;
  paint(cell: Point, brush: string): void;
}

export class Bench {
  readonly view: HTMLElement;
  private drawing: Drawing | undefined;
  private brush: string | undefined;
  /** Where the drag that is going on has got to. */
  private dragged: Point | undefined;
  private readonly canvas = element('canvas', { tabIndex: 0, role: 'img' });
  private readonly pointer = new CellPointer(this.canvas);
  private readonly title = element('h2');
  private readonly badge = element('span', { className: 'badge', role: 'status' });
  private readonly details = element('div', { className: 'details' });
  private readonly palette = element('div', {
    className: 'palette',
    role: 'group',
    'aria-label': 'Tiles to paint with',
  });
  private readonly brushNote = element('p', { className: 'note' });
  private readonly watcher: HTMLButtonElement;
  private readonly writer: HTMLButtonElement;

  constructor(private readonly actions: BenchActions) {
    const { canvas } = this;
    const player = button('Play', () => actions.play(false));
    this.watcher = button('Watch', () => actions.play(true));
    this.writer = button('Write solution', actions.write);
    canvas.ariaLabel = 'Map. The arrow keys point at a cell, and Space paints it.';
    canvas.addEventListener('pointerdown', (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      // A quick drag leaves the picture before it has reported the last cells.
      canvas.setPointerCapture(event.pointerId);
      this.dragged = this.pointer.cellUnder(event);
      actions.beginStroke();
      this.paint(this.dragged);
    });
    canvas.addEventListener('pointermove', (event) => this.drag(event));
    canvas.addEventListener('pointerup', (event) => this.drag(event));
    canvas.addEventListener('lostpointercapture', () => (this.dragged = undefined));
    canvas.addEventListener('keydown', (event) => {
      if (event.key !== ' ' && event.key !== 'Enter') return;
      event.preventDefault();
      actions.beginStroke();
      this.paint(this.pointer.cell);
    });
    this.view = element(
      'article',
      { className: 'candidate bench', hidden: true },
      element('header', {}, this.title, this.badge),
      this.pointer.view,
      element('div', { className: 'brushes' }, this.palette, this.brushNote),
      this.details,
      element('footer', {}, player, this.watcher, this.writer),
    );
  }

  /** Until a changed level is drawn, its last picture stays. */
  show(standing: Standing, { isStale }: { readonly isStale: boolean }): void {
    const { title, drawing, verdict, summary, reason, arrows, unwritten, flaw } = standing;
    if (drawing?.picture && drawing !== this.drawing) {
      this.drawing = drawing;
      this.pointer.size = drawing.size;
      toCanvas(drawing.picture, this.canvas);
      this.view.style.setProperty('--aspect', String(drawing.size.width / drawing.size.height));
    }
    this.view.hidden = !this.drawing;
    this.view.dataset.verdict = verdict;
    this.view.dataset.stale = String(isStale);
    this.title.textContent = title;
    if (this.badge.textContent !== summary) this.badge.textContent = summary;
    this.watcher.disabled = verdict !== 'won';
    this.writer.disabled = isStale || unwritten === undefined;
    const isStored = verdict === 'won' && unwritten === undefined;
    const storage = isStored ? 'The text holds a solution as short as this.' : 'The text holds no solution yet.';
    fill(
      this.details,
      verdict === 'won' &&
        element('p', {}, 'Shortest solution: ', element('span', { className: 'arrows' }, arrows.join(' '))),
      reason && element('p', { className: 'proof' }, `${capitalised(reason)}.`),
      flaw
        ? element('p', { className: 'flaw' }, flaw)
        : verdict === 'won' && element('p', { className: 'note' }, storage),
    );
  }

  offer(brushes: readonly Brush[]): void {
    const focused = [...this.palette.children].indexOf(document.activeElement as Element);
    const chosen = brushes.find(({ name }) => name === this.brush);
    const label = ({ name, character }: Brush): string => (character ? `${name} (${character})` : name);
    const buttons = brushes.map((brush) => {
      const onclick = (): void => {
        this.brush = brush === chosen ? undefined : brush.name;
        this.offer(brushes);
      };
      const title = `${label(brush)}\n${brush.description ?? ''}`.trim();
      const properties = { onclick, title, 'aria-label': brush.name, 'aria-pressed': brush === chosen };
      return element('button', properties, toCanvas(brush.picture), element('code', {}, brush.character));
    });
    this.brush = chosen?.name;
    this.view.dataset.painting = String(chosen !== undefined);
    fill(this.palette, ...buttons);
    buttons[focused]?.focus();
    fill(this.brushNote, chosen ? `Click or drag on the map to paint ${label(chosen)}.` : 'Pick a tile to paint with.');
  }

  private drag(event: PointerEvent): void {
    if (!this.dragged || !event.isPrimary) return;
    // A busy page gets several moves as one event. Only they show a corner.
    for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const reached = this.pointer.cellUnder(move);
      for (const cell of cellsAfter(this.dragged, reached)) this.paint(cell);
      this.dragged = reached;
    }
  }

  private paint(cell: Point | undefined): void {
    const { brush, drawing } = this;
    if (cell && brush !== undefined && drawing && isInside(drawing.size, cell.x, cell.y))
      this.actions.paint(cell, brush);
  }
}
