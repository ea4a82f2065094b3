// From what the graph drew to a level.
import { InputError } from '../../../diagnostics/diagnostics.js';
import { Rejection } from '../../../graph/rejection.js';
import type { Setting } from '../../../graph/vocabulary.js';
import { clamp } from '../../../grid/geometry.js';
import type { Candidate, Design } from '../../maker.js';
import { type Level, MOST_COLOURS } from '../level.js';
import { coloursOf, type Tile } from '../tile.js';
import { cellsHolding, withStacks } from './cells.js';
import { type Fit, fitsOf, type Lack } from './fit.js';
import { rangeOf } from './measure-table.js';
import { allContrastsOf, type Contrast, testContrast, vocabularyOf } from './needs.js';
import { BUDGET, meetsMeasures } from './prove.js';
import { isCrystal, isExit, isHero } from './roles.js';
import { MOST_CRYSTALS, SETTINGS, wordsOf } from './settings.js';
import { tidied } from './tidy.js';

/** For a drawing that has neither crystals nor an exit. */
const USUAL_CRYSTALS = 2;

export function furnish(candidate: Candidate): Level {
  const [{ grid, settings }] = candidate.drawings;
  const vocabulary = vocabularyOf(candidate);
  SETTINGS.checkRolled(settings, vocabulary);
  const inactive = wordsOf(SETTINGS.valueIn(settings, 'Inactive') ?? '');
  const board = withStacks(
    {
      name: SETTINGS.valueIn(settings, 'Name') || candidate.name,
      author: SETTINGS.valueIn(settings, 'Author') ?? '',
      remark: candidate.remark,
      width: grid.width,
      height: grid.height,
      inactive: coloursOf(vocabulary.tiles).filter((colour) => inactive.includes(colour.toLowerCase())),
    },
    Array.from(grid.cells, (element) => vocabulary.stackOf(element)),
  );
  if (coloursOf(board.tiles).length > MOST_COLOURS) {
    throw new Rejection('too-many-colours', `a level has at most ${MOST_COLOURS} colours; use fewer`);
  }
  const level = completed(board, settings, candidate);
  return { ...level, inactive: level.inactive.filter((colour) => coloursOf(level.tiles).includes(colour)) };
}

/** If nothing fits, the nearest miss: it can be looked at, and `prove` says what is wrong with it. */
function completed(board: Level, settings: readonly Setting[], design: Design): Level {
  const lack = lackOf(board, settings, design);
  const tidy = SETTINGS.valueIn(settings, 'Tidy')?.toLowerCase();
  const isTidied = tidy === undefined ? lack.exit !== undefined : tidy === 'true';
  const isWhole = !lack.hero && !lack.exit && lack.crystals.length === 0;
  if (isWhole) return isTidied ? tidied(board) : board;
  let nearest: Omit<Fit, 'moves'> = { level: board, miss: Infinity };
  for (const fit of fitsOf(board, lack, design, design.random.split('furnish'))) {
    if (fit.miss < nearest.miss) nearest = fit;
    if (fit.miss > 0) continue;
    const tidy = isTidied ? tidied(fit.level) : fit.level;
    // Tidying may remove a tile that the solution ignores, but that blocked a way round a demand. So those are tested
    // again.
    const holds = (contrast: Contrast): boolean => testContrast(contrast, fit.moves, BUDGET) === 'proved';
    const level = tidy === fit.level || allContrastsOf(tidy, design).every(holds) ? tidy : fit.level;
    if (meetsMeasures(level, design)) return level;
  }
  return nearest.level;
}

function lackOf(board: Level, settings: readonly Setting[], design: Design): Lack {
  const { tiles } = vocabularyOf(design);
  const supply = (name: string, is: (tile: Tile) => boolean): Tile => {
    const tile = [...board.tiles, ...tiles.filter((it) => it.name === name), ...tiles].find(is);
    if (!tile) throw new InputError(`the level lacks a tile that collects as ${name} does, and @tiles has left none`);
    return tile;
  };
  const hasExit = board.tiles.some(isExit);
  const drawn = cellsHolding(board, isCrystal).length;
  const { low, high } = rangeOf(design, 'crystals');
  const usual = clamp(hasExit || drawn > 0 ? 0 : USUAL_CRYSTALS, Math.ceil(low), Math.floor(high));
  const wanted = Number(SETTINGS.valueIn(settings, 'Crystals') ?? Math.min(usual, MOST_CRYSTALS));
  return {
    hero: board.tiles.some(isHero) ? undefined : supply('HERO', isHero),
    exit: hasExit ? undefined : supply('EXIT', isExit),
    crystals: Array.from({ length: Math.max(0, wanted - drawn) }, () => supply('CRYSTAL', isCrystal)),
  };
}
