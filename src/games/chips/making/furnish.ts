// From what the graph drew to a level.
import type { Link } from '../../../graph/drawing.js';
import { Rejection } from '../../../graph/rejection.js';
import type { Point, Size } from '../../../grid/geometry.js';
import { type Grid, pointOf } from '../../../grid/grid.js';
import type { Candidate } from '../../maker.js';
import { randomPassword } from '../formats/passwords.js';
import {
  CIRCUITS,
  type Circuit,
  defaultCreatures,
  defaultWires,
  type Layers,
  LONGEST_LIST,
} from '../formats/text/lists.js';
import { CELLS, cellAt, type Level, SIDE, type Wire } from '../level.js';
import { bottomOf, Tile, topOf } from '../tiles.js';
import { relabel } from './examine.js';
import { MOST_SECONDS, SETTINGS } from './settings.js';
import { supplyEssentials } from './supply.js';

export function furnish({ drawings: [drawing], name, remark, random }: Candidate): Level {
  const { settings, wires = [] } = drawing;
  SETTINGS.checkRolled(settings);
  const asked = SETTINGS.valueIn(settings, 'Chips');
  const chips = asked === undefined ? undefined : Number(asked);
  const layers = centred(supplyEssentials(drawing.grid, chips, random.split('furnish')));
  const corner = cornerOf(drawing.grid);
  const links = wires.map(({ from, to }) => ({ from: shifted(from, corner), to: shifted(to, corner) }));
  const [traps, cloners] = CIRCUITS.map((circuit) => wiresOf(layers, links, circuit));
  const hasSocket = layers.top.includes(Tile.Socket) || layers.bottom.includes(Tile.Socket);
  const level: Level = {
    ruleset: 'lynx',
    title: '',
    password: SETTINGS.valueIn(settings, 'Password')?.toUpperCase() ?? randomPassword(random.split('password')),
    hint: SETTINGS.valueIn(settings, 'Hint') ?? '',
    author: SETTINGS.valueIn(settings, 'Author') ?? '',
    // The longest time stands until one is fitted to the solution.
    seconds: Number(SETTINGS.valueIn(settings, 'Time') ?? MOST_SECONDS),
    chips: chips ?? (hasSocket ? chipsInSight(layers) : 0),
    ...layers,
    traps,
    cloners,
    creatures: defaultCreatures({ ...layers, ruleset: 'lynx' }),
    fields: [],
  };
  checkRoom(level);
  return relabel(level, { name: SETTINGS.valueIn(settings, 'Name') || name, remark });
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

/** A button that the generator has not wired works the next device in reading order, as on the Atari. */
function wiresOf(layers: Layers, links: readonly Link[], circuit: Circuit): Wire[] {
  return defaultWires(layers, circuit).map(
    (wire) => links.find(({ from }) => cellAt(from) === cellAt(wire.from)) ?? wire,
  );
}

function checkRoom({ traps, cloners, creatures }: Level): void {
  if (traps.length > LONGEST_LIST.traps || cloners.length > LONGEST_LIST.cloners) {
    const advice = `a level has wires for ${LONGEST_LIST.traps} brown and ${LONGEST_LIST.cloners} red buttons; place fewer`;
    throw new Rejection('too-many-wires', advice);
  }
  if (creatures.length > LONGEST_LIST.creatures) {
    const advice = `a level lists at most ${LONGEST_LIST.creatures} actors, Chip among them; place fewer blocks and monsters`;
    throw new Rejection('too-many-actors', advice);
  }
}
