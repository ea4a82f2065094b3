import { InputError, printable } from '../../diagnostics/diagnostics.js';
import type { Game } from '../../games/game.js';
import { drawIds } from '../../graph/draw.js';
import { Rejection } from '../../graph/rejection.js';
import type { Point } from '../../grid/geometry.js';
import { encodePng } from '../../node/images/png.js';
import { type CaveFile, checkNotInput, type StructureFile } from '../../node/reading/inputs.js';
import { checkOutputFile } from '../../node/saving/write-file.js';
import { creditedCave } from '../../pipeline/files/credit.js';
import { extensionOf, formatOfExtension, TILED } from '../../pipeline/files/formats.js';
import { storedDraft } from '../../pipeline/generators/generator.js';
import { titleOf } from '../../pipeline/generators/recipe.js';
import type { Scene } from '../../pixels/picture.js';
import { renderScene } from '../../render/scene.js';
import { Exit } from '../exit.js';
import { explanationOf } from '../messages/explanation.js';
import { report } from '../messages/output.js';
import { caveAt, checkLevel } from '../options/chosen-caves.js';
import { type GeneratorOptions, generatorOf, inheritedAuthor, openFor, seedOf } from '../options/generator-options.js';
import { factsOf, type RunFacts, saveFile, saveSet } from '../saving/save.js';
import { saveMaps, tiledOutput } from '../saving/tiled.js';

interface Options extends GeneratorOptions {
  readonly level: number;
  readonly ids?: boolean;
  readonly explain?: Point;
  readonly output?: string;
  readonly mapping?: string;
}

/** A cave, with the header of a set that would hold it. */
interface Subject {
  readonly game: Game;
  readonly header: unknown;
  readonly cave: unknown;
}

const TEXT_EXTENSIONS = ['', '.txt'];

export async function run(nameOrPath: string, options: Options): Promise<Exit> {
  const { output = '-' } = options;
  const file = await openFor(nameOrPath, options);
  checkNotInput(output, nameOrPath);
  checkOutputFile(output);
  const facts = factsOf('draw', nameOrPath);
  try {
    if (options.ids || options.explain) await saveFile(output, lookInside(file, output, options), facts);
    else if (!(await write(subjectOf(file, options), output, options, facts))) return Exit.No;
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    const message = `this seed gives no cave: ${error.reason}`;
    report([{ severity: 'error', message, hint: error.advice, range: error.range }]);
    return Exit.No;
  }
  return Exit.Done;
}

/** `--ids` and `--explain` tell of the drawing, not of the finished cave. */
function lookInside(file: StructureFile | CaveFile, output: string, options: Options): string {
  const { explain, level } = options;
  const option = explain ? '--explain' : '--ids';
  if (!TEXT_EXTENSIONS.includes(extensionOf(output)))
    throw new InputError(`${option} gives text, not a file like ${output}`);
  const generator = file.kind === 'structure' ? generatorOf(file, options).generator : undefined;
  if (!generator?.graph) throw new InputError(`${option} is for structure files: a cave file has no canvas`);
  const { graph, game } = generator;
  checkLevel(game, level);
  const seed = seedOf(options);
  return textOf(
    explain ? explanationOf(generator, graph, seed, level, explain).map(printable) : drawIds(graph, seed, level),
  );
}

function subjectOf(file: StructureFile | CaveFile, options: Options): Subject {
  if (file.kind === 'caves' && options.seed === undefined) {
    return { game: file.game, header: file.set.header, cave: caveAt(file, options.cave ?? 1) };
  }
  const { recipe, generator } = generatorOf(file, options);
  const { game } = generator;
  const header = game.sets.newHeader(titleOf(recipe), inheritedAuthor(file, recipe));
  return { game, header, cave: storedDraft(generator, seedOf(options)) };
}

/** Tells whether there was anything to write. */
async function write(subject: Subject, output: string, options: Options, facts: RunFacts): Promise<boolean> {
  const { game, header, cave } = subject;
  const { level } = options;
  checkLevel(game, level, game.caves.describe(cave).levels);
  const tiled = tiledOutput(output, options);
  if (tiled) {
    await saveMaps(game, [creditedCave(game, header, cave)], tiled, facts);
    return true;
  }
  const format = formatOfExtension(extensionOf(output), game);
  if (!format) {
    await saveFile(output, await encode(subject, output, level), facts);
    return true;
  }
  const { files } = await saveSet(game, { ...facts, path: output, format, header }, [format.pack(cave)]);
  return files.length > 0;
}

async function encode({ game, cave }: Subject, output: string, level: number): Promise<Uint8Array | string> {
  const extension = extensionOf(output);
  if (TEXT_EXTENSIONS.includes(extension))
    return textOf(withoutBlankEnd(game.caves.mapRows(cave, level), game.caves.scene(cave, level)));
  if (extension === '.png') return encodePng(renderScene(game.caves.scene(cave, level), { route: false }));
  const known = new Set(['.txt', '.png', TILED.extension, ...game.formats.flatMap(({ extensions }) => extensions)]);
  throw new InputError(`cannot write ${output}: its extension is none of ${[...known].join(', ')}`);
}

/** Of a level that lies in a larger map. Blank rows above it stay, so that each row keeps its number. */
function withoutBlankEnd(rows: readonly string[], { visible }: Scene): readonly string[] {
  return visible ? rows.slice(0, rows.findLastIndex((row) => row.trim() !== '') + 1) : rows;
}

function textOf(rows: readonly string[]): string {
  return rows.map((row) => `${row}\n`).join('');
}
