// Strokes that a map cannot hold lie in a layer: plain objects after the author's own, under a comment. The layer is
// written anew at each stroke, so painting over a cell again and again adds nothing to the file.
import { type ObjectCommand, objectText } from '../../../graph/objects/index.js';
import type { Size } from '../../../grid/geometry.js';
import { pointOf } from '../../../grid/grid.js';
import { LEVELS } from '../cave.js';
import type { El } from '../element-ids.js';
import { ELEMENT_NAMES } from '../elements.js';
import type { Line } from '../formats/reading.js';
import type { Excerpt } from './excerpt.js';

const HEADING = '; Painted in the studio';
const SHAPE = /^(?:Point=(\d+) (\d+)|(?:Line|FillRect)=(\d+) (\d+) (\d+) (\d+)) \w+$/;
const LEVEL_TAG = /^\s*\[(\/?)Level\b/i;
const OPENS = /^\s*\[objects\]/i;
const CLOSES = /^\s*\[\/objects\]/i;

/** For each level, elements by cell. */
export type Layer = readonly ReadonlyMap<number, El>[];

/** The cave without its layer, and for each level the cells that this covered. */
export function peel(excerpt: Excerpt): { readonly base: Excerpt; readonly covered: readonly Set<number>[] } {
  const { lines, sections, cave } = excerpt;
  const covered = LEVELS.map(() => new Set<number>());
  const first = lines.findLastIndex(({ text }) => text === HEADING);
  const end = lines.findLastIndex(({ text }) => CLOSES.test(text));
  const isOurs = ({ text }: Line): boolean => SHAPE.test(text) || LEVEL_TAG.test(text);
  // Once an author has written more there, it is the author's.
  if (first < 0 || end < first || !lines.slice(first + 1, end).every(isOurs)) return { base: excerpt, covered };
  const { width, height } = cave.settings;
  for (const { line, levels = LEVELS } of sections.objects) {
    if (line.number < lines[first].number) continue;
    const [left, top, right = left, bottom = top] = line.text.split(/[= ]/).slice(1, -1).map(Number);
    for (const cells of levels.flatMap((level) => covered[level - 1] ?? [])) {
      for (let y = top; y <= Math.min(bottom, height - 1); y++)
        for (let x = left; x <= Math.min(right, width - 1); x++) cells.add(y * width + x);
    }
  }
  // A section that holds nothing else goes with it.
  const extra = Number(OPENS.test(lines[first - 1].text));
  return {
    base: excerpt.with([excerpt.splicing(lines[first].number - extra, lines[end].number + extra, [])]),
    covered,
  };
}

export function withLayer(base: Excerpt, layer: Layer): Excerpt {
  const shapes = linesOf(layer, base.cave.settings);
  if (shapes.length === 0) return base;
  const { lines, sections } = base;
  const closing = lines.findLast(({ text }) => CLOSES.test(text));
  if (closing) {
    const tag = lines.findLast(({ text, number }) => number < closing.number && LEVEL_TAG.test(text));
    const isLimited = tag !== undefined && !tag.text.includes('[/');
    const added = [...(isLimited ? ['[/Level]'] : []), HEADING, ...shapes];
    return base.with([base.splicing(closing.number, closing.number, added)]);
  }
  const lastObject = sections.objects.at(-1)?.line.number ?? sections.rows.at(-1)?.number ?? 0;
  const at = sections.replays.find(({ tag }) => tag.number > lastObject)?.tag.number ?? sections.end;
  return base.with([base.splicing(at, at, ['[objects]', HEADING, ...shapes, '[/objects]'])]);
}

/** What all levels have in common comes first. No two objects share a cell of a level. */
function linesOf(layer: Layer, size: Size): string[] {
  const groups = new Map<string, Map<number, El>>([[LEVELS.join(), new Map()]]);
  for (const cells of layer) {
    for (const [cell, element] of cells) {
      const levels = LEVELS.filter((level) => layer[level - 1].get(cell) === element).join();
      groups.set(levels, (groups.get(levels) ?? new Map()).set(cell, element));
    }
  }
  return [...groups].flatMap(([levels, cells]) => {
    const lines = shapesOf(cells, size).map((shape) => objectText(shape, ELEMENT_NAMES));
    return levels === LEVELS.join() ? lines : [`[Level=${levels}]`, ...lines, '[/Level]'];
  });
}

/** Rectangles, each as wide and then as high as it can be. */
function shapesOf(cells: ReadonlyMap<number, El>, size: Size): ObjectCommand[] {
  const left = new Map([...cells].sort(([a], [b]) => a - b));
  const shapes: ObjectCommand[] = [];
  for (const [cell, element] of left) {
    const { x: x1, y: y1 } = pointOf(size, cell);
    let [x2, y2] = [x1, y1];
    while (x2 + 1 < size.width && left.get(y1 * size.width + x2 + 1) === element) x2++;
    const row = (y: number): number[] => Array.from({ length: x2 - x1 + 1 }, (_, x) => y * size.width + x1 + x);
    while (row(y2 + 1).every((next) => left.get(next) === element)) y2++;
    for (let y = y1; y <= y2; y++) for (const taken of row(y)) left.delete(taken);
    if (x1 === x2 && y1 === y2) shapes.push({ kind: 'Point', x: x1, y: y1, element });
    else shapes.push({ kind: x1 === x2 || y1 === y2 ? 'Line' : 'FillRect', x1, y1, x2, y2, element });
  }
  return shapes;
}
