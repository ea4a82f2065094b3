// From what the graph drew to a level.
import type { Link } from '../../../graph/drawing.js';
import type { Point, Size } from '../../../grid/geometry.js';
import { type Grid, pointOf } from '../../../grid/grid.js';
import type { Random } from '../../../grid/random.js';
import { Rejection } from '../../../grid/rejection.js';
import type { Candidate } from '../../game.js';
import { CELLS, cellAt, type Level, MAP_SIZE, SIDE, type Wire } from '../level.js';
import { bottomOf, isActor, isChip, Tile, topOf } from '../tiles.js';
import { relabel } from './examine.js';
import { MOST_SECONDS, settingIn } from './settings.js';
import { supplyEssentials } from './supply.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const PASSWORD_LENGTH = 4;
/** What the fields of a .dat file have room for. */
const MOST = { traps: 25, cloners: 31, creatures: 127 };

type Layers = Pick<Level, 'top' | 'bottom'>;

export function furnish({ drawings: [drawing], name, remark, random }: Candidate): Level {
  const { settings, wires = [] } = drawing;
  const asked = settingIn(settings, 'Chips');
  const chips = asked === undefined ? undefined : Number(asked);
  const layers = centred(supplyEssentials(drawing.grid, chips, random.split('furnish')));
  const corner = cornerOf(drawing.grid);
  const links = wires.map(({ from, to }) => ({ from: shifted(from, corner), to: shifted(to, corner) }));
  const level: Level = {
    ruleset: 'lynx',
    title: '',
    password: settingIn(settings, 'Password')?.toUpperCase() ?? newPassword(random.split('password')),
    hint: settingIn(settings, 'Hint') ?? '',
    author: settingIn(settings, 'Author') ?? '',
    // Until it is fitted.
    seconds: Number(settingIn(settings, 'Time') ?? MOST_SECONDS),
    chips: chips ?? (cellsOf(layers, Tile.Socket).length > 0 ? chipsInSight(layers) : 0),
    ...layers,
    traps: wiresOf(layers, links, Tile.BrownButton, Tile.Trap),
    cloners: wiresOf(layers, links, Tile.RedButton, Tile.CloneMachine),
    creatures: slotsOf(layers),
    fields: [],
  };
  checkRoom(level);
  return relabel(level, { name: settingIn(settings, 'Name') || name, remark });
}

/** Where a drawing of this size lies on the map. */
export function cornerOf({ width, height }: Size): Point {
  return { x: (SIDE - width) >> 1, y: (SIDE - height) >> 1 };
}

export function chipsInSight({ top }: Layers): number {
  return top.filter((tile) => tile === Tile.IcChip).length;
}

function shifted(point: Point, by: Point): Point {
  return { x: point.x + by.x, y: point.y + by.y };
}

function centred(grid: Grid): Layers {
  const corner = cornerOf(grid);
  const layers = { top: new Uint8Array(CELLS).fill(Tile.Wall), bottom: new Uint8Array(CELLS) };
  grid.cells.forEach((element, index) => {
    const cell = cellAt(shifted(pointOf(grid, index), corner));
    layers.top[cell] = topOf(element);
    layers.bottom[cell] = bottomOf(element);
  });
  return layers;
}

function newPassword(random: Random): string {
  return Array.from({ length: PASSWORD_LENGTH }, () => random.pick([...LETTERS])).join('');
}

function cellsOf({ top, bottom }: Layers, tile: Tile): number[] {
  return [...top.keys()].filter((cell) => top[cell] === tile || bottom[cell] === tile);
}

/** A button that the generator has not wired works the next device in reading order, as on the Atari. */
function wiresOf(layers: Layers, links: readonly Link[], button: Tile, device: Tile): Wire[] {
  const devices = cellsOf(layers, device);
  if (devices.length === 0) return [];
  return cellsOf(layers, button).map(
    (cell) =>
      links.find(({ from }) => cellAt(from) === cell) ?? {
        from: pointOf(MAP_SIZE, cell),
        to: pointOf(MAP_SIZE, devices.find((other) => other > cell) ?? devices[0]),
      },
  );
}

/** The actors in reading order, after Chip has traded places with the first. */
function slotsOf({ top }: Layers): Point[] {
  const cells = [...top.keys()].filter((cell) => isActor(top[cell]));
  const slot = cells.findIndex((cell) => isChip(top[cell]));
  [cells[0], cells[slot]] = [cells[slot], cells[0]];
  return cells.map((cell) => pointOf(MAP_SIZE, cell));
}

function checkRoom({ traps, cloners, creatures }: Level): void {
  if (traps.length > MOST.traps || cloners.length > MOST.cloners) {
    const advice = `a level has wires for ${MOST.traps} brown and ${MOST.cloners} red buttons; place fewer`;
    throw new Rejection('too-many-wires', advice);
  }
  if (creatures.length > MOST.creatures) {
    const advice = `a level lists at most ${MOST.creatures} actors, Chip among them; place fewer blocks and monsters`;
    throw new Rejection('too-many-actors', advice);
  }
}
