import { vocabulary } from '../../src/games/boulderdash/vocabulary.js';
import { draw, drawIds } from '../../src/graph/draw.js';
import { type CompileOptions, compile } from '../../src/language/compile.js';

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

export function boxesOf(text: string, name: string, seed = '1', level = 1, extras?: Extras) {
  const { placements } = drawingOf(text, seed, level, extras);
  return placements.filter(({ structure }) => structure === name).map(({ box }) => box);
}

export function seeds(count: number) {
  return Array.from({ length: count }, (_, index) => String(index));
}
