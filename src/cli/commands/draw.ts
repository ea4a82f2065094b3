import type { Game } from '../../games/game.js';
import { drawIds } from '../../graph/draw.js';
import { InputError, printable } from '../../grid/diagnostics.js';
import type { Point } from '../../grid/geometry.js';
import { Rejection } from '../../grid/rejection.js';
import { type CaveFile, caveAt, checkLevel, type StructureFile } from '../../node/inputs.js';
import { encodePng } from '../../node/png.js';
import { checkOutputFile, writeOutput } from '../../node/write-file.js';
import { writeSet } from '../../node/write-set.js';
import { extensionOf, formatOfExtension } from '../../pipeline/formats.js';
import { titleOf } from '../../pipeline/recipe.js';
import { renderScene } from '../../render/scene.js';
import { Exit } from '../exit.js';
import { explanationOf } from '../explanation.js';
import { type GeneratorOptions, generatorOf, openFor, seedOf } from '../generator-options.js';
import { report, tell } from '../output.js';

interface Options extends GeneratorOptions {
  readonly level: number;
  readonly ids?: boolean;
  readonly explain?: Point;
  readonly output?: string;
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
  checkOutputFile(output);
  try {
    if (options.ids || options.explain) await writeOutput(output, lookInside(file, output, options));
    else if (!(await write(subjectOf(file, options), output, options))) return Exit.No;
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    const message = `this seed gives no cave: ${error.reason}`;
    report([{ severity: 'error', message, hint: error.advice, range: error.range }]);
    return Exit.No;
  }
  if (output !== '-') tell(`Wrote ${output}`);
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
  checkLevel(level, game.levels);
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
  return { game, header: game.newHeader(titleOf(recipe)), cave: generator.draft(seedOf(options)).cave };
}

/** Tells whether there was anything to write. */
async function write(subject: Subject, output: string, { level }: Options): Promise<boolean> {
  const { game, header, cave } = subject;
  checkLevel(level, game.describe(cave).levels);
  const format = formatOfExtension(extensionOf(output), game);
  if (!format) {
    await writeOutput(output, await encode(subject, output, level));
    return true;
  }
  const warn = (message: string): void => report([{ severity: 'warning', message }]);
  const { files, warnings } = await writeSet({ path: output, format, header, inputs: [] }, [format.pack(cave)], warn);
  for (const warning of warnings) warn(warning);
  return files.length > 0;
}

async function encode({ game, cave }: Subject, output: string, level: number): Promise<Uint8Array | string> {
  const extension = extensionOf(output);
  if (TEXT_EXTENSIONS.includes(extension)) return textOf(game.mapRows(cave, level));
  if (extension === '.png') return encodePng(renderScene(game.scene(cave, level), { route: false }));
  const known = new Set(['.txt', '.png', ...game.formats.flatMap(({ extensions }) => extensions)]);
  throw new InputError(`cannot write ${output}: its extension is none of ${[...known].join(', ')}`);
}

function textOf(rows: readonly string[]): string {
  return rows.map((row) => `${row}\n`).join('');
}
