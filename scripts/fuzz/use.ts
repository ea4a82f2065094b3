// Puts a set to all the uses that the commands have for it. Any of them may refuse it.

import { InputError } from '../../dist/diagnostics/diagnostics.js';
import { engineOf, refusalOf } from '../../dist/games/engine.js';
import {
  type CaveSet,
  type FindFile,
  type Format,
  folderOf,
  type NamedFile,
  type Reading,
} from '../../dist/games/format.js';
import type { Game } from '../../dist/games/game.js';
import { writeEntries } from '../../dist/games/writing.js';
import { convertSets } from '../../dist/pipeline/files/convert.js';
import { solutionsBeside, withSolutions } from '../../dist/pipeline/files/reading.js';
import { Random } from '../../dist/random/random.js';
import { renderScene } from '../../dist/render/scene.js';
import { checkDiagnostics, type Files, unlessRefused } from './target.js';

const BUDGET = 200;
const FRAMES_PLAYED = 20;
/** A picture of a larger cave takes long, and shows nothing new. */
const MAX_PICTURED_CELLS = 10_000;
const STEPS = [-1, 0, 1] as const;

export interface WrittenFiles {
  readonly opened: string;
  readonly files: Files;
  /** Of each file, by its name. */
  readonly formats: ReadonlyMap<string, Format>;
}

export function readFiles(format: Format, opened: string, files: Files): Reading {
  const find: FindFile = (name) => (Object.hasOwn(files, name) ? { name, bytes: files[name] } : undefined);
  const folder = folderOf(format);
  const bare = folder?.names.includes(opened) ? folder.read(find, 'folder') : format.read(files[opened], opened, find);
  const reading = withSolutions(bare, solutionsBeside(format, opened, find));
  checkDiagnostics(reading.warnings);
  return reading;
}

/** A set in one format, with its companions. `existing` is the file to patch. */
export function writeFiles(game: Game, set: CaveSet, format: Format, existing?: NamedFile): WrittenFiles {
  const { header, entries } = convertSets([{ path: 'set', game, set }], format);
  const opened = `set${format.extensions[0]}`;
  const folder = folderOf(format);
  const written = folder
    ? [...folder.assemble(header, entries, () => {})].map((file) => ({ ...file, format }))
    : [{ format, names: () => [opened] }, ...(format.companions ?? [])].map(({ format, names }, index) => {
        const [name] = names(opened);
        const target = { name, existing: index === 0 ? existing : undefined };
        return { name, format, bytes: writeEntries(format, header, entries, target).bytes };
      });
  const kept = written.filter(({ bytes }, index) => index === 0 || bytes.length > 0);
  if (kept.length === 0) throw new InputError('the format holds none of the caves');
  return {
    opened: kept[0].name,
    files: Object.fromEntries(kept.map(({ name, bytes }) => [name, bytes])),
    formats: new Map(kept.map(({ name, format }) => [name, format])),
  };
}

/** Only the first and the last cave are used, which keeps the work for one input small. */
export function useSet(game: Game, whole: CaveSet): void {
  const set = { ...whole, caves: whole.caves.filter((_, index) => index === 0 || index === whole.caves.length - 1) };
  if (set.caves.length === 0) return;
  engineOf(game).campaign(whole);
  for (const cave of set.caves) useCave(game, cave);
  for (const format of game.formats.filter(({ solutions }) => !solutions)) {
    const written = unlessRefused(() => writeFiles(game, set, format));
    if (written instanceof InputError) continue;
    const again = unlessRefused(() => readFiles(format, written.opened, written.files));
    if (again instanceof InputError) {
      throw new Error(`what was written as ${format.name} cannot be read:\n${again.message}`, { cause: again });
    }
  }
}

function useCave(game: Game, cave: unknown): void {
  const random = new Random('use');
  const level = game.caves.describe(cave).levels;
  const looks = [
    () => game.caves.terms(cave, level),
    () => game.caves.mapRows(cave, level),
    () => game.caves.elementMap?.(cave, level),
    () => game.tools?.flatten?.(cave),
    () => game.tools?.reroll?.(cave, random),
    () => picture(game, cave),
  ];
  const plays = [
    () => engineOf(game).verify(cave),
    () => engineOf(game).measure(cave, 1, random),
    () => play(game, cave, level, random),
    () => engineOf(game).solve(cave, 1, { budget: BUDGET }),
  ];
  for (const use of refusalOf(game, cave) ? looks : [...looks, ...plays]) unlessRefused<unknown>(use);
}

function picture(game: Game, cave: unknown): void {
  const scene = game.caves.scene(cave, 1);
  if (scene.grid.cells.length <= MAX_PICTURED_CELLS) renderScene(scene, { route: true });
}

function play(game: Game, cave: unknown, level: number, random: Random): void {
  const playing = engineOf(game).play(cave, level, 1);
  for (let frame = 0; frame < FRAMES_PLAYED; frame++) {
    playing.step(playing.moveOf({ dx: random.pick(STEPS), dy: random.pick(STEPS), fire: random.chance(0.1) }));
    playing.figures();
    playing.cues();
  }
}
