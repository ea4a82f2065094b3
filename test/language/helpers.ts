import { ELEMENT_TABLE } from '../../src/games/boulderdash/element-table.js';
import { vocabulary } from '../../src/games/boulderdash/vocabulary.js';
import { draw, drawIds } from '../../src/graph/draw.js';
import { gridRows } from '../../src/grid/grid.js';
import { type CompileOptions, checkSource, compile } from '../../src/language/compile.js';

export type Extras = Partial<CompileOptions> & { files?: Record<string, string> };

export function optionsFor({ files = {}, ...rest }: Extras = {}): CompileOptions {
  return {
    vocabularies: new Map([['boulderdash', vocabulary]]),
    load: (name) => (Object.hasOwn(files, name) ? { name, text: files[name] } : undefined),
    ...rest,
  };
}

export function graphOf(text: string, extras?: Extras) {
  return compile({ name: 'main', text }, optionsFor(extras));
}

export function ids(text: string, seed = '1', level = 1, extras?: Extras) {
  return drawIds(graphOf(text, extras), seed, level);
}

export function drawingOf(text: string, seed = '1', level = 1, extras?: Extras) {
  return draw(graphOf(text, extras), seed, level);
}

/** The cave in BDCFF's characters, with no border, `_` for space and a blank between rows. */
export function picture(text: string, seed = '1', level = 1, extras?: Extras) {
  const { grid } = drawingOf(`@cave { InitialBorder=NONE }\n${text}`, seed, level, extras);
  return gridRows(grid, (cell) => ELEMENT_TABLE[cell].code?.replace(' ', '_') ?? '#').join(' ');
}

export function boxesOf(text: string, name: string, seed = '1', level = 1, extras?: Extras) {
  const { placements } = drawingOf(text, seed, level, extras);
  return placements.filter(({ structure }) => structure === name).map(({ box }) => box);
}

export function seeds(count: number) {
  return Array.from({ length: count }, (_, index) => String(index));
}

/** Each diagnostic as `line:column «the text in its range» message (hint)`. */
export function faults(text: string, extras?: Extras) {
  return checkSource({ name: 'main', text }, optionsFor(extras)).diagnostics.map(
    ({ severity, range, message, hint }) => {
      const line = range?.source.text.split('\n')[range.start.line - 1];
      const excerpt = range && line?.slice(range.start.column - 1, range.end.column - 1);
      const place = range ? `${range.start.line}:${range.start.column} «${excerpt}» ` : '';
      return `${severity === 'warning' ? 'warning ' : ''}${place}${message}${hint ? ` (${hint})` : ''}`;
    },
  );
}
