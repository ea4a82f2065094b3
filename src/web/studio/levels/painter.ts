// What pressing, dragging and letting go on a map come to, with each tool. It knows no page.
import type { Dab } from '../../../games/workbench.js';
import { type Box, clamp, contains, type Point, type Size } from '../../../grid/geometry.js';
import { isInside } from '../../../grid/grid.js';
import { boxBetween, cellsAfter, cellsIn, outlineOf, patchAt } from './stroke.js';

export type Tool = 'brush' | 'line' | 'rectangle' | 'box' | 'fill' | 'select' | 'pick' | 'play';

/** What the tools need to know of the open cave. */
export interface PaintedCave {
  readonly size: Size;
  /** The one that is shown. */
  readonly level: number;
  /** Those that are painted: that one, or all. */
  readonly levels: readonly number[];
  /** The brush that fills the place of what is moved away. */
  readonly ground: string;
  /** What each cell of a level holds, in reading order. */
  namesOn(level: number): readonly string[];
}

/** Cells that have been lifted. Where levels differ, each keeps its own. */
interface Clip extends Size {
  readonly shown: readonly string[];
  readonly byLevel: ReadonlyMap<number, readonly string[]>;
}

interface Drag {
  readonly start: Point;
  /** All that it has crossed, also outside the map. */
  readonly trail: Point[];
  /** Present if it carries cells. `from` is where their corner was at the start. */
  readonly load?: { readonly clip: Clip; readonly from: Box; readonly leavesGround: boolean };
}

export class Painter {
  tool: Tool = 'brush';
  brush: string | undefined;
  paintedCave: PaintedCave = { size: { width: 0, height: 0 }, level: 1, levels: [1], ground: '', namesOn: () => [] };
  private selected: Box | undefined;
  private clipboard: Clip | undefined;
  private drag: Drag | undefined;

  get isDragging(): boolean {
    return this.drag !== undefined;
  }

  get canPaste(): boolean {
    return this.clipboard !== undefined;
  }

  /** Whether a press and a release at different cells mean more than two presses. */
  get spans(): boolean {
    return ['line', 'rectangle', 'box', 'select'].includes(this.tool);
  }

  /** As it is to be shown, also during a drag. */
  get selection(): Box | undefined {
    const { drag } = this;
    if (!drag || this.tool !== 'select') return this.selected;
    if (!drag.load) return boxBetween(drag.start, this.within(endOf(drag)));
    const { from } = drag.load;
    const { x, y } = endOf(drag);
    return this.fitting({ ...from, x: from.x + x - drag.start.x, y: from.y + y - drag.start.y });
  }

  /** What letting go now would paint. */
  get dabs(): Dab[] {
    const { drag, brush, selection, paintedCave } = this;
    if (drag?.load && selection) {
      const { clip, from, leavesGround } = drag.load;
      return [...(leavesGround ? this.dabbed(cellsIn(from), paintedCave.ground) : []), ...this.placed(clip, selection)];
    }
    return drag && brush !== undefined ? this.dabbed(this.cellsOf(drag), brush) : [];
  }

  /** Inside the selection, a press takes hold of it, or with `copies` of a copy. */
  press(cell: Point, { copies = false } = {}): void {
    const { selected } = this;
    const holds = this.tool === 'select' && selected && contains(selected, cell.x, cell.y);
    const load = holds ? { clip: this.lifted(selected), from: selected, leavesGround: !copies } : undefined;
    this.drag = { start: cell, trail: [cell], load };
  }

  move(cell: Point): void {
    this.drag?.trail.push(...cellsAfter(endOf(this.drag), cell));
  }

  release(): Dab[] {
    const { dabs, selection } = this;
    [this.drag, this.selected] = [undefined, selection];
    return dabs;
  }

  /** Ends a drag without its stroke, or else drops the selection. */
  cancel(): void {
    if (!this.drag) this.selected = undefined;
    this.drag = undefined;
  }

  letGo(): void {
    [this.drag, this.selected] = [undefined, undefined];
  }

  copy(): void {
    if (this.selected) this.clipboard = this.lifted(this.selected);
  }

  /** The stroke that leaves only ground in the selection. */
  clearing(): Dab[] {
    return this.selected ? this.dabbed(cellsIn(this.selected), this.paintedCave.ground) : [];
  }

  /** Takes up what was copied, by its middle. The next release puts it down. */
  paste(cell: Point): void {
    const clip = this.clipboard;
    if (!clip) return;
    const { width, height } = clip;
    const from = { x: cell.x - (width >> 1), y: cell.y - (height >> 1), width, height };
    this.tool = 'select';
    this.drag = { start: cell, trail: [cell], load: { clip, from, leavesGround: false } };
  }

  nameAt({ x, y }: Point): string {
    const { size, level, namesOn } = this.paintedCave;
    return namesOn(level)[y * size.width + x];
  }

  private cellsOf(drag: Drag): Point[] {
    const { size, level, namesOn } = this.paintedCave;
    const [start, end] = [drag.start, this.within(endOf(drag))];
    switch (this.tool) {
      case 'brush':
        return drag.trail;
      case 'line':
        return [start, ...cellsAfter(start, end)];
      case 'rectangle':
        return outlineOf(boxBetween(start, end));
      case 'box':
        return cellsIn(boxBetween(start, end));
      case 'fill':
        return patchAt(size, namesOn(level), end);
      default:
        return [];
    }
  }

  private dabbed(cells: readonly Point[], brush: string): Dab[] {
    const { size, levels } = this.paintedCave;
    const level = levels.length === 1 ? levels[0] : undefined;
    return cells.filter(({ x, y }) => isInside(size, x, y)).map(({ x, y }) => ({ x, y, brush, level }));
  }

  private lifted(box: Box): Clip {
    const { size, level, levels, namesOn } = this.paintedCave;
    const cut = (names: readonly string[]): string[] => cellsIn(box).map(({ x, y }) => names[y * size.width + x]);
    const byLevel = new Map(levels.map((each) => [each, cut(namesOn(each))]));
    return { width: box.width, height: box.height, shown: cut(namesOn(level)), byLevel };
  }

  private placed(clip: Clip, { x, y }: Point): Dab[] {
    const { size, levels } = this.paintedCave;
    const cells = cellsIn({ x, y, width: clip.width, height: clip.height });
    return levels.flatMap((level) => {
      const names = (levels.length > 1 && clip.byLevel.get(level)) || clip.shown;
      return cells.map((cell, at) => ({ ...cell, brush: names[at], level })).filter((it) => isInside(size, it.x, it.y));
    });
  }

  private within({ x, y }: Point): Point {
    const { width, height } = this.paintedCave.size;
    return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
  }

  /** Pushed back onto the map, and cut if it is larger. */
  private fitting(box: Box): Box {
    const { size } = this.paintedCave;
    const [width, height] = [Math.min(box.width, size.width), Math.min(box.height, size.height)];
    return { x: clamp(box.x, 0, size.width - width), y: clamp(box.y, 0, size.height - height), width, height };
  }
}

function endOf({ trail }: Drag): Point {
  return trail[trail.length - 1];
}
