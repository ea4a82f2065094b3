// The way to start a game: its elements and a check are enough to generate, draw and save levels.
import type { Measure } from '../graph/vocabulary.js';
import { type Grid, gridRows } from '../grid/grid.js';
import type { TileSet } from '../pixels/picture.js';
import { plot } from '../pixels/pixel-art.js';
import { TILE } from '../pixels/sprite-kit.js';
import type { Game } from './game.js';
import { type GridLevel, gridFormat } from './grid-format.js';
import { type GridElement, gridSettings, gridVocabulary } from './grid-vocabulary.js';
import type { Candidate } from './maker.js';

export interface GridRules {
  /** As in `@game`, in lower case. It is also the extension of the game's files. */
  readonly name: string;
  /** A cell holds the index of one of these. The first is the ground. */
  readonly elements: readonly GridElement[];
  /** The figures that `check` returns. */
  readonly measures?: readonly Measure[];
  /** Throws a `Rejection` unless the map is worth keeping. Returns its measures by name. */
  check(grid: Grid): Record<string, number>;
}

/** A game without an engine. Its members can be replaced one by one: `{ ...game, formats }`. */
export function defineGridGame({ name, elements, measures = [], check }: GridRules): Game<GridLevel, null> {
  const settings = gridSettings(elements);
  const sprites = elements.map(({ color }) => plot(TILE, () => color));
  const tiles: TileSet = { size: TILE.width, sprite: (element) => sprites[element] };

  function furnish({ drawings: [{ grid, settings: lines }], name, remark }: Candidate): GridLevel {
    settings.checkRolled(lines);
    const author = settings.valueIn(lines, 'Author') ?? '';
    return { name: settings.valueIn(lines, 'Name') ?? name, author, remark, grid };
  }

  return {
    name,
    noun: 'level',
    levels: 1,
    vocabulary: gridVocabulary(elements, measures),
    formats: [gridFormat(name, elements)],
    caves: {
      describe: ({ name, author, remark }) => ({ name, author, remark, levels: 1 }),
      relabel: (level, { name, remark }) => ({ ...level, name, remark }),
      terms: () => ({}),
      mapRows: ({ grid }) => gridRows(grid, (element) => elements[element].character),
      scene: ({ grid }) => ({ grid, tiles, route: [] }),
    },
    sets: { newHeader: () => null },
    maker: { furnish, prove: (level) => ({ cave: level, measures: check(level.grid) }) },
  };
}
