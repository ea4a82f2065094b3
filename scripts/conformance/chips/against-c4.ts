// Each format goes both ways between us and the real c4.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dat } from '../../../dist/games/chips/formats/dat.js';
import { expand } from '../../../dist/games/chips/formats/lynx/compression.js';
import { obstacleIn, TEXT_AT } from '../../../dist/games/chips/formats/lynx/layout.js';
import { fileset } from '../../../dist/games/chips/formats/lynx/pak.js';
import { rom } from '../../../dist/games/chips/formats/lynx/rom.js';
import { text } from '../../../dist/games/chips/formats/text/text.js';
import type { Level } from '../../../dist/games/chips/level.js';
import { Tile } from '../../../dist/games/chips/tiles.js';
import { sizeOf } from '../../../dist/games/writing.js';
import { filesIn } from '../../../dist/node/reading/folders.js';
import { runProgram } from '../../outside.js';
import { byteDifference, type Check, type LevelSet, setDifference } from './compare.js';
import { inScratch, readSet } from './files.js';

/** As many as c4 fits into a ROM from any of the packs. */
const ROM_LEVELS = 128;

export function c4Checks(pack: string): Check[] {
  const forLynx = (count?: number): LevelSet => {
    const { header, caves } = readSet(dat, pack);
    return { header, caves: caves.filter((level) => !obstacleIn(level)).slice(0, count) };
  };
  return [
    [`${pack}: c4 reads our text`, () => checkOurText(readSet(dat, pack))],
    [`${pack}: we read c4's text`, () => checkTheirText(pack)],
    [`${pack}: filesets, both ways`, () => checkFilesets(forLynx())],
    [`${pack}: ROMs, both ways`, () => checkRoms(forLynx(ROM_LEVELS))],
  ];
}

function checkOurText(set: LevelSet): string | undefined {
  return inScratch((pathOf) => {
    writeFileSync(pathOf('ours.txt'), text.write(set).bytes);
    return setDifference(readByC4(pathOf('ours.txt')), set);
  });
}

/** c4's text is not always the pack's levels, so what counts is what c4 itself makes of it. */
function checkTheirText(pack: string): string | undefined {
  return inScratch((pathOf) => {
    const theirs = pathOf('theirs.txt');
    c4(pack, theirs);
    c4(theirs, pathOf('theirs.dat'));
    return byteDifference(dat.write(readSet(text, theirs)).bytes, readFileSync(pathOf('theirs.dat')));
  });
}

function checkFilesets(set: LevelSet): string | undefined {
  return inScratch((pathOf) => {
    const [ours, theirs] = ['ours', 'theirs'].map(pathOf);
    for (const folder of [ours, theirs]) mkdirSync(folder);
    writeFileSync(pathOf('set.dat'), dat.write(set).bytes);
    c4(pathOf('set.dat'), theirs);
    const files = [...fileset.assemble(set.header, set.caves.map(dat.pack), () => {})];
    const theirFiles = files.map(({ name }) => readFileSync(join(theirs, name)));
    for (const [index, { name, bytes }] of files.entries()) {
      writeFileSync(join(ours, name), bytes);
      const difference = byteDifference(withoutText(bytes), withoutText(theirFiles[index]));
      if (difference) return `${name}, expanded: ${difference}`;
    }
    const [size, theirSize] = [files.map(({ bytes }) => bytes), theirFiles].map(sizeOf);
    if (size > theirSize) return `our files take ${size} bytes, and c4's only ${theirSize}`;
    return bothWays(ours, theirs, (folder) => fileset.read(filesIn(folder), folder).set);
  });
}

function checkRoms(set: LevelSet): string | undefined {
  return inScratch((pathOf) => {
    const [ours, theirs] = ['ours.lnx', 'theirs.lnx'].map(pathOf);
    writeFileSync(ours, rom.write(set).bytes);
    writeFileSync(theirs, rom.write({ ...set, caves: set.caves.slice(0, 1) }).bytes);
    writeFileSync(pathOf('set.dat'), dat.write(set).bytes);
    c4(pathOf('set.dat'), theirs);
    return bothWays(ours, theirs, (path) => readSet(rom, path));
  });
}

/** Both programs read both outputs alike, and the outputs agree but for long hints, of which we keep more. */
function bothWays(ours: string, theirs: string, read: (path: string) => LevelSet): string | undefined {
  const differences = {
    "c4's reading of ours": setDifference(readByC4(ours), read(ours), asC4Reads),
    "our reading of c4's": setDifference(read(theirs), readByC4(theirs), asC4Reads),
    "ours beside c4's": setDifference(read(ours), read(theirs), (level) => ({ ...level, hint: '' })),
  };
  const [what, difference] = Object.entries(differences).find(([, found]) => found) ?? [];
  return what && `${what}: ${difference}`;
}

/** Reading a Lynx format, c4 loses the creature list, and gives every block a facing. */
function asC4Reads(level: Level): Level {
  return { ...level, creatures: [], top: level.top.map((tile) => (tile === Tile.Block ? Tile.CloneBlock : tile)) };
}

function withoutText(compressed: Uint8Array): Uint8Array {
  const { data } = expand(compressed, (offset, problem) => {
    throw new Error(`byte ${offset}: ${problem}`);
  });
  return data.subarray(0, TEXT_AT);
}

function readByC4(path: string): LevelSet {
  c4(path, `${path}.dat`);
  return readSet(dat, `${path}.dat`);
}

function c4(input: string, output: string): void {
  const { status, stderr } = runProgram('c4', [input, output]);
  if (status !== 0) throw new Error(`c4 ended with status ${status}: ${stderr.trimEnd().split('\n').at(-1)}`);
}
