// `npm run bench -- chips-engine`: the public Lynx solutions, played by our engine and by `tworld -b`.
import { resolve } from 'node:path';
import { Status } from '../dist/games/chips/engine/state.js';
import type { Level } from '../dist/games/chips/level.js';
import { playSolution } from '../dist/games/chips/replay.js';
import { openCaveFile } from '../dist/node/reading/inputs.js';
import { findProgram, verifyInTileWorld } from '../scripts/outside.js';
import { corpusPath } from './corpus.js';
import { report, SPEED } from './figures.js';
import { measure, median, millisecondsOf } from './measure.js';

const SETS = ['public_CCLP1-lynx.dac', 'public_CCLP3-lynx.dac'];
const RUNS = 5;

export async function run(): Promise<void> {
  const folder = corpusPath('chips');
  if (!folder) return;
  const paths = SETS.map((name) => resolve(folder, name));
  const levels: Level[] = [];
  for (const path of paths) levels.push(...((await openCaveFile(path)).set.caves as Level[]));
  const ticks = levels.reduce((sum, { solution }) => sum + (solution?.ticks ?? 0), 0);
  console.log(`${levels.length} solutions of ${ticks} ticks in all, median of ${RUNS} runs`);
  const rate = (label: string, action: () => void, isOurs = true): void => {
    const milliseconds = median(Array.from({ length: RUNS }, () => millisecondsOf(action)));
    report(label, (1000 * ticks) / milliseconds, 'ticks per second', isOurs ? SPEED : undefined);
  };

  rate('the engine alone', () => levels.forEach(win));
  rate('cavewright verify, as whole processes', () => {
    for (const path of paths) measure(['verify', path]);
  });
  if (!findProgram('tworld')) {
    console.log('skipped: tworld is not installed');
    return;
  }
  rate(
    'tworld -b, as whole processes',
    () => {
      const valid = paths.reduce((sum, path) => sum + verifyInTileWorld(path).valid, 0);
      if (valid !== levels.length) throw new Error(`Tile World accepts ${valid} of ${levels.length} solutions`);
    },
    false,
  );
}

function win(level: Level): void {
  if (level.solution && playSolution(level, level.solution).status === Status.Won) return;
  throw new Error(`level ${level.number} (${level.title}) is not won`);
}
