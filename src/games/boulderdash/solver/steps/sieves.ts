// The ground around magic walls and slime.
import { El } from '../../element-ids.js';
import { anticlockwise, clockwise } from '../../engine/directions.js';
import { Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';

const TALLEST = 40;
/** A pit that would be deeper than this is widened as it goes down, so that the pile can spread. */
const STEEPEST_PILE = 5;

/** The sieves that lie in one row with this one, from end to end. */
export function spanOf(bot: Bot, sieve: number, among: readonly number[]): number[] {
  const span = new Set([sieve]);
  for (const cell of span) {
    for (const side of [clockwise(bot.down), anticlockwise(bot.down)])
      if (among.includes(bot.next(cell, side))) span.add(bot.next(cell, side));
  }
  return [...span].sort((a, b) => a - b);
}

/** The cells below some sieves in which this many things would pile up. Dirt on a lower magic wall is left as its floor. */
export function pitBelow(bot: Bot, sieves: readonly number[], count: number): number[] {
  const isRoom = (cell: number): boolean =>
    bot.isWalkable(cell) && bot.state.cells[bot.next(cell, bot.down)] !== El.MAGICWALL;
  const pit = new Set<number>();
  let row = sieves.map((sieve) => bot.next(sieve, bot.down)).filter(isRoom);
  const sideways = (cells: readonly number[]): number[] =>
    cells.flatMap((cell) => [bot.next(cell, clockwise(bot.down)), bot.next(cell, anticlockwise(bot.down))]);
  for (let depth = 0; row.length > 0 && pit.size < count && depth < TALLEST; depth++) {
    for (const cell of row) if (isRoom(cell)) pit.add(cell);
    if (count > STEEPEST_PILE * sieves.length) {
      const sides = sideways(row).filter(isRoom);
      for (const cell of sides) pit.add(cell);
      row = [...new Set([...row, ...sides])];
    }
    // A boulder sinks as the dirt under it goes.
    row = row
      .map((cell) => bot.next(cell, bot.down))
      .filter((cell) => isRoom(cell) || bot.kindAt(cell) === Kind.Boulder);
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

export function columnOver(bot: Bot, sieve: number): Column {
  let cell = bot.next(sieve, bot.up);
  for (let height = 0; height < TALLEST && bot.isClear(cell); height++) cell = bot.next(cell, bot.up);
  if (!bot.isDirt(cell)) return { lid: undefined, load: [], slot: cell };
  const load: number[] = [];
  let slot = bot.next(cell, bot.up);
  for (; load.length < TALLEST && bot.kindAt(slot) === Kind.Boulder; slot = bot.next(slot, bot.up)) load.push(slot);
  return { lid: cell, load, slot };
}

/** The last cell that something which comes out below a sieve would fall through. */
export function landingBelow(bot: Bot, sieve: number): number {
  let cell = bot.next(sieve, bot.down);
  for (let depth = 0; depth < TALLEST && bot.isClear(bot.next(cell, bot.down)); depth++)
    cell = bot.next(cell, bot.down);
  return cell;
}
