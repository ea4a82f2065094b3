// The macro moves of the search: what Chip could do next, and doing it.
import { NOWHERE, neighbour, STAY } from '../engine/compass.js';
import { CELLS } from '../level.js';
import { DIRECTIONS, Tile } from '../tiles.js';
import { UNPUSHABLE } from './atlas.js';
import type { Estimator } from './estimate.js';
import { FAR, type Leg } from './field.js';
import { edgeOf, GROUND, Ground } from './ground.js';
import type { Pilot } from './pilot.js';
import { planPushes } from './pushes.js';
import { WalkResult, walk } from './walk.js';

/** An errand whose every leg is known, so that it can be played again. */
export type Deed =
  | { readonly kind: 'visit'; readonly cell: number; readonly tile: Tile }
  | { readonly kind: 'push'; readonly legs: readonly Leg[] }
  | { readonly kind: 'wait'; readonly moves: number };

export type Errand = Deed | { readonly kind: 'deliver'; readonly block: number; readonly target: number };

export interface Offer {
  readonly errand: Errand;
  /** What it is expected to do to the estimate, and the time that it takes. */
  cost: number;
  effort: number;
}

/** What an errand is expected to add to the estimate. */
const enum Outlook {
  Exit = -2000,
  Pickup = -45,
  Delivery = -35,
  Planned = -15,
  Spare = 5,
  PlannedPush = 6,
  Wait = 25,
  Unplanned = 30,
  Push = 40,
  Stroll = 50,
}

const STEPS_PER_TICK = 0.25;
const TARGETS_TRIED = 4;
const BLOCKS_TRIED = 3;
const MOST_OFFERS = 48;
const WAITS = [6, 30];

export function isPickup(tile: Tile): boolean {
  return tile === Tile.IcChip || (GROUND[tile] & Ground.Item) !== 0;
}

/** What Chip could do next, on the board as it stands. `strolls` are cells to offer a plain walk to. */
export function listErrands(pilot: Pilot, plan: Estimator, strolls: readonly number[]): Offer[] {
  const { board, atlas, field } = pilot;
  const { terrain } = board;
  const offers = new Map<number, Offer>();
  const offer = (id: number, errand: Errand, outlook: number, ticks: number): void => {
    const cost = outlook + STEPS_PER_TICK * ticks;
    if (cost < (offers.get(id)?.cost ?? Infinity)) offers.set(id, { errand, cost, effort: 1 });
  };
  const visit = (cell: number, outlook: number, ticks: number): void =>
    offer(-1 - cell, { kind: 'visit', cell, tile: terrain[cell] }, outlook, ticks);
  const reached = new Map<number, number>();

  field.survey((cell, heading, ticks) => {
    const tile = terrain[cell];
    const isPlanned = plan.planned[cell] === 1;
    if (board.blocks[cell]) {
      const outlook = isPlanned ? Outlook.PlannedPush : Outlook.Push;
      offer(edgeOf(cell, heading), { kind: 'push', legs: [{ cell, heading }] }, outlook, ticks);
      if (!reached.has(cell)) reached.set(cell, ticks);
      return true;
    }
    if (tile === Tile.Exit) visit(cell, Outlook.Exit, ticks);
    else if (isPickup(tile)) visit(cell, isPlanned ? Outlook.Pickup : Outlook.Spare, ticks);
    else if (tile === Tile.Dirt && atlas.terrain[cell] === Tile.Water) visit(cell, Outlook.Pickup, ticks);
    else if (GROUND[tile] & Ground.Weighty || (tile === Tile.Thief && board.hasBoots)) {
      visit(cell, isPlanned ? Outlook.Planned : Outlook.Unplanned, ticks);
    } else {
      if (tile === Tile.BrownButton) visit(cell, Outlook.Unplanned, ticks);
      if ((tile === Tile.Dirt || tile === Tile.FakeBlueWall) && (atlas.hasBlocks || atlas.hasMonsters)) {
        const isByBlock = DIRECTIONS.some((direction) => board.blocks[neighbour(cell, direction)]);
        visit(cell, isByBlock ? Outlook.Spare : Outlook.Stroll, ticks);
      }
      return false;
    }
    return true;
  });

  const list: Offer[] = [];
  const deliver = (target: number, outlook: number, count: number): void => {
    const pushes = atlas.pushesTo(target);
    const choices = [...reached]
      .filter(([block]) => pushes[block] !== UNPUSHABLE && block !== target)
      .map(([block, ticks]): Offer => {
        const isBusy = terrain[block] === Tile.BrownButton;
        const cost = (isBusy ? Outlook.Push : outlook) + STEPS_PER_TICK * ticks + pushes[block];
        return { errand: { kind: 'deliver', block, target }, cost, effort: 1 };
      });
    list.push(...cheapest(choices, count));
  };
  if (reached.size > 0) {
    const isNear = (cell: number): boolean =>
      DIRECTIONS.some((direction) => {
        const next = neighbour(cell, direction);
        return (
          next !== NOWHERE && (field.ticks[next] < FAR || reached.has(next) || GROUND[terrain[next]] & Ground.Conveyor)
        );
      });
    const wanted = plan.targets.filter(isNear).slice(0, TARGETS_TRIED);
    for (const target of wanted) deliver(target, Outlook.Delivery, BLOCKS_TRIED);
    for (const { button } of atlas.traps) {
      if (!board.blocks[button] && !wanted.includes(button) && isNear(button)) deliver(button, Outlook.Spare, 1);
    }
  }
  for (const cell of strolls) {
    if (field.ticks[cell] < FAR && cell !== board.chip) visit(cell, Outlook.Stroll, field.ticks[cell]);
  }
  if (atlas.hasMonsters) {
    for (const moves of WAITS) offer(edgeOf(CELLS, 0) + moves, { kind: 'wait', moves }, Outlook.Wait, moves);
  }
  board.work += 4 * offers.size;
  return cheapest([...list, ...offers.values()], MOST_OFFERS);
}

function cheapest(offers: Offer[], count: number): Offer[] {
  return offers.sort((a, b) => a.cost - b.cost).slice(0, count);
}

/** Works out the legs of an errand, if it has any. */
export function deedOf(pilot: Pilot, errand: Errand): Deed | undefined {
  if (errand.kind !== 'deliver') return errand;
  pilot.look();
  const legs = planPushes(pilot.atlas, pilot.board, pilot.field, errand.block, errand.target);
  return legs && { kind: 'push', legs };
}

export function perform(pilot: Pilot, deed: Deed, effort: number): WalkResult {
  if (deed.kind === 'visit') return walk(pilot, { cell: deed.cell }, effort);
  if (deed.kind === 'wait') {
    for (let i = 0; i < deed.moves && pilot.isAlive; i++) pilot.move(STAY);
    return pilot.canSurvive() ? WalkResult.Done : WalkResult.Hopeless;
  }
  for (const leg of deed.legs) {
    const outcome = walk(pilot, leg, effort);
    if (outcome !== WalkResult.Done || pilot.hasWon) return outcome;
  }
  return WalkResult.Done;
}
