// The ground around magic walls and slime.
import { El } from '../../element-ids.js';
import { anticlockwise, clockwise } from '../../engine/directions.js';
import { Kind } from '../../kinds.js';
import type { Run } from '../run.js';

const TALLEST = 40;
/** A pit that would be deeper than this is widened as it goes down, so that the pile can spread. */
const STEEPEST_PILE = 5;

/** The sieves that lie in one row with this one, from end to end. */
export function spanOf(run: Run, sieve: number, among: readonly number[]): number[] {
  const span = new Set([sieve]);
  for (const cell of span) {
    for (const side of [clockwise(run.down), anticlockwise(run.down)])
      if (among.includes(run.next(cell, side))) span.add(run.next(cell, side));
  }
  return [...span].sort((a, b) => a - b);
}

/** The cells below some sieves in which this many things would pile up. Dirt on a lower magic wall is left as its floor. */
export function pitBelow(run: Run, sieves: readonly number[], count: number): number[] {
  const isRoom = (cell: number): boolean =>
    run.isWalkable(cell) && run.state.cells[run.next(cell, run.down)] !== El.MAGICWALL;
  const pit = new Set<number>();
  let row = sieves.map((sieve) => run.next(sieve, run.down)).filter(isRoom);
  const sideways = (cells: readonly number[]): number[] =>
    cells.flatMap((cell) => [run.next(cell, clockwise(run.down)), run.next(cell, anticlockwise(run.down))]);
  for (let depth = 0; row.length > 0 && pit.size < count && depth < TALLEST; depth++) {
    for (const cell of row) if (isRoom(cell)) pit.add(cell);
    if (count > STEEPEST_PILE * sieves.length) {
      const sides = sideways(row).filter(isRoom);
      for (const cell of sides) pit.add(cell);
      row = [...new Set([...row, ...sides])];
    }
    // A boulder sinks as the dirt under it goes.
    row = row
      .map((cell) => run.next(cell, run.down))
      .filter((cell) => isRoom(cell) || run.kindAt(cell) === Kind.Boulder);
  }
  // Where the floor comes too soon, the pile has to spread.
  for (let edge = [...pit]; edge.length > 0 && pit.size < count; ) {
    edge = [...new Set(sideways(edge))].filter((cell) => !pit.has(cell) && isRoom(cell));
    for (const cell of edge) pit.add(cell);
  }
  return [...pit];
}

/** What lies ready above a sieve. */
export interface Column {
  /** The dirt that holds the load. Undefined if there is none, so that nothing can be gathered here. */
  readonly lid: number | undefined;
  readonly load: readonly number[];
  /** Where the next boulder would lie. */
  readonly slot: number;
}

export function columnOver(run: Run, sieve: number): Column {
  let cell = run.next(sieve, run.up);
  for (let height = 0; height < TALLEST && run.isClear(cell); height++) cell = run.next(cell, run.up);
  if (!run.isDirt(cell)) return { lid: undefined, load: [], slot: cell };
  const load: number[] = [];
  let slot = run.next(cell, run.up);
  for (; load.length < TALLEST && run.kindAt(slot) === Kind.Boulder; slot = run.next(slot, run.up)) load.push(slot);
  return { lid: cell, load, slot };
}

/** The last cell that something which comes out below a sieve would fall through. */
export function landingBelow(run: Run, sieve: number): number {
  let cell = run.next(sieve, run.down);
  for (let depth = 0; depth < TALLEST && run.isClear(run.next(cell, run.down)); depth++)
    cell = run.next(cell, run.down);
  return cell;
}
