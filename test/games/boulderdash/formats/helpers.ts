import type { Diagnostic } from '../../../../src/diagnostics/diagnostics.js';
import { buildCave } from '../../../../src/games/boulderdash/build.js';
import { type Cave, LEVELS, newHeader } from '../../../../src/games/boulderdash/cave.js';
import { ELEMENT_TABLE } from '../../../../src/games/boulderdash/element-table.js';
import { bdcff } from '../../../../src/games/boulderdash/formats/bdcff.js';
import { gridRows } from '../../../../src/grid/grid.js';

/** A file of one cave. `|` stands for a line end. Without `game`, the cave's lines start at line 5. */
export function fileOf(cave: string, game = '', version = '0.5') {
  const lines = `[BDCFF]|Version=${version}|[game]|${game && `${game}|`}[cave]|${cave}|[/cave]|[/game]|[/BDCFF]|`;
  return lines.replaceAll('|', '\n');
}

export const brief = ({ range, message }: Diagnostic) => `${range?.start.line}:${range?.start.column} ${message}`;

export function read(file: string | Uint8Array) {
  const { set, warnings } = bdcff.read(typeof file === 'string' ? Buffer.from(file) : file, 'test.bd');
  return { ...set, cave: set.caves[0], warnings: warnings.map(brief) };
}

export const caveOf = (cave: string, game = '', version = '0.5') => read(fileOf(cave, game, version)).cave;

/** A cave of dirt, without a border. */
export const withObjects = (objects: string, size = '5 3', more = '') =>
  `Size=${size}|InitialBorder=DIRT|${more}|[objects]|${objects}|[/objects]`;

export function write(...caves: Cave[]) {
  const { bytes, losses } = bdcff.write({ header: newHeader(''), caves });
  return { text: Buffer.from(bytes).toString(), losses };
}

export const picture = (cave: Cave, level = 1, seed = 1) =>
  gridRows(buildCave(cave, level, seed).grid, (cell) => ELEMENT_TABLE[cell].code ?? '?').join('|');

export const allCells = (cave: Cave, seed = 1) => LEVELS.map((level) => buildCave(cave, level, seed).grid.cells.join());
