// What a tile does to the actor that arrives on it.
import { Tile } from '../tiles.js';
import { footing } from './passage.js';
import { type Actor, Life, Mark, type State, Status } from './state.js';
import { bent, bitOfBoots, colourOf, isBoots, isDoor, isKey, SURFACES, Surface } from './terrain.js';

/** One more if the actor dies on an odd tick. */
const SPLASH_TICKS = 11;

/** Red buttons are left to the caller, since they set other actors moving. */
export function arrive(state: State, actor: Actor): void {
  const tile: Tile = state.terrain[actor.cell];
  if (tile === Tile.Floor) return;
  if (footing(state, actor) === Surface.Ice) actor.facing = bent(tile, actor.facing);
  else if (tile === Tile.GreenButton) toggleWalls(state);
  else if (tile === Tile.BlueButton) reverseTanks(state);
  else if (actor.kind === Tile.Chip) arriveAsChip(state, actor.cell, tile);
  else arriveAsOther(state, actor, tile);
}

function arriveAsChip(state: State, cell: number, tile: Tile): void {
  const { terrain } = state;
  if (isDoor(tile) || isKey(tile) || isBoots(tile)) {
    terrain[cell] = Tile.Floor;
    if (isBoots(tile)) state.boots |= bitOfBoots(tile);
    else if (isKey(tile)) state.keys[colourOf(tile)]++;
    else if (tile !== Tile.GreenDoor) state.keys[colourOf(tile)]--;
    return;
  }
  switch (tile) {
    case Tile.Water:
      if (!state.wears(Tile.WaterBoots)) state.status = Status.Drowned;
      break;
    case Tile.Fire:
      if (!state.wears(Tile.FireBoots)) state.status = Status.Burned;
      break;
    case Tile.Bomb:
      terrain[cell] = Tile.Floor;
      state.status = Status.Bombed;
      break;
    case Tile.IcChip:
      terrain[cell] = Tile.Floor;
      if (state.chipsOwed > 0) state.chipsOwed--;
      break;
    case Tile.Dirt:
    case Tile.FakeBlueWall:
    case Tile.Socket:
      terrain[cell] = Tile.Floor;
      break;
    case Tile.PopupWall:
      terrain[cell] = Tile.Wall;
      break;
    case Tile.Thief:
      state.boots = 0;
      break;
    case Tile.Exit:
      state.status = Status.Won;
  }
}

function arriveAsOther(state: State, actor: Actor, tile: Tile): void {
  if (tile === Tile.Bomb || tile === Tile.BlueKey) state.terrain[actor.cell] = Tile.Floor;
  if (tile === Tile.Water && actor.kind === Tile.Block) state.terrain[actor.cell] = Tile.Dirt;
  if (tile === Tile.Bomb || (tile === Tile.Water && actor.kind !== Tile.Glider)) splash(state, actor);
}

function splash(state: State, actor: Actor): void {
  actor.life = Life.Splash;
  actor.splashTicks = SPLASH_TICKS + ((state.tick + state.layout.stepping) & 1);
  state.marks[actor.cell] = Mark.Splash;
}

function toggleWalls({ terrain, layout }: State): void {
  for (const cell of layout.toggles) {
    terrain[cell] = terrain[cell] === Tile.ToggleOpen ? Tile.ToggleClosed : Tile.ToggleOpen;
  }
}

function reverseTanks({ terrain, actors }: State): void {
  for (const actor of actors) {
    if (actor.kind !== Tile.Tank || actor.life !== Life.Alive) continue;
    const tile = terrain[actor.cell];
    if (SURFACES[tile] !== Surface.Ice && tile !== Tile.CloneMachine) actor.reversing = !actor.reversing;
  }
}
