// The picture of a level, on which a mouse, a finger or the keys use the painter.
import type { Dab } from '../../../games/workbench.js';
import type { Point } from '../../../grid/geometry.js';
import { isInside } from '../../../grid/grid.js';
import type { Picture } from '../../../pixels/picture.js';
import { toCanvas } from '../../common/canvas.js';
import { element, fill } from '../../common/dom.js';
import { CellPointer } from '../pointer.js';
import type { Painter } from './painter.js';

const RIGHT_BUTTON = 2;

interface MapCanvasActions {
  paint(dabs: readonly Dab[]): void;
  pick(brush: string): void;
  playFrom(cell: Point): void;
  spriteOf(brush: string): HTMLCanvasElement | undefined;
  /** The painter, or the cell that is pointed at, has changed. */
  onChange(): void;
}

export class MapCanvas {
  readonly view: HTMLElement;
  private readonly canvas = element('canvas', { tabIndex: 0, role: 'img' });
  /** Without the stroke that is under way. */
  private readonly plain = element('canvas');
  private readonly marquee = element('div', { className: 'marquee', hidden: true });
  private readonly pointer = new CellPointer(this.canvas, () => this.follow());
  private readonly marks = element('div');
  private isPointerDown = false;

  constructor(
    private readonly painter: Painter,
    private readonly actions: MapCanvasActions,
  ) {
    const { canvas, pointer } = this;
    this.view = pointer.view;
    canvas.after(this.marks, this.marquee);
    canvas.ariaLabel = 'Map. The arrow keys point at a cell, and Space uses the tool there.';
    canvas.addEventListener('pointerdown', (event) => this.pressBy(event));
    canvas.addEventListener('pointermove', (event) => this.dragBy(event));
    canvas.addEventListener('pointerup', (event) => {
      if (!this.isPointerDown || !event.isPrimary) return;
      this.dragBy(event);
      this.isPointerDown = false;
      this.release(pointer.cellUnder(event));
    });
    // The browser has taken the finger for scrolling.
    canvas.addEventListener('pointercancel', () => this.isPointerDown && this.cancel());
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('keydown', (event) => {
      const { cell } = pointer;
      if (event.key !== ' ' && event.key !== 'Enter') return;
      event.preventDefault();
      if (!cell) return;
      const ends = painter.isDragging || !painter.spans;
      if (!painter.isDragging) painter.press(cell, { copies: event.ctrlKey || event.shiftKey });
      if (ends) this.release(cell);
      else this.redraw();
    });
  }

  get cell(): Point | undefined {
    return this.pointer.cell;
  }

  /** Of the cave that is painted. */
  show(picture: Picture): void {
    const { size } = this.painter.paintedCave;
    this.pointer.size = size;
    this.view.style.setProperty('--aspect', String(size.width / size.height));
    toCanvas(picture, this.plain);
    Object.assign(this.canvas, { width: picture.width, height: picture.height });
    this.redraw();
  }

  mark(cells: readonly Point[]): void {
    const marks = cells.map(({ x, y }) => {
      const mark = element('div', { className: 'mark' });
      this.pointer.cover(mark, { x, y, width: 1, height: 1 });
      return mark;
    });
    fill(this.marks, ...marks);
  }

  focus(): void {
    this.canvas.focus({ preventScroll: true });
  }

  cancel(): void {
    this.isPointerDown = false;
    this.painter.cancel();
    this.redraw();
  }

  paste(): void {
    const { width, height } = this.painter.paintedCave.size;
    this.painter.paste(this.cell ?? { x: width >> 1, y: height >> 1 });
    this.focus();
    this.redraw();
  }

  redraw(): void {
    const { painter, canvas, plain, marquee, actions } = this;
    const { size, level } = painter.paintedCave;
    const context = canvas.getContext('2d');
    if (!context || size.width === 0) return;
    const side = canvas.width / size.width;
    context.imageSmoothingEnabled = false;
    context.drawImage(plain, 0, 0);
    for (const dab of painter.dabs) {
      const sprite = (dab.level ?? level) === level && actions.spriteOf(dab.brush);
      if (sprite) context.drawImage(sprite, dab.x * side, dab.y * side, side, side);
    }
    const { selection } = painter;
    marquee.hidden = !selection;
    if (selection) this.pointer.cover(marquee, selection);
    actions.onChange();
  }

  private pressBy(event: PointerEvent): void {
    const { painter, pointer } = this;
    const cell = pointer.cellUnder(event);
    if (!event.isPrimary || !isInside(painter.paintedCave.size, cell.x, cell.y)) return;
    if (event.button === RIGHT_BUTTON) this.actions.pick(painter.nameAt(cell));
    if (event.button !== 0) return;
    // A quick drag leaves the picture before it has reported the last cells.
    this.canvas.setPointerCapture(event.pointerId);
    this.isPointerDown = true;
    if (painter.isDragging) painter.move(cell);
    else painter.press(cell, { copies: event.ctrlKey || event.altKey || event.shiftKey });
    this.redraw();
  }

  private dragBy(event: PointerEvent): void {
    if (!this.isPointerDown || !event.isPrimary) return;
    // A busy page gets several moves as one event. Only they show a corner.
    for (const move of [...(event.getCoalescedEvents?.() ?? []), event])
      this.painter.move(this.pointer.cellUnder(move));
    this.redraw();
  }

  /** A drag that the keys began, or a paste, goes where the marker does. */
  private follow(): void {
    const { painter, cell } = this;
    if (cell && painter.isDragging && !this.isPointerDown) {
      painter.move(cell);
      this.redraw();
    } else this.actions.onChange();
  }

  private release(cell: Point): void {
    const { painter, actions } = this;
    const isOnMap = painter.isDragging && isInside(painter.paintedCave.size, cell.x, cell.y);
    const dabs = painter.release();
    if (dabs.length > 0) actions.paint(dabs);
    else if (isOnMap && painter.tool === 'pick') actions.pick(painter.nameAt(cell));
    else if (isOnMap && painter.tool === 'play') actions.playFrom(cell);
    this.redraw();
  }
}
