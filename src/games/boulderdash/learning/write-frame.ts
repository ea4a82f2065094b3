// Writes what is neither ground nor a free part: objects where that is short, and maps where it is intricate.
import type { Box } from '../../../grid/geometry.js';
import { ELEMENT_NAMES } from '../elements.js';
import { AXES, areaOf, boxAround, cellsIn, endOf, grouped, placeOf } from './boxes.js';
import { isDoorway } from './field.js';
import { type Coat, type Mix, mixAt } from './plan.js';
import type { Script, Stroke } from './script.js';
import { areMirrored, isImage } from './symmetry.js';
import { listOf, mapLines, mixText, partName, sentence } from './words.js';
import { defineMotif } from './write-motif.js';

/** What a map takes besides its rows, in lines. */
const MAP_OVERHEAD = 4;

export function rowsOf(script: Script, box: Box, paintAt: (cell: number) => Mix | undefined): (Mix | undefined)[][] {
  return Array.from({ length: box.height }, (_, y) =>
    cellsIn(script.plan.field, { ...box, y: box.y + y, height: 1 }).map(paintAt),
  );
}

/** `loose` has the cells of the free parts. */
export function frameStrokes(script: Script, loose: ReadonlySet<number>): Stroke[] {
  const { plan, symmetry } = script;
  const { field, coatAt } = plan;
  const shownOf = (coat: Coat): number[] =>
    coat.cells.filter((cell) => coatAt[cell] === coat && !loose.has(cell) && !plan.details.has(cell));
  const isDrawn = (cells: number[]): boolean =>
    cells.length > 0 && !(areMirrored(symmetry, cells) && cells.every((cell) => isImage(plan, symmetry, cell)));
  const coats = plan.coats.slice(1).filter((coat) => isDrawn(shownOf(coat)));
  const details = [...plan.details].filter((cell) => !loose.has(cell) && isDrawn([cell]));

  // What lies within one band across and one down never changes its shape, and may be a map.
  const blockOf = (cell: number): string => AXES.map((axis) => script.bandOf(axis, placeOf(field, cell, axis))).join();
  const rigid = coats.filter(({ cells, isFloor }) => !isFloor && new Set(cells.map(blockOf)).size === 1);
  const things = [
    ...rigid.map((coat) => ({ coat, cells: shownOf(coat) })),
    ...details.map((cell) => ({ coat: undefined, cells: [cell] })),
  ];
  const mapped = new Set<Coat | undefined>();
  const points: Stroke[] = [];
  const maps: Stroke[] = [];
  for (const [, members] of grouped(things, ({ cells }) => `${blockOf(cells[0])} ${areMirrored(symmetry, cells)}`)) {
    const isMirrored = areMirrored(symmetry, members[0].cells);
    for (const stack of stacksOf(script, members)) {
      const cells = stack.flatMap((thing) => thing.cells);
      const singles = stack.flatMap(({ coat, cells }) => (coat ? [] : cells));
      const runs = runsOf(script, singles);
      if (runs.length + stack.length - singles.length <= boxAround(field, cells).height / 2 + MAP_OVERHEAD) {
        points.push(...runs.map((run): Stroke => ({ block: 'objects', line: runLine(script, run), isMirrored })));
        continue;
      }
      for (const { coat } of stack) mapped.add(coat);
      maps.push({ block: 'relations', line: mapLine(script, cells), isMirrored });
    }
  }
  const shapes = coats.filter((coat) => !mapped.has(coat));
  // What lies on something that is drawn after the mirrors has to wait for that too.
  const late = new Set<number>();
  const strokes = shapes.map((coat): Stroke => {
    const shown = shownOf(coat);
    const isCovered = shown.some((cell) => late.has(cell) && !isImage(plan, symmetry, cell));
    const isMirrored = areMirrored(symmetry, shown) && !isCovered;
    if (!isMirrored) for (const cell of coat.cells) late.add(cell);
    return { ...coatStroke(script, coat), isMirrored };
  });
  return [...strokes, ...points, ...maps];
}

/** Splits things where a few rows have none, so that a map has no empty middle. */
function stacksOf<Thing extends { cells: number[] }>({ plan }: Script, things: readonly Thing[]): Thing[][] {
  const stacks: Thing[][] = [];
  let bottom = -Infinity;
  for (const thing of things.toSorted((a, b) => a.cells[0] - b.cells[0])) {
    const box = boxAround(plan.field, thing.cells);
    if (box.y - bottom > MAP_OVERHEAD) stacks.push([]);
    stacks[stacks.length - 1].push(thing);
    bottom = Math.max(bottom, endOf(box, 'y'));
  }
  return stacks;
}

/** Single cells, joined into straight lines of one element. They come in reading order. */
function runsOf({ plan: { field } }: Script, cells: readonly number[]): number[][] {
  const left = new Set(cells);
  const runs: number[][] = [];
  for (const first of left) {
    const [run] = [1, field.width]
      .map((step) => {
        const line = [first];
        for (let next = first + step; left.has(next) && field.cells[next] === field.cells[first]; next += step) {
          if (step === 1 && next % field.width === 0) break;
          line.push(next);
        }
        return line;
      })
      .sort((a, b) => b.length - a.length);
    for (const cell of run) left.delete(cell);
    runs.push(run);
  }
  return runs;
}

function runLine(script: Script, run: readonly number[]): string {
  const { field } = script.plan;
  const [box, element] = [boxAround(field, run), ELEMENT_NAMES[field.cells[run[0]]]];
  if (run.length > 1) return `Line=${script.corners(box)} ${element}`;
  return `Point=${script.at('x', box.x)} ${script.at('y', box.y)} ${element}`;
}

function mapLine(script: Script, cells: readonly number[]): string {
  const { plan } = script;
  const [box, own] = [boxAround(plan.field, cells), new Set(cells)];
  const elements = cells.map((cell) => plan.field.cells[cell]);
  const rows = rowsOf(script, box, (cell) => (own.has(cell) ? mixAt(plan, cell) : undefined));
  const isLarge = areaOf(box) > areaOf(plan.field) / 4;
  const stem = isLarge ? 'works' : partName(elements.filter((element) => !isDoorway(element)));
  return `${script.define(stem, sentence(listOf(elements)), ['flags OVERLAP', ...mapLines(rows)])} { ${script.corner(box)} }`;
}

function coatStroke(script: Script, coat: Coat): Omit<Stroke, 'isMirrored'> {
  const { shape, box, cells, mix, tile } = coat;
  if (tile) return { block: 'relations', line: `${defineMotif(script, coat, tile)} { ${script.placement(box)} }` };
  if (mix.length > 1 && shape !== 'diagonal') {
    const contents = listOf(mix.map(({ element }) => element));
    const flags = shape === 'outline' ? 'OVERLAP|BORDER' : 'OVERLAP';
    const name = script.define('patch', `A mix of ${contents}.`, [`flags ${flags}  element ${mixText(mix)}`]);
    script.findings.push(`a patch of ${contents}`);
    return { block: 'relations', line: `${name} { ${script.placement(box)} }` };
  }
  const { field } = script.plan;
  const ends = [cells[0], cells[cells.length - 1]].flatMap((cell) =>
    AXES.map((axis) => script.at(axis, placeOf(field, cell, axis))),
  );
  const isLine = shape === 'diagonal' || Math.min(box.width, box.height) === 1;
  const command = isLine ? 'Line' : shape === 'outline' ? 'Rectangle' : 'FillRect';
  return { block: 'objects', line: `${command}=${ends.join(' ')} ${ELEMENT_NAMES[mix[0].element]}` };
}
