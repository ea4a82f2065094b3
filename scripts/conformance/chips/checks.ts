// Chip's Challenge: level packs (NAME.dat), their solutions (NAME.dac with NAME.dac.tws), and manual/NAME.txt with the
// .dat file that c4 makes of it.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { dac } from '../../../dist/games/chips/formats/dac.js';
import { dat } from '../../../dist/games/chips/formats/dat.js';
import { text } from '../../../dist/games/chips/formats/text/text.js';
import { tws } from '../../../dist/games/chips/formats/tws.js';
import type { Level } from '../../../dist/games/chips/level.js';
import { verifySolution } from '../../../dist/games/chips/replay.js';
import { verifyInTileWorld } from '../../outside.js';
import { c4Checks } from './against-c4.js';
import { byteDifference, type Check, type LevelSet, setDifference } from './compare.js';
import { inScratch, readSet } from './files.js';

export function* chipsChecks(folder: string): Generator<Check> {
  for (const stem of stemsIn(join(folder, 'manual'), /\.(txt|dat)$/)) {
    yield [
      `${stem}.txt`,
      () => byteDifference(dat.write(readSet(text, `${stem}.txt`)).bytes, readFileSync(`${stem}.dat`)),
    ];
  }
  for (const pack of stemsIn(folder, /\.dat$/).map((stem) => `${stem}.dat`)) {
    yield [`${pack}: to text and back`, () => setDifference(dat.read(throughText(pack), pack).set, readSet(dat, pack))];
    yield* c4Checks(pack);
  }
  for (const set of stemsIn(folder, /\.dac(\.tws)?$/).map((stem) => `${stem}.dac`)) {
    yield [`${set}: Tile World, after text and back`, () => checkInTileWorld(set)];
    yield* engineChecks(set);
  }
}

/** Either half of a pair is enough to be listed, so that a missing half fails. */
function stemsIn(folder: string, ending: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => ending.test(name)) : [];
  return [...new Set(names.map((name) => join(folder, name.replace(ending, ''))))].sort();
}

function throughText(pack: string): Uint8Array {
  return dat.write(text.read(text.write(readSet(dat, pack)).bytes, 'our text').set).bytes;
}

function checkInTileWorld(set: string): string | undefined {
  const count = readSet(dac, set).caves.length;
  const pack = /^file=(.*?)\s*$/m.exec(readFileSync(set, 'utf8'))?.[1] ?? '';
  const { valid, invalidLevels, timeDifferences } = inScratch((pathOf) => {
    writeFileSync(pathOf(pack), throughText(join(dirname(set), pack)));
    copyFileSync(set, pathOf(basename(set)));
    return verifyInTileWorld(pathOf(basename(set)), `${set}.tws`);
  });
  if (invalidLevels.length > 0) return `the solution of level ${invalidLevels[0]} is invalid`;
  if (valid !== count) return `${valid} valid solutions, expected ${count}`;
  const [time] = timeDifferences;
  return time && `a solution takes ${time.replayed} ticks, expected ${time.stored}`;
}

/** One for each level, if the set is played by the Lynx rules. */
function engineChecks(path: string): Check[] {
  try {
    const { header, caves } = readSolved(path);
    if (header.ruleset !== 'lynx') return [];
    return caves.map((level) => [`${path}: level ${level.number}`, () => checkSolution(level)]);
  } catch (error) {
    return [[path, () => String(error).split('\n')[0]]];
  }
}

function readSolved(path: string): LevelSet {
  const set = readSet(dac, path);
  const name = `${path}.tws`;
  return tws.solutions?.attach(set, { name, bytes: readFileSync(name) }).set ?? set;
}

function checkSolution(level: Level): string | undefined {
  const { solution } = level;
  if (!solution) return 'there is no solution';
  const { won, frame, cause } = verifySolution(level, solution);
  if (!won) return `lost on tick ${frame}: ${cause}`;
  return frame === solution.ticks ? undefined : `won in ${frame} ticks, expected ${solution.ticks}`;
}
