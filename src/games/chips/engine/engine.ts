// The Lynx rules, tick for tick as Tile World plays them.
import { Input } from '../level.js';
import { Tile } from '../tiles.js';
import { back, NOWHERE, STAY } from './compass.js';
import { decide } from './deciding.js';
import { takeTurn } from './moving.js';
import { endSplash, passes, Test } from './passage.js';
import { type Actor, Life, Mark, type State, Status } from './state.js';

/** Plays one tick. An input waits until Chip next decides, unless a later one replaces it. */
export function step(state: State, input: Input): void {
  if (state.status !== Status.Playing) return;
  if (state.tick >= state.layout.deadline) {
    state.status = Status.OutOfTime;
    return;
  }
  if (input !== Input.None) state.input = input;
  state.chipTarget = NOWHERE;
  state.brushed = undefined;
  // Each pass runs from the highest slot down, so that Chip is always last.
  decideAll(state);
  moveAll(state);
  if (state.layout.teleports.length > 0) teleportAll(state);
  state.tick++;
}

function decideAll(state: State): void {
  const { actors } = state;
  for (let slot = actors.length - 1; slot >= 0; slot--) {
    const actor = actors[slot];
    actor.chosen = actor.forced = STAY;
    if (actor.life === Life.Alive) {
      if (actor.reversing && actor.distance === 0) actor.facing = back(actor.facing);
      actor.reversing = false;
      if (actor.distance === 0) decide(state, actor);
    } else if (actor.life === Life.Splash && --actor.splashTicks === 0) endSplash(state, actor);
  }
}

function moveAll(state: State): void {
  const { actors } = state;
  for (let slot = actors.length - 1; slot >= 0 && state.status === Status.Playing; slot--) {
    if (actors[slot].life === Life.Alive) takeTurn(state, actors[slot]);
  }
}

function teleportAll(state: State): void {
  const { actors, terrain } = state;
  for (let slot = actors.length - 1; slot >= (state.stuck ? 1 : 0); slot--) {
    const actor = actors[slot];
    if (terrain[actor.cell] === Tile.Teleport && actor.distance === 0 && actor.life === Life.Alive) {
      teleport(state, actor);
    }
  }
}

/** Tries the teleports in reverse reading order, ending with the actor's own. */
function teleport(state: State, actor: Actor): void {
  const { marks } = state;
  const { teleports } = state.layout;
  const isChip = actor.kind === Tile.Chip;
  const own = teleports.indexOf(actor.cell);
  let isOut = false;
  for (let tried = 1; tried <= teleports.length && !isOut; tried++) {
    // This also wipes the claims of others on the teleports passed over, as Tile World does.
    if (!isChip) marks[actor.cell] &= ~Mark.Claimed;
    actor.cell = teleports[(own + teleports.length - tried) % teleports.length];
    isOut = (marks[actor.cell] & Mark.Claimed) === 0 && passes(state, actor, actor.facing, Test.Look);
  }
  if (isOut) actor.teleported = true;
  if (isChip) state.stuck = !isOut;
  else marks[actor.cell] |= Mark.Claimed;
}
