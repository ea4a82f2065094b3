// Writes a motif, so that its copies may lie closer together or further apart.
import { type Axis, mod } from '../../../grid/geometry.js';
import { AXES, areaOf, cellsIn, commonest, SIDE } from './boxes.js';
import { NO_MATERIAL } from './field.js';
import { type Tile, tileAt } from './motifs.js';
import { type CavePlan, type Coat, flawsOf, isFigure, isWallpaper } from './plan.js';
import type { Script } from './script.js';
import { block, isOpenGround, LegendMaker, listOf, mapLines, sentence } from './words.js';

type Lines = readonly (readonly number[])[];

/** The border, and a lane or two beside it. */
const MARGINS = 6;
const MOST_COVERED = 0.06;
const MANY_COPIES = 6;

/** Whether a motif's copies may be shifted along an axis: it spans the cave, and little lies on it. */
export function slidesAlong(plan: CavePlan, coat: Coat, axis: Axis): boolean {
  const { field, coats, coatAt } = plan;
  const { box } = coat;
  if (!isWallpaper(field, coat) || box[SIDE[axis]] < field[SIDE[axis]] - MARGINS) return false;
  const isCovered = (cell: number): boolean =>
    isFigure(plan, cell) || coats.indexOf(coatAt[cell]) > coats.indexOf(coat);
  return cellsIn(field, box).filter(isCovered).length <= areaOf(box) * MOST_COVERED;
}

/** The name of a structure that covers its box with the motif. */
export function defineMotif(script: Script, coat: Coat, tile: Tile): string {
  const { field } = script.plan;
  const { box } = coat;
  const elementOf = (material: number): number =>
    commonest(coat.cells.flatMap((cell) => (field.materials[cell] === material ? field.cells[cell] : []))) ?? material;
  // `repeat` puts its whole copies in the middle of the box.
  const [left, top] = [box.x + ((box.width % tile.width) >> 1), box.y + ((box.height % tile.height) >> 1)];
  const columns = Array.from({ length: tile.width }, (_, x) =>
    Array.from({ length: tile.height }, (_, y) =>
      tileAt(field, tile, (top + y) * field.width + mod(left + x, tile.width)),
    ),
  );
  const [isWide, isTall] = AXES.map((axis) => slidesAlong(script.plan, coat, axis));
  const across = stretched(columns, isWide, script.isRespaced);
  const down = stretched(transposed(across.lines), isTall, script.isRespaced && across.lines === columns);
  const rows = down.lines.map((row) => row.map((it) => (it === NO_MATERIAL ? undefined : elementOf(it))));
  const contents = listOf(rows.flat().filter((it) => it !== undefined));
  const motif = script.define(
    'motif',
    sentence(`${contents}${isWide || isTall ? ', as far as the step has room' : ''}`),
    ['size_x 100%  size_y 100%', ...mapLines(rows)],
  );
  script.findings.push(`a motif of ${tile.width}x${tile.height} with ${contents}`);

  const hasLane = isWide && tile.width > 1 && down.lines.some((row) => row.every(isLane));
  const isFigured = Math.min(tile.width, tile.height) > 2 && areaOf(box) >= areaOf(tile) * MANY_COPIES;
  const odd = isFigured
    ? `  ${script.define('clearing', 'A copy that is left out.', ['element DIRT'])} { odd 8~20% }`
    : '';
  const legend = new LegendMaker();
  const rules = flawsOf(script.plan, coat).map(({ from, to, count }) => {
    const [before, after] = [elementOf(from), to].map((element) => legend.characterOf(element));
    return `"${before}" -> "${after}"  count ${count}`;
  });
  return script.define('pattern', `Copies of ${motif}${rules.length > 0 ? ', with a few flaws' : ''}.`, [
    'flags OVERLAP',
    `repeat { step ${across.step} ${down.step}${hasLane ? '  stagger 0:2, 50%' : ''}  ${motif} { }${odd} }`,
    ...legend.lines(),
    ...block('rewrite', rules),
  ]);
}

function isLane(material: number): boolean {
  return material === NO_MATERIAL || isOpenGround(material);
}

function transposed(lines: Lines): Lines {
  return lines[0].map((_, at) => lines.map((line) => line[at]));
}

/**
 * Lets a tile's period vary: a line that is doubled, or is all ground, is rotated to the end, where it can be repeated.
 */
function stretched(lines: Lines, mayVary: boolean, mustGrow: boolean): { lines: Lines; step: string } {
  const { length } = lines;
  const looks = lines.map((line) => line.map((it) => (isLane(it) && it !== 0 ? NO_MATERIAL : it)).join());
  const doubled = length > 2 ? looks.findIndex((line, at) => line === looks.at(at - 1)) : -1;
  const last = doubled >= 0 || length === 1 ? doubled : lines.findIndex((line) => line.every(isLane));
  if (last < 0 || !mayVary) return { lines, step: String(length) };
  const extra = length > 4 ? 2 : 1;
  const turned = [...lines.slice(last + 1), ...lines.slice(0, last + 1), ...new Array(extra).fill(lines[last])];
  const [least, most] = [length + (mustGrow ? 1 : doubled >= 0 ? -1 : 0), length + extra];
  return { lines: turned, step: least < most ? `${least}~${most}` : String(most) };
}
