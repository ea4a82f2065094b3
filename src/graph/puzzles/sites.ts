// Finds the floors that `puzzle` blocks have left in the finished cave, and the doors that each has come to have.
import { floodDistances } from '../../grid/flood.js';
import type { Box } from '../../grid/geometry.js';
import { copyGrid, type Grid, makeGrid, pointOf } from '../../grid/grid.js';
import type { Canvas } from '../canvas.js';
import { gridOf } from '../ground.js';
import type { Instance } from '../instance.js';
import { cached } from '../nodes/paint.js';
import { isWalkable } from '../nodes/reachable.js';
import { boundsOf, eachBeside, patchesOf } from '../parts/part.js';
import { Rejection } from '../rejection.js';
import { EMPTY } from '../value.js';
import type { Vocabulary } from '../vocabulary.js';
import type { Site } from './inventor.js';
import type { Plot } from './plot.js';

/** A site, and where its grid lies in the cave. */
export interface ChamberPlace {
  readonly plot: Plot;
  readonly site: Site;
  readonly box: Box;
}

/** In the cave's cells. */
interface Floor {
  readonly plot: Plot;
  readonly cells: readonly number[];
  readonly doors: readonly number[];
}

const MOST_DOORS = 6;
/** A floor of which less than this share is left, as when the edge of the cave cuts a motif, stays plain ground. */
const LEAST_SHARE = 0.7;
/** A walk through the cave takes about as long as painting it this many times. */
const CAVES_PER_WALK = 4;

/** In the order in which a player comes to them. */
export function findPlaces(root: Instance, cave: Canvas): ChamberPlace[] {
  const pplaces: (Plot | undefined)[] = [];
  const { width, height } = cave.size;
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const plot = cave.at(x, y)?.plot;
      if (plot) pplaces[y * width + x] = plot;
    }
  }
  return pplaces.length > 0 ? new Survey(root, cave, pplaces).places() : [];
}

class Survey {
  private readonly grid: Grid;
  private readonly box: Box;
  private readonly vocabulary: Vocabulary;
  private readonly isOpen: (element: number) => boolean;

  constructor(
    private readonly root: Instance,
    cave: Canvas,
    private readonly pplaces: readonly (Plot | undefined)[],
  ) {
    const { vocabulary } = root.shared.graph;
    this.vocabulary = vocabulary;
    this.grid = gridOf(root, cave);
    this.box = { x: 0, y: 0, width: this.grid.width, height: this.grid.height };
    this.isOpen = cached((element) => element !== EMPTY && isWalkable(element, vocabulary));
  }

  places(): ChamberPlace[] {
    const floors = this.usable(this.floors());
    const steps = floodDistances(this.grid, [this.startOf(floors)], this.isOpen);
    const nearness = (cell: number): number => (steps[cell] < 0 ? steps.length : steps[cell]);
    const entered = floors.map((floor) => {
      const told = floor.doors.find((door) => this.pplaces[door]?.role === 'entrance' && this.belongs(door, floor));
      const ways = floor.doors.filter((door) => this.canEnterBy(door));
      return { floor, entrance: told ?? ways.reduce((a, b) => (nearness(b) < nearness(a) ? b : a)) };
    });
    entered.sort((a, b) => nearness(a.entrance) - nearness(b.entrance));
    return entered.map(({ floor, entrance }) => this.placeOf(floor, entrance));
  }

  private floors(): Floor[] {
    const { grid, pplaces, box } = this;
    const seeds = new Map<string, number>();
    const labels = Int32Array.from(grid.cells, (_, cell) => {
      const plot = pplaces[cell];
      if (plot?.role !== 'floor') return -1;
      if (!seeds.has(plot.seed)) seeds.set(plot.seed, seeds.size);
      return seeds.get(plot.seed) ?? -1;
    });
    return patchesOf({ box, cells: labels }).flatMap((cells) => {
      const plot = pplaces[cells[0]];
      const beside = new Set(
        cells.flatMap((cell) => this.besides(cell).filter((next) => labels[next] !== labels[cell])),
      );
      const doors = [...beside].filter(
        (cell) => this.canEnterBy(cell) || this.vocabulary.traits.isDoorway(grid.cells[cell]),
      );
      return plot ? { plot, cells: cells.sort((a, b) => a - b), doors: doors.sort((a, b) => a - b) } : [];
    });
  }

  /** Some copies of a chamber may be cut off or walled in, but not all. */
  private usable(floors: readonly Floor[]): Floor[] {
    const isWhole = ({ plot, cells }: Floor): boolean => cells.length >= plot.cells * LEAST_SHARE;
    const whole = floors.filter(isWhole);
    const entered = whole.filter(({ doors }) => doors.some((door) => this.canEnterBy(door) && !this.isBlind(door)));
    const [wholeSeeds, enteredSeeds] = [whole, entered].map((some) => new Set(some.map(({ plot }) => plot.seed)));
    for (const { plot, doors, cells } of floors) {
      const reject = (reason: string, advice: string): Rejection => new Rejection(reason, advice, plot.puzzle.range);
      if (!wholeSeeds.has(plot.seed))
        throw reject('puzzle-covered', 'much of this puzzle is painted over or cut off; keep other structures off it');
      if (!enteredSeeds.has(plot.seed))
        throw reject('puzzle-shut', 'no door leads into this puzzle; leave ground outside its door, or connect it');
      if (doors.length > MOST_DOORS && isWhole({ plot, doors, cells }))
        throw reject('puzzle-open', `this puzzle has more than ${MOST_DOORS} open cells round it; give it a wall`);
    }
    return entered;
  }

  /** The cave's entrance. Until the game has supplied one, a cell of the largest ground that no chamber leads out to. */
  private startOf(floors: readonly Floor[]): number {
    const { grid, pplaces, box } = this;
    const drawn = grid.cells.indexOf(floors[0].plot.puzzle.settings.inventor.elements.entrance);
    if (drawn >= 0) return drawn;
    const labels = Int32Array.from(grid.cells, (element, cell) =>
      this.isOpen(element) && pplaces[cell]?.role !== 'floor' ? 0 : -1,
    );
    const doors = new Set(floors.flatMap((floor) => floor.doors));
    const patches = patchesOf({ box, cells: labels }).filter((patch) => patch.some((cell) => doors.has(cell)));
    const rank = (patch: number[]): number =>
      patch.length - (patch.some((cell) => pplaces[cell]?.role === 'exit') ? labels.length : 0);
    return patches.reduce((a, b) => (rank(b) > rank(a) ? b : a))[0];
  }

  private placeOf(floor: Floor, entrance: number): ChamberPlace {
    const { plot, cells, doors } = floor;
    const { grid, root } = this;
    const inner = boundsOf(cells, this.box);
    // Copies without walls may have run together.
    if (cells.length > plot.cells) plot.puzzle.checkSize(inner);
    const box = { x: inner.x - 1, y: inner.y - 1, width: inner.width + 2, height: inner.height + 2 };
    const own = makeGrid(box, 0);
    own.cells.forEach((_, cell) => {
      const { x, y } = pointOf(box, cell);
      own.cells[cell] = grid.cells[(box.y + y) * grid.width + box.x + x];
    });
    const local = (cell: number): number => {
      const { x, y } = pointOf(grid, cell);
      return (y - box.y) * box.width + x - box.x;
    };

    root.shared.budget.spend('cells', CAVES_PER_WALK * grid.cells.length, plot.puzzle);
    const outside = copyGrid(grid);
    for (const cell of cells) outside.cells[cell] = EMPTY;
    const steps = floodDistances(outside, [entrance], this.isOpen);
    const linked = doors.filter((door) => steps[door] > 0);
    // A chamber with a set exit is only crossed one way. Any other may lie between two chambers, and be crossed both ways.
    const isPassage = doors.some((door) => this.pplaces[door]?.role === 'exit' && this.belongs(door, floor));
    const exits = doors.filter((door) => door !== entrance);
    const site = {
      grid: own,
      floor: cells.map(local),
      entrance: local(entrance),
      exits: (isPassage ? exits : [entrance, ...exits]).map(local),
      linked: linked.map(local),
    };
    return { plot, site, box };
  }

  private belongs(door: number, { plot }: Floor): boolean {
    return this.pplaces[door]?.seed === plot.seed;
  }

  private canEnterBy(cell: number): boolean {
    const element = this.grid.cells[cell];
    return this.isOpen(element) || element === this.vocabulary.mechanics?.inventor?.elements.entrance;
  }

  /** Whether a chamber's own entrance opens on the border, or on the wall of another. */
  private isBlind(door: number): boolean {
    const { grid, pplaces, vocabulary, root } = this;
    if (pplaces[door]?.role !== 'entrance' || vocabulary.traits.isDoorway(grid.cells[door])) return false;
    const walls = [root.shared.ground.border, vocabulary.mechanics?.inventor?.elements.wall];
    const inside = this.besides(door).find((cell) => pplaces[cell]?.role === 'floor') ?? door;
    return walls.includes(grid.cells[2 * door - inside]);
  }

  private besides(cell: number): number[] {
    const found: number[] = [];
    eachBeside(this.box, cell, (next) => found.push(next));
    return found;
  }
}
