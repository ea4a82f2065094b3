// Plays the chambers of a cave one after another, each by the solution that was invented with it.
import type { SolvedChamber } from '../../../graph/drawing.js';
import { floodDistances } from '../../../grid/flood.js';
import type { Point } from '../../../grid/geometry.js';
import { makeGrid } from '../../../grid/grid.js';
import { El } from '../element-ids.js';
import type { Input } from '../input.js';
import { Kind } from '../kinds.js';
import type { Level } from '../level.js';
import { hasWon, type Pilot } from '../pilot/pilot.js';
import { besideOf } from './layout.js';
import { inputFor, playRoute } from './play.js';

const enum Footing {
  Firm,
  /** Digging it may set something moving. */
  Risky,
  Shut,
}

/** Falling things and flies may close a way, so it is looked for anew so many times. */
const WALKS = 4;
/** Frames that one walk may waste on dodging. */
const DODGING = 200;

/**
 * Solves the nearest chamber again and again, and walks out as soon as that wins. Otherwise the moves end after the last
 * chamber that could be walked to and solved, for a search to go on from. Undefined if there was none.
 */
export function tourOfChambers(level: Level, chambers: readonly SolvedChamber[]): Input[] | undefined {
  const born = chambers.length > 0 ? level.after([]) : undefined;
  if (!born) return undefined;
  const walker = new Walker(level, chambers);
  const { pilot } = level;
  pilot.load(born.state, [...born.trail.moves]);
  let solved: Input[] | undefined;
  while (walker.solveNext()) {
    solved = [...pilot.moves];
    if (walker.leave()) return pilot.opening().trail.moves.slice();
  }
  return solved;
}

class Walker {
  private readonly pilot: Pilot;
  private readonly width: number;
  private readonly unsolved: Set<SolvedChamber>;

  constructor(
    private readonly level: Level,
    private readonly chambers: readonly SolvedChamber[],
  ) {
    this.pilot = level.pilot;
    this.width = level.start.grid.width;
    this.unsolved = new Set(chambers);
  }

  /** What cannot be come back through is left for last. */
  solveNext(): boolean {
    const { pilot, cellOf } = this;
    const steps = this.stepsFrom(pilot.state.player, Footing.Risky);
    const stepsTo = ({ route }: SolvedChamber): number => steps[cellOf(route[0])];
    const near = [...this.unsolved]
      .filter((chamber) => stepsTo(chamber) >= 0)
      .sort((a, b) => Number(a.isOneWay) - Number(b.isOneWay) || stepsTo(a) - stepsTo(b));
    return near.some((chamber) =>
      this.attempt(() => {
        const [entrance, ...route] = chamber.route.map(cellOf);
        const isSolved = this.walkTo(entrance) && playRoute(pilot, route, chamber.floor.map(cellOf));
        return isSolved && this.unsolved.delete(chamber);
      }),
    );
  }

  leave(): boolean {
    const { pilot, level } = this;
    // The gate opens in the frame after the last diamond, at the latest.
    const isDue = pilot.state.gateOpen || pilot.state.diamonds >= pilot.state.diamondsNeeded;
    const exits = isDue
      ? [...pilot.state.cells.keys()].filter((cell) => level.kinds[pilot.state.cells[cell]] === Kind.Exit)
      : [];
    return exits.some((exit) => this.attempt(() => this.walkTo(exit) && hasWon(pilot.state)));
  }

  /** Takes back all that a failed try has played. */
  private attempt(play: () => boolean): boolean {
    const { pilot } = this;
    const [state, moves] = [pilot.state.clone(), [...pilot.moves]];
    if (play()) return true;
    pilot.load(state, moves);
    return false;
  }

  private walkTo(goal: number): boolean {
    const { pilot, width } = this;
    for (let walks = 0; walks < WALKS && pilot.state.player !== goal && !hasWon(pilot.state); walks++) {
      const { player } = pilot.state;
      const careful = this.stepsFrom(goal, Footing.Firm);
      const steps = careful[player] >= 0 ? careful : this.stepsFrom(goal, Footing.Risky);
      const cells = [player];
      for (let left = steps[player] - 1; left >= 0; left--)
        cells.push(besideOf(cells[cells.length - 1], width).find((next) => steps[next] === left) ?? goal);
      const inputs = cells.slice(1).map((cell, index) => inputFor(cell - cells[index]));
      pilot.follow({ inputs, cells: cells.slice(1) }, DODGING);
    }
    return pilot.state.player === goal || hasWon(pilot.state);
  }

  /** Keeps out of unsolved chambers, and in solved ones to where walking disturbs nothing. */
  private stepsFrom(start: number, worst: Footing): Int32Array {
    const { width, cellOf } = this;
    const { kinds } = this.level;
    const { cells, player } = this.pilot.state;
    const isLoose = (cell: number): boolean =>
      kinds[cells[cell]] === Kind.Boulder || kinds[cells[cell]] === Kind.Diamond;
    const map = makeGrid(this.level.start.grid, Footing.Shut);
    cells.forEach((element, cell) => {
      if (kinds[element] >= Kind.Fly) return;
      const isProp = element !== El.SPACE && [-width - 1, -width, -width + 1].some((step) => isLoose(cell + step));
      map.cells[cell] = isProp ? Footing.Risky : Footing.Firm;
    });
    for (const chamber of this.chambers) {
      const isOpen = !this.unsolved.has(chamber);
      for (const cell of chamber.floor.map(cellOf))
        map.cells[cell] = isOpen && cells[cell] === El.SPACE ? Footing.Firm : Footing.Shut;
      if (isOpen) for (const point of [...chamber.dressing, ...chamber.doors]) this.firm(map.cells, cellOf(point));
    }
    map.cells[player] = Footing.Firm;
    return floodDistances(map, [start], (footing) => footing <= worst);
  }

  private firm(footings: Uint16Array, cell: number): void {
    if (this.level.kinds[this.pilot.state.cells[cell]] === Kind.Ground) footings[cell] = Footing.Firm;
  }

  private readonly cellOf = ({ x, y }: Point): number => y * this.width + x;
}
