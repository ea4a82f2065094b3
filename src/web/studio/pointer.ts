import { clamp, type Point, type Size } from '../../grid/geometry.js';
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
  /** The picture, with a marker on that cell. */
  readonly view: HTMLElement;
  private readonly marker = element('div', { className: 'marker', hidden: true });

  constructor(
    canvas: HTMLCanvasElement,
    private readonly onPoint: () => void,
  ) {
    this.view = element('div', { className: 'map' }, element('div', { className: 'frame' }, canvas, this.marker));
    canvas.onpointermove = canvas.onpointerdown = ({ offsetX, offsetY }) => {
      const { width = 0, height = 0 } = this.size ?? {};
      this.moveTo((offsetX / canvas.clientWidth) * width, (offsetY / canvas.clientHeight) * height);
    };
    // A finger leaves as soon as it has pointed.
    canvas.onpointerleave = ({ pointerType }) => pointerType === 'mouse' && this.point(undefined);
    canvas.onblur = () => this.point(undefined);
    canvas.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (!step || !this.size) return;
      event.preventDefault();
      if (this.cell) this.moveTo(this.cell.x + step.x, this.cell.y + step.y);
      else this.moveTo(this.size.width / 2, this.size.height / 2);
    };
  }

  private moveTo(left: number, top: number): void {
    if (!this.size) return;
    const { width, height } = this.size;
    const [x, y] = [clamp(Math.floor(left), 0, width - 1), clamp(Math.floor(top), 0, height - 1)];
    Object.assign(this.marker.style, {
      left: `${(100 * x) / width}%`,
      top: `${(100 * y) / height}%`,
      width: `${100 / width}%`,
      height: `${100 / height}%`,
    });
    this.point({ x, y });
  }

  private point(cell: Point | undefined): void {
    if (cell?.x === this.cell?.x && cell?.y === this.cell?.y) return;
    this.cell = cell;
    this.marker.hidden = !cell;
    this.onPoint();
  }
}
