// How large a cell is drawn, and which part of a cave is in view.
import { clamp, type Size } from '../../grid/geometry.js';
import type { ViewMode } from './preferences.js';

/** About how many cells the shorter side of a scrolling view shows. */
const CELLS_IN_VIEW = 14;
/** In CSS pixels. A cave that would need smaller cells scrolls in every view. */
const SMALLEST_CELL = 5;
const LARGEST_CELL = 64;
/** A whole number of screen pixels to a sprite's pixel is worth this much of the size. */
const SHARPNESS_COST = 0.15;
/** The share of the view that the player can move from the middle before it follows. */
const SLACK = { smooth: 0.1, jump: 0.3, whole: 0.3 } as const;
/** The view closes all but 1/e of the distance in this time. */
const EASING_MS = 160;

/** The side of a cell on a screen, both in device pixels. */
export function cellSize(screen: Size, cave: Size, sprite: number, pixelRatio: number, view: ViewMode): number {
  const fitting = Math.min(screen.width / cave.width, screen.height / cave.height, LARGEST_CELL * pixelRatio);
  const sharp = Math.floor(fitting / sprite) * sprite;
  if (view === 'whole') {
    if (sharp > 0 && sharp >= fitting * (1 - SHARPNESS_COST)) return sharp;
    return Math.floor(Math.max(fitting, SMALLEST_CELL * pixelRatio));
  }
  const near = Math.min(Math.min(screen.width, screen.height) / CELLS_IN_VIEW, LARGEST_CELL * pixelRatio);
  return Math.max(Math.round(near / sprite) * sprite, sharp, sprite);
}

/** Where the middle of the view is along one axis, in cells from the cave's edge. */
export class Pan {
  private goal: number | undefined;
  private middle: number | undefined;

  /** `span` is the length of the view and `length` that of the cave. */
  follow(focus: number, span: number, length: number, view: ViewMode, elapsedMs: number): number {
    const within = (middle: number): number =>
      span >= length ? length / 2 : clamp(middle, span / 2, length - span / 2);
    const slack = span * SLACK[view];
    const last = this.goal ?? focus;
    const dragged = clamp(last, focus - slack, focus + slack);
    this.goal = within(view === 'smooth' || dragged === last ? dragged : focus);
    const behind = view === 'smooth' ? (this.middle ?? this.goal) - this.goal : 0;
    this.middle = within(this.goal + behind * Math.exp(-elapsedMs / EASING_MS));
    return this.middle;
  }
}
