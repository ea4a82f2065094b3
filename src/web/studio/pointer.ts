import { type Box, clamp, type Point, type Size } from '../../grid/geometry.js';
import { isInside } from '../../grid/grid.js';
import { element } from '../common/dom.js';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Lets a mouse, a finger or the arrow keys point at a cell of a picture. */
export class CellPointer {
  /** In cells. Undefined while there is no picture. */
  size: Size | undefined;
  cell: Point | undefined;
  /** When it came to that cell, by `performance.now`. */
  pointedAt = 0;
  /** The picture, with a marker on that cell. */
  readonly view: HTMLElement;
  private readonly marker = element('div', { className: 'marker', hidden: true });

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly onPoint?: () => void,
  ) {
    this.view = element('div', { className: 'map' }, element('div', { className: 'frame' }, canvas, this.marker));
    canvas.onpointermove = canvas.onpointerdown = (event) => this.point(this.cellUnder(event));
    // A finger leaves as soon as it has pointed.
    canvas.onpointerleave = ({ pointerType }) => pointerType === 'mouse' && this.point(undefined);
    canvas.onblur = () => this.point(undefined);
    canvas.onkeydown = (event) => {
      const { cell, size } = this;
      const step = ARROWS[event.key];
      if (!step || !size) return;
      event.preventDefault();
      const { x, y } = cell ? { x: cell.x + step.x, y: cell.y + step.y } : { x: size.width >> 1, y: size.height >> 1 };
      this.point({ x: clamp(x, 0, size.width - 1), y: clamp(y, 0, size.height - 1) });
    };
  }

  /** During a drag it may lie outside the picture. */
  cellUnder({ clientX, clientY }: PointerEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    const { width = 0, height = 0 } = this.size ?? {};
    return {
      x: Math.floor(((clientX - box.left) / box.width) * width),
      y: Math.floor(((clientY - box.top) / box.height) * height),
    };
  }

  /** Lays an element of the frame over these cells. */
  cover({ style }: HTMLElement, box: Box): void {
    const { width = 1, height = 1 } = this.size ?? {};
    const share = (cells: number, of: number): string => `${(100 * cells) / of}%`;
    [style.left, style.width] = [share(box.x, width), share(box.width, width)];
    [style.top, style.height] = [share(box.y, height), share(box.height, height)];
  }

  private point(wanted: Point | undefined): void {
    const { size } = this;
    const cell = wanted && size && isInside(size, wanted.x, wanted.y) ? wanted : undefined;
    if (cell?.x === this.cell?.x && cell?.y === this.cell?.y) return;
    [this.cell, this.pointedAt] = [cell, performance.now()];
    this.marker.hidden = !cell;
    if (cell) this.cover(this.marker, { ...cell, width: 1, height: 1 });
    this.onPoint?.();
  }
}
