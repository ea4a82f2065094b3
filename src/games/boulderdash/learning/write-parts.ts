// Writes the free parts: a structure for each kind, and relations that put its copies anywhere in their rooms.
import type { Axis } from '../../../grid/geometry.js';
import { ELEMENT_NAMES } from '../elements.js';
import { AXES, areaOf, boxBetween, cellsIn, commonest, endOf, grouped, neighboursOf, SIDE } from './boxes.js';
import { isDoorway } from './field.js';
import { isEnd, type Part, standsAtSide } from './parts.js';
import { isPatrol, type Mix, mixAt } from './plan.js';
import type { Script, Stroke } from './script.js';
import { isOpenGround, listOf, mapLines, mixText, partName, sentence } from './words.js';
import { rowsOf } from './write-frame.js';

/** From this many on, copies form a row, and their number varies. */
const SEVERAL = 3;
/** The share by which a number of copies, or a side of a plain block, varies. */
const PLAY = 0.25;

export function partStrokes(script: Script, kinds: readonly (readonly Part[])[]): Stroke[] {
  // Copies in a row have fixed places, so they are placed first and the others keep clear of them.
  const lines = kinds.flatMap((alike) => {
    const name = definePart(script, alike);
    return crowdsOf(alike).map((crowd) => ({ name, crowd, row: rowOf(crowd) }));
  });
  return lines
    .sort((a, b) => Number(a.row === undefined) - Number(b.row === undefined))
    .map(({ name, crowd, row }) => ({
      block: 'relations',
      line: `${name} { ${settingsOf(script, name, crowd, row).join('  ')} }`,
      isMirrored: crowd[0].isMirrored,
    }));
}

function isBlock(script: Script, { cells, box }: Part): boolean {
  return cells.length === areaOf(box) && new Set(cells.map((cell) => mixText(mixAt(script.plan, cell)))).size === 1;
}

function definePart(script: Script, alike: readonly Part[]): string {
  const { plan } = script;
  const [part] = alike;
  const { cells, box, floor } = part;
  const elements = cells.map((cell) => plan.field.cells[cell]);
  const contents = listOf(elements);
  if (!isEnd(plan, cells))
    script.findings.push(`${alike.length === 1 ? 'a part' : `${alike.length} parts`} of ${contents}`);
  if (isBlock(script, part)) {
    const sizes = AXES.map((axis) => {
      const side = box[SIDE[axis]];
      const isPinned = alike.some(({ box }) => endOf(box, axis) === plan.field[SIDE[axis]] - 2);
      const least = isPinned ? side : side - Math.floor(side * PLAY);
      return `size_${axis} ${least < side ? `${least}~` : ''}${side}`;
    });
    const line = ['flags OVERLAP', ...sizes, `element ${mixText(mixAt(plan, cells[0]))}`].join('  ');
    return script.define(partName(elements), sentence(contents), [line]);
  }
  const own = new Set(cells);
  // The plain ground within a compact part holds it together, so nothing is strewn there.
  const isCompact = floor.mix.length > 1 && cells.length * 2 >= areaOf(box);
  const paintAt = (cell: number): Mix | undefined =>
    own.has(cell) ? mixAt(plan, cell) : isCompact ? floor.mix.slice(0, 1) : undefined;
  const flags =
    standsAtSide(plan.field, box) || cells.some((cell) => isPatrol(plan, cell)) ? 'OVERLAP' : 'OVERLAP|MAYBE_MIRROR';
  return script.define(partName(elements), sentence(contents), [
    `flags ${flags}`,
    ...mapLines(rowsOf(script, box, paintAt)),
  ]);
}

/** The copies that one relation places: a row, or those whose rooms are much the same. */
function crowdsOf(alike: readonly Part[]): Part[][] {
  const left = new Set(alike);
  const crowds: Part[][] = [];
  const take = (keyOf: (part: Part) => string, fewest: number): void => {
    for (const [, crowd] of grouped(left, (part) => `${part.isMirrored} ${keyOf(part)}`)) {
      if (crowd.length < fewest) continue;
      crowds.push(crowd);
      for (const part of crowd) left.delete(part);
    }
  };
  take(({ box, room }) => `${box.y} ${room.x} ${room.width}`, SEVERAL);
  take(({ box, room }) => `${box.x} ${room.x} ${room.width}`, SEVERAL);
  take(({ room }) => `${room.x} ${room.width}`, 1);
  return crowds;
}

/** The axis along which the copies are lined up, if they are. */
function rowOf(crowd: readonly Part[]): Axis | undefined {
  if (crowd.length < SEVERAL) return undefined;
  const isLevel = (axis: Axis): boolean => crowd.every(({ box }) => box[axis] === crowd[0].box[axis]);
  return isLevel('y') ? 'x' : isLevel('x') ? 'y' : undefined;
}

function settingsOf(script: Script, name: string, crowd: readonly Part[], row?: Axis): string[] {
  const { plan } = script;
  const [{ box, cells }] = crowd;
  const ends = (of: (part: Part) => number): number[] => [Math.min(...crowd.map(of)), Math.max(...crowd.map(of))];
  const [[left], [top]] = AXES.map((axis) => ends(({ room }) => room[axis]));
  const [[, right], [, bottom]] = AXES.map((axis) => ends(({ room }) => endOf(room, axis)));
  const room = boxBetween(left, top, right, bottom);
  const rangeOn = (axis: Axis): string => {
    if (room[SIDE[axis]] === box[SIDE[axis]]) return String(script.at(axis, box[axis]));
    return `${script.at(axis, room[axis])}~${script.at(axis, endOf(room, axis)).plus(1 - box[SIDE[axis]])}`;
  };
  const hasDoorway = cells.some((cell) => isDoorway(plan.field.cells[cell]));
  const play = crowd.length >= SEVERAL && !hasDoorway ? Math.ceil(crowd.length * PLAY) : 0;
  if (row) {
    const across = row === 'x' ? 'y' : 'x';
    const [first, last] = ends((part) => part.box[row]);
    const most = Math.max(
      crowd.length,
      Math.min(crowd.length + play, Math.floor((last - first) / (box[SIDE[row]] + 1))),
    );
    const variable = script.variable(`${name}_${across}`, rangeOn(across));
    const length = script.at(row, last).minus(script.at(row, first));
    const place = `${row} ${script.at(row, first)} + $index * (${length}) / ($count - 1)`;
    return [`count ${crowd.length - play}~${most}`, place, `${across} ${variable}`, 'flags APART'];
  }
  const count =
    crowd.length === 1 ? [] : [`count ${play > 0 ? `${crowd.length - play}~` : ''}${crowd.length + (play >> 1)}`];
  const settings = [...count, ...AXES.map((axis) => `${axis} ${rangeOn(axis)}`), 'flags APART'];
  // An entrance or an exit that lands on a motif must land on its open ground.
  if (!isEnd(plan, cells) || !cellsIn(plan.field, room).some((cell) => plan.floorAt[cell].tile)) return settings;
  const around = neighboursOf(plan.field, cells[0])
    .map((cell) => plan.field.cells[cell])
    .filter(isOpenGround);
  return around.length > 0 ? [...settings, `on ${ELEMENT_NAMES[commonest(around) ?? 0]}`] : settings;
}
