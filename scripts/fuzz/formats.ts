// A target for each format of the registry, and for each companion of one.

import { CaveHandle } from '../../dist/api/cave.js';
import { InputError, parseGenerator } from '../../dist/api/index.js';
import { engineOf, refusalOf } from '../../dist/games/engine.js';
import { type CaveSet, type Format, isPatch } from '../../dist/games/format.js';
import type { Game } from '../../dist/games/game.js';
import { GAMES } from '../../dist/games/registry.js';
import { companionsOf, formatOfInput, unknownFormat } from '../../dist/pipeline/files/formats.js';
import { crunch } from '../../test/games/boulderdash/formats/amiga/crunch.js';
import { docsExamples, filesIn, STORED } from './own-files.js';
import { drawn } from './structures.js';
import { alone, type Files, type Input, type Target, unlessRefused } from './target.js';
import { readFiles, useSet, writeFiles } from './use.js';

/** Enough to give the smallest caves a replay. */
const SAMPLE_BUDGET = 3000;
const MAX_CRUNCHED_BYTES = 2000;

interface Sample extends Input {
  /** The name of the subject's format. */
  readonly format: string;
}

const samplesOfGame = new Map<string, Sample[]>();

export const FORMAT_TARGETS: readonly Target[] = GAMES.flatMap((game) => {
  const names = new Set(game.formats.flatMap((format) => [format, ...companionsOf(format)]).map(({ name }) => name));
  return [...names].map(
    (name): Target => ({
      name,
      samples: (isShort) => samplesOf(game, isShort).filter((it) => it.format === name),
      read,
    }),
  );
});

/** Not a format of its own, but a wrapping of Amiga files. */
export const powerpacker: Target = {
  name: 'powerpacker',
  samples: (isShort) =>
    FORMAT_TARGETS.flatMap(({ name, samples }) => (name === 'amiga' ? samples(isShort) : []))
      .filter(({ files, opened }) => files[opened].length <= MAX_CRUNCHED_BYTES)
      .map(({ files, opened }) => alone(opened, crunch(files[opened]))),
  read,
};

function read(opened: string, files: Files): () => void {
  const bytes = files[opened];
  const found = formatOfInput(opened, bytes, GAMES, { holdsCaves: true });
  if (!found) throw unknownFormat({ name: opened, bytes }, GAMES);
  const { game, format } = found;
  const { set } = readFiles(format, opened, files);
  return () => {
    useSet(game, set);
    if (isPatch(format)) unlessRefused(() => writeFiles(game, set, format, { name: opened, bytes }));
  };
}

/** Our own cave files, and each of their sets and each generator's first cave in every format. */
function samplesOf(game: Game, isShort: boolean): Sample[] {
  const key = `${game.name} ${isShort}`;
  let samples = samplesOfGame.get(key);
  if (samples) return samples;
  const given = givenSets(game, isShort);
  const sets = [...given.map(({ set }) => solved(game, set)), ...(isShort ? [] : drawnSets(game))];
  const written = game.formats.flatMap((format) => sets.flatMap((set) => writtenSamples(game, set, format)));
  samples = [...given.map(({ sample }) => sample), ...written];
  samplesOfGame.set(key, samples);
  return samples;
}

function givenSets(game: Game, isShort: boolean): { sample: Sample; set: CaveSet }[] {
  const folders: Files[] = [
    filesIn(STORED),
    filesIn('structures', /(?<!\.cave)$/),
    isShort ? {} : filesIn('test/games', /sample.*(?<!\.ts|\.jsonl)$/),
    ...docsExamples().map(({ text }) => ({ example: Buffer.from(text) })),
  ];
  return folders.flatMap((folder) =>
    Object.entries(folder).flatMap(([path, bytes]) => {
      const found = formatOfInput(path, bytes, GAMES);
      if (found?.game !== game) return [];
      const { format } = found;
      const reading = unlessRefused(() => readFiles(format, path, folder));
      if (reading instanceof InputError) return [];
      return [{ sample: { ...alone(`set${format.extensions[0]}`, bytes), format: format.name }, set: reading.set }];
    }),
  );
}

function drawnSets(game: Game): CaveSet[] {
  return Object.entries(filesIn('generators')).flatMap(([name, bytes]) => {
    const text = bytes.toString();
    if ((/^@game (\w+)/m.exec(text)?.[1] ?? GAMES[0].name) !== game.name || /^@set\b/m.test(text)) return [];
    const cave = drawn(parseGenerator(text, { name }), 1);
    return cave ? [{ header: game.sets.newHeader(name), caves: [CaveHandle.open(cave).data] }] : [];
  });
}

function solved(game: Game, { header, caves }: CaveSet): CaveSet {
  const withReplay = (cave: unknown): unknown =>
    refusalOf(game, cave) ? cave : (engineOf(game).solve(cave, 1, { budget: SAMPLE_BUDGET }).cave ?? cave);
  return { header, caves: caves.slice(0, 2).map(withReplay) };
}

function writtenSamples(game: Game, set: CaveSet, format: Format): Sample[] {
  // A file of solutions is written as the companion of another.
  if (format.solutions || set.caves.length === 0) return [];
  const written = unlessRefused(() => writeFiles(game, set, format));
  if (written instanceof InputError) return [];
  const { opened, files, formats } = written;
  return [...formats].map(([subject, { name }]) => ({ opened, subject, files, format: name }));
}
