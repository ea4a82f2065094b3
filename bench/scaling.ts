// `npm run bench -- scaling`: what a job ten times the usual size costs, as a multiple of the usual one.
import { engineOf } from '../dist/games/engine.js';
import type { Game } from '../dist/games/game.js';
import { writeEntries } from '../dist/games/writing.js';
import { draw } from '../dist/graph/draw.js';
import { Rejection } from '../dist/graph/rejection.js';
import type { Size } from '../dist/grid/geometry.js';
import { type Generator, prepareGenerator } from '../dist/pipeline/generators/generator.js';
import { COST_RATIO, MEMORY, report } from './figures.js';
import { cpuSeconds, measure, outputOf } from './measure.js';

const SECONDS_PER_TURN = 0.2;
const TURNS = 3;

const AREAS: readonly Size[] = [
  { width: 40, height: 22 },
  { width: 126, height: 70 },
];
const STRUCTURES = [100, 1000];
const SET_COPIES = [5, 50];
const FRAMES = 200;

export function run(): void {
  scaleArea();
  scaleSource();
  scaleSet();
}

function scaleArea(): void {
  const texts = AREAS.map(caveText);
  const generators = texts.map(generatorOf);
  compareTime('area: drawing', generators, ({ graph }, turn) => graph && draw(graph, `${turn}`, 1));
  compareTime('area: drawing and furnishing', generators, ({ draft }, turn) => draft(`${turn}`));
  const { game } = generators[0];
  const caves = generators.map(({ draft }) => draft('1').cave);
  compareTime(`area: playing ${FRAMES} frames`, caves, (cave) => wait(game, cave));
  compareMemory('area: draw -o cave.png', 'draw input.cave --seed 1 -o cave.png', texts);
  const [usual, tenfold] = AREAS.map(({ width, height }) =>
    measure(`generate classic -n 10 --size ${width}x${height} --seed bench --jobs 1 -o set.bd`.split(' ')),
  );
  const label = 'area: generating 10 classic caves';
  report(label, tenfold.cpuSeconds / usual.cpuSeconds, `times ${usual.cpuSeconds.toPrecision(2)} s`, COST_RATIO);
  report('  memory', tenfold.megabytes / usual.megabytes, `times ${Math.round(usual.megabytes)} MB`, MEMORY);
}

function scaleSource(): void {
  const texts = STRUCTURES.map(longText);
  compareTime('source: compiling', texts, generatorOf);
  compareMemory('source: check', 'check input.cave', texts);
}

function scaleSet(): void {
  const { game } = generatorOf('start { }');
  const [format] = game.formats;
  const { header, caves } = format.read(outputOf(['generate', 'classic', '-n', '4', '--seed', 'bench']), 'set.bd').set;
  const write = (all: readonly unknown[]): Uint8Array =>
    writeEntries(format, header, all.map(format.pack), { name: 'set.bd' }).bytes;
  const files = SET_COPIES.map((copies) => write(Array.from({ length: copies }, () => caves).flat()));
  const read = (bytes: Uint8Array): readonly unknown[] => format.read(bytes, 'set.bd').set.caves;
  compareTime('set: reading', files, read);
  compareTime('set: reading and writing', files, (bytes) => write(read(bytes)));
  compareTime('set: verifying', files.map(read), (all) => all.map(engineOf(game).verify));
  compareMemory('set: convert', 'convert input.bd output.bd', files);
  compareMemory('set: verify', 'verify input.bd', files);
}

/** Ground, caverns, rooms and paths, of which a larger cave has more. */
function caveText({ width, height }: Size): string {
  const tiles = `${Math.round(width / 13)} ${Math.round(height / 11)}`;
  return `start {
    size_x ${width}  size_y ${height}
    automaton { alive DIRT:6, BOULDER  dead DIRT:9, DIAMOND, SPACE }
    relations { yard { tile ${tiles} } }
  }
  yard {
    flags OVERLAP
    relations { room { count 2  x 1~100%-5  y 1~100%-4 } }
    paths { road { flags A*|WALK  from room  to room } }
  }
  room { flags OVERLAP|BORDER  size_x 4  size_y 3  element WALL }
  road { flags OVERLAP  size_x 1  element DIRT }`;
}

function longText(structures: number): string {
  const names = Array.from({ length: structures }, (_, index) => `piece${index}`);
  const uses = names.map((name) => `${name} { x 1~90%  y 1~90%  away piece0 0 }`).with(0, 'piece0 { }');
  const pieces = names.map((name) => `${name} { flags OVERLAP  size_x 2~4  element DIRT:3, BOULDER }`);
  return ['start { relations {', ...uses, '} }', ...pieces].join('\n');
}

function generatorOf(text: string): Generator {
  const source = { name: 'input.cave', text };
  return prepareGenerator({ kind: 'structure', name: source.name, version: '', source, imports: [], shaping: {} });
}

function wait(game: Game, cave: unknown): void {
  const playing = engineOf(game).play(cave, 1, 0);
  const rest = playing.moveOf({ dx: 0, dy: 0, fire: false });
  while (playing.status === 'playing' && playing.frame < FRAMES) playing.step(rest);
  if (playing.frame < FRAMES) throw new Error('the game ended too soon to be timed');
}

/** The two sizes take turns, and the best turn of each counts, so that warming up does not. */
function compareTime<Job>(label: string, jobs: readonly Job[], perform: (job: Job, turn: number) => unknown): void {
  const best = jobs.map(() => Infinity);
  for (let turn = 0; turn < TURNS; turn++) {
    jobs.forEach((job, index) => {
      best[index] = Math.min(
        best[index],
        secondsEach((count) => perform(job, count)),
      );
    });
  }
  report(label, best[1] / best[0], `times ${(best[0] * 1000).toPrecision(2)} ms`, COST_RATIO);
}

function secondsEach(perform: (count: number) => unknown): number {
  const began = cpuSeconds();
  let count = 0;
  while (cpuSeconds() - began < SECONDS_PER_TURN) {
    try {
      perform(count++);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
    }
  }
  return (cpuSeconds() - began) / count;
}

/** The command's second word names its input. */
function compareMemory(label: string, command: string, contents: readonly (string | Uint8Array)[]): void {
  const args = command.split(' ');
  const [usual, tenfold] = contents.map((content) => measure(args, { files: { [args[1]]: content } }).megabytes);
  report(label, tenfold / usual, `times ${Math.round(usual)} MB`, MEMORY);
}
