import type { Display } from '../../games/playing.js';
import type { Box, Point } from '../../grid/geometry.js';
import type { Picture } from '../../pixels/picture.js';
import { toCanvas } from '../common/canvas.js';
import { element } from '../common/dom.js';
import { cellSize, Pan } from './camera.js';
import type { ViewMode } from './preferences.js';

const PHASE_MS = 125;
/** Below this share of the view's height, the player could be covered by a message. */
const LOW_SHARE = 0.65;

export type Shown = Pick<Display, 'grid' | 'tiles' | 'visible' | 'focus' | 'frame' | 'motion'>;

/** Draws a cave on a canvas that has one pixel for each of the device's. */
export class Screen {
  readonly canvas = element('canvas', { className: 'pixels', role: 'img', 'aria-label': 'The map' });
  private pans = { x: new Pan(), y: new Pan() };
  private sprites = new WeakMap<Picture, HTMLCanvasElement>();
  private cell = 0;
  /** The part of the map that was drawn last, and where its corner is on the canvas. */
  private placed: { readonly visible: Box; readonly left: number; readonly top: number } | undefined;
  /** All that the picture on the canvas depends on. */
  private drawn: unknown[] = [];

  /** The next picture starts on the player, and does not scroll there. */
  recentre(): void {
    this.pans = { x: new Pan(), y: new Pan() };
  }

  /** For a map that has changed within a frame. */
  redraw(): void {
    this.drawn = [];
  }

  /** The cell of the map that is drawn under the pointer, if any is. */
  cellAt({ clientX, clientY }: MouseEvent): Point | undefined {
    if (!this.placed) return undefined;
    const { visible, left, top } = this.placed;
    const box = this.canvas.getBoundingClientRect();
    const x = Math.floor((((clientX - box.left) * this.canvas.width) / box.width - left) / this.cell);
    const y = Math.floor((((clientY - box.top) * this.canvas.height) / box.height - top) / this.cell);
    const inside = x >= 0 && y >= 0 && x < visible.width && y < visible.height;
    return inside ? { x: visible.x + x, y: visible.y + y } : undefined;
  }

  /** `animationMs` sets the phase of the sprites, `elapsedMs` how far the view scrolls, and `progress` the movers. */
  draw(playing: Shown, view: ViewMode, animationMs: number, elapsedMs: number, progress = 1): void {
    const { canvas } = this;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (width === 0 || height === 0) return;
    const { grid, tiles, visible } = playing;
    const motion = playing.motion?.(progress);
    const { focus } = motion ?? playing;
    const cell = cellSize({ width, height }, visible, tiles.size, devicePixelRatio, view);
    const middleX = this.pans.x.follow(focus.x - visible.x + 0.5, width / cell, visible.width, view, elapsedMs);
    const middleY = this.pans.y.follow(focus.y - visible.y + 0.5, height / cell, visible.height, view, elapsedMs);
    const left = Math.round(width / 2 - middleX * cell);
    const top = Math.round(height / 2 - middleY * cell);
    const phase = Math.floor(animationMs / PHASE_MS);

    const wanted = [playing, playing.frame, phase, width, height, cell, left, top, motion && progress];
    if (wanted.every((it, index) => it === this.drawn[index])) return;
    this.drawn = wanted;
    this.placed = { visible, left, top };
    canvas.classList.toggle('focus-low', top + (focus.y - visible.y) * cell > height * LOW_SHARE);
    if (cell !== this.cell) this.sprites = new WeakMap();
    this.cell = cell;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const context = canvas.getContext('2d');
    context?.clearRect(0, 0, width, height);
    const columns = Math.min(visible.width, (width - left) / cell);
    const rows = Math.min(visible.height, (height - top) / cell);
    for (let y = Math.max(0, Math.floor(-top / cell)); y < rows; y++) {
      for (let x = Math.max(0, Math.floor(-left / cell)); x < columns; x++) {
        const picture = tiles.sprite(grid.cells[(visible.y + y) * grid.width + visible.x + x], phase);
        context?.drawImage(this.sprite(picture), left + x * cell, top + y * cell);
      }
    }
    for (const { element: mover, x, y } of motion?.movers ?? []) {
      const sprite = this.sprite(tiles.cutout?.(mover, phase) ?? tiles.sprite(mover, phase));
      context?.drawImage(sprite, left + Math.round((x - visible.x) * cell), top + Math.round((y - visible.y) * cell));
    }
  }

  /** Enlarged by a whole factor and then, if need be, shrunk smoothly, so that its pixels stay even and sharp. */
  private sprite(picture: Picture): HTMLCanvasElement {
    let sprite = this.sprites.get(picture);
    if (!sprite) {
      sprite = resized(toCanvas(picture), Math.ceil(this.cell / picture.width) * picture.width);
      if (sprite.width !== this.cell) sprite = resized(sprite, this.cell);
      this.sprites.set(picture, sprite);
    }
    return sprite;
  }
}

function resized(source: HTMLCanvasElement, side: number): HTMLCanvasElement {
  const canvas = element('canvas', { width: side, height: side });
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingEnabled = side < source.width;
  context?.drawImage(source, 0, 0, side, side);
  return canvas;
}
