// The fewest cells that shut an amoeba in: a minimum cut, found by sending unit flows through the cells that it can eat.
import { has } from '../../engine/cells.js';
import { STRAIGHT } from '../../engine/directions.js';
import { Flag } from '../../flags.js';
import { Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';

const MOST_PLUGS = 6;

function foodAround(bot: Bot, cell: number): number[] {
  const { player, cells } = bot.state;
  return STRAIGHT.map((direction) => bot.next(cell, direction)).filter(
    (next) => next === player || has(cells[next], Flag.AmoebaFood),
  );
}

/** Each gap moved to the outer end of its neck. A plug there can be taken away again, and one inside the neck cannot. */
export function mouthsOf(bot: Bot, gaps: readonly number[]): number[] {
  const inside = new Set(bot.finds(Kind.Amoeba).all());
  for (const cell of inside) for (const next of foodAround(bot, cell)) if (!gaps.includes(next)) inside.add(next);
  return gaps.map((gap) => {
    for (let mouth = gap; ; ) {
      inside.add(mouth);
      const onward = foodAround(bot, mouth).filter((next) => !inside.has(next));
      if (onward.length !== 1) return mouth;
      mouth = onward[0];
    }
  });
}

/**
 * The gaps to plug so that the amoeba fills at least `room` cells, if it can, and stays under its limit. Undefined if
 * there are too many.
 */
export function gapsOf(bot: Bot, room: number): number[] | undefined {
  const { state } = bot;
  const amoebas = bot.finds(Kind.Amoeba).all();
  const allowed = new Set(amoebas);
  for (const cell of allowed) {
    for (const next of foodAround(bot, cell)) if (allowed.size < state.amoeba.rules.limit - 1) allowed.add(next);
  }
  const inside = new Set([...allowed].slice(0, Math.max(room, amoebas.length)));

  // Each cell is two nodes, its way in and its way out, with room for one flow between them.
  const [wayIn, wayOut] = [(cell: number): number => 2 * cell, (cell: number): number => 2 * cell + 1];
  const feederOf = new Map<number, number>();
  const nodesAfter = (node: number): number[] => {
    const cell = node >> 1;
    const feeder = feederOf.get(cell);
    if (node === wayIn(cell)) return [wayOut(feeder ?? cell)];
    const onward = foodAround(bot, cell).filter((next) => !inside.has(next));
    return [...onward, ...(feeder === undefined ? [] : [cell])].map(wayIn);
  };
  for (let flows = 0; flows <= MOST_PLUGS; flows++) {
    const before = new Map([...inside].map((cell) => [wayOut(cell), -1]));
    let leak: number | undefined;
    for (const node of before.keys()) {
      if (!allowed.has(node >> 1)) {
        leak = node;
        break;
      }
      for (const next of nodesAfter(node)) if (!before.has(next)) before.set(next, node);
    }
    if (leak === undefined)
      return [...feederOf.keys()].filter((cell) => before.has(wayIn(cell)) && !before.has(wayOut(cell)));
    for (let node = before.get(leak) ?? -1; node >= 0; node = before.get(node) ?? -1) {
      const [cell, from] = [node >> 1, (before.get(node) ?? -1) >> 1];
      if (node !== wayIn(cell)) continue;
      if (from === cell) feederOf.delete(cell);
      else feederOf.set(cell, from);
    }
  }
  return undefined;
}
