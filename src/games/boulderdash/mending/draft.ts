// A level with some of its cells changed, and what each change costs in the eyes of its author.
import { type Box, contains } from '../../../grid/geometry.js';
import { copyGrid, pointOf } from '../../../grid/grid.js';
import { El } from '../element-ids.js';
import { PLAIN } from '../elements.js';
import { STRAIGHT } from '../engine/directions.js';
import type { Start } from '../engine/start.js';
import { topologyOf } from '../engine/topology.js';
import { Kind, kindsOf } from '../kinds.js';

export interface Edit {
  readonly cell: number;
  readonly element: El;
  readonly why: string;
  /** It is taken back if the win does without it. */
  readonly isOptional?: boolean;
}

/** What is added to the price of a cell, which is 1, for the thing that it takes from the cave. */
const SURCHARGES: Readonly<Partial<Record<Kind, number>>> = {
  [Kind.Ground]: 0,
  [Kind.Boulder]: 0.1,
  [Kind.Passing]: 0.1,
  [Kind.Wall]: 0.2,
  [Kind.Fly]: 0.2,
  [Kind.Steel]: 0.3,
  [Kind.Diamond]: 0.4,
  [Kind.Butterfly]: 0.4,
  // Moving the exit cuts a part of the cave out of the game, so it costs more than digging through two walls.
  [Kind.Exit]: 0.8,
};
/** For keys, doors, magic walls and the like, which a cave may be all about. */
const SPECIAL = 0.6;

export class EditedLevel {
  /** With the edits. */
  readonly start: Start;
  readonly cost: number;

  private constructor(
    readonly original: Start,
    readonly kinds: Uint8Array,
    private readonly view: Box,
    readonly edits: readonly Edit[],
  ) {
    const grid = copyGrid(original.grid);
    for (const { cell, element } of edits) grid.cells[cell] = element;
    this.start = { ...original, grid };
    this.cost = edits.reduce((sum, { cell }) => sum + this.priceOf(cell), 0);
  }

  static of(start: Start): EditedLevel {
    return new EditedLevel(start, kindsOf(start.settings), viewOf(start), []);
  }

  get cells(): Uint16Array {
    return this.start.grid.cells;
  }

  /** Equal for drafts with the same cells. */
  get key(): string {
    return this.edits.map(({ cell, element }) => `${cell}:${element}`).join();
  }

  /** A later edit of a cell replaces an earlier one. */
  with(added: readonly Edit[]): EditedLevel {
    const byCell = new Map([...this.edits, ...added].map((edit) => [edit.cell, edit]));
    const edits = [...byCell.values()].filter(({ cell, element }) => element !== this.original.grid.cells[cell]);
    return new EditedLevel(
      this.original,
      this.kinds,
      this.view,
      edits.sort((a, b) => a.cell - b.cell),
    );
  }

  without(edits: readonly Edit[]): EditedLevel {
    return this.with(edits.map((edit) => ({ ...edit, element: this.original.grid.cells[edit.cell] })));
  }

  priceOf(cell: number): number {
    return 1 + (SURCHARGES[this.kinds[this.original.grid.cells[cell]] as Kind] ?? SPECIAL);
  }

  kindAt(cell: number): Kind {
    return this.kinds[this.cells[cell]];
  }

  /** Whether the cell holds only space or dirt. */
  isBare(cell: number): boolean {
    return this.cells[cell] === El.SPACE || this.cells[cell] === El.DIRT;
  }

  /** The frame of the cave, all that is out of sight, inboxes and exits stay, and no cell is changed twice. */
  isEditable(cell: number): boolean {
    const element = PLAIN[this.cells[cell]];
    const { x, y } = pointOf(this.start.grid, cell);
    if (!contains(this.view, x, y) || element === El.INBOX || this.kindAt(cell) === Kind.Exit) return false;
    const isFrame =
      this.isOnRim(cell) && (element === this.start.settings.initialBorder || this.kindAt(cell) >= Kind.Wall);
    return !isFrame && !this.edits.some((edit) => edit.cell === cell);
  }

  isOnRim(cell: number): boolean {
    const { x, y } = pointOf(this.start.grid, cell);
    const { view } = this;
    return x === view.x || y === view.y || x === view.x + view.width - 1 || y === view.y + view.height - 1;
  }

  cellsWhere(isWanted: (cell: number) => boolean): number[] {
    return [...this.cells.keys()].filter(isWanted);
  }

  get inboxes(): number[] {
    return this.cellsWhere((cell) => PLAIN[this.cells[cell]] === El.INBOX);
  }

  get exits(): number[] {
    return this.cellsWhere((cell) => this.kindAt(cell) === Kind.Exit);
  }

  neighbours(cell: number): number[] {
    const { around } = topologyOf(this.start.grid, this.start.settings.lineShift);
    return STRAIGHT.map((direction) => around[cell * 8 + direction]);
  }
}

/** The visible part, or the whole cave if the player starts out of sight. */
function viewOf({ settings, grid }: Start): Box {
  const [x, y] = [Math.max(0, settings.visibleLeft), Math.max(0, settings.visibleTop)];
  const width = Math.min(grid.width - 1, settings.visibleRight) - x + 1;
  const height = Math.min(grid.height - 1, settings.visibleBottom) - y + 1;
  const view = { x, y, width, height };
  const inbox = grid.cells.indexOf(El.INBOX);
  const start = inbox < 0 ? view : pointOf(grid, inbox);
  return contains(view, start.x, start.y) ? view : { x: 0, y: 0, width: grid.width, height: grid.height };
}
