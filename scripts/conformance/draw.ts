import { buildCave } from '../../dist/games/boulderdash/build.js';
import { type Cave, LEVELS } from '../../dist/games/boulderdash/cave.js';
import { checksum } from '../../dist/games/boulderdash/digest.js';
import { atLevel } from '../../dist/games/boulderdash/settings.js';
import { firstDifference, hexDigest } from './compare.js';

export interface DrawLine {
  readonly cave: number;
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  readonly levels: readonly { digest: string; checksum: number; diamonds: number; time: number }[];
}

export function checkDraw(cave: Cave, line: DrawLine): string | undefined {
  const { width, height, diamondsRequired, caveTime } = cave.settings;
  const size = firstDifference({ width, height }, line);
  if (size) return size;
  for (const level of LEVELS) {
    const { cells } = buildCave(cave, level, line.seed).grid;
    const drawn = {
      digest: hexDigest(cells),
      checksum: checksum(cells),
      diamonds: atLevel(diamondsRequired, level),
      time: atLevel(caveTime, level),
    };
    const difference = firstDifference(drawn, line.levels[level - 1]);
    if (difference) return `level ${level}: ${difference}`;
  }
  return undefined;
}
