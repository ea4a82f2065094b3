import { InputError } from '../diagnostics/diagnostics.js';
import type { Engine } from '../games/engine.js';
import { DEFAULT_BUDGET, engineOf, MAX_PLAY_SEED, refusalOf, type Solved } from '../games/engine.js';
import type { ElementMap, Game } from '../games/game.js';
import type { Playing } from '../games/playing.js';
import { type CaveData, dataOf } from '../pipeline/files/cave-data.js';
import type { ConversionSource } from '../pipeline/files/convert.js';
import { creditedCave } from '../pipeline/files/credit.js';
import { elementMapOf } from '../pipeline/files/element-map.js';
import type { Picture } from '../pixels/picture.js';
import { renderScene } from '../render/scene.js';
import { optionsOf, wholeNumber } from './arguments.js';
import { PlayHandle, replayOf } from './play.js';
import type { Cave, LevelOptions, Play, Replay, ReplayResult, SolveOptions, SolveResult } from './types.js';

/** The play seed under which the games draw their maps. */
const DEFAULT_SEED = 1;

/** The set that a cave came from. Its caves share this object. */
export interface Home extends Pick<ConversionSource, 'format' | 'unkept' | 'garbled'> {
  readonly game: Game;
  readonly header: unknown;
  readonly name: string;
  /** The files that its caves are made from, if they can be made again at all. */
  readonly inputs?: readonly string[];
}

interface Solving {
  readonly game: Game;
  readonly engine: Engine;
  readonly data: unknown;
  readonly level: number;
  readonly budget: number;
  readonly resultOf: (solved: Solved<unknown>) => SolveResult;
}

/** Keeps the game's own data out of a user's reach, so that it stays free to change. */
export class CaveHandle implements Cave {
  readonly game: string;
  readonly name: string;
  readonly author: string;
  readonly remark: string;
  readonly levels: number;
  readonly #home: Home;
  readonly #data: unknown;

  constructor(home: Home, data: unknown) {
    this.#home = home;
    this.#data = data;
    this.game = home.game.name;
    const { name, author, remark, levels } = home.game.caves.describe(creditedCave(home.game, home.header, data));
    this.name = name;
    this.author = author;
    this.remark = remark;
    this.levels = levels;
    Object.freeze(this);
  }

  static open(cave: Cave): { home: Home; data: unknown } {
    const own = handleOf(cave);
    return { home: own.#home, data: own.#data };
  }

  /** Checks a call of `solve`, for whichever thread does the work. */
  static solving(cave: Cave, options?: SolveOptions): Solving {
    const own = handleOf(cave);
    const budget = wholeNumber('budget', options?.budget ?? DEFAULT_BUDGET, 1);
    const resultOf: Solving['resultOf'] = ({ verdict, simulated, seed, moves = '', reason = '', cave: solved }) =>
      verdict === 'won'
        ? { verdict, moves, seed, simulated, cave: new CaveHandle(own.#home, solved) }
        : { verdict, reason, simulated };
    return {
      game: own.#home.game,
      engine: own.#engine(),
      data: own.#data,
      level: own.#level(options),
      budget,
      resultOf,
    };
  }

  map(options?: LevelOptions): string[] {
    return this.#home.game.caves.mapRows(this.#data, this.#level(options));
  }

  elements(options?: LevelOptions): string[][] {
    const [{ game }, level] = [this.#home, this.#level(options)];
    const start = game.engine?.play(this.#data, level, DEFAULT_SEED) ?? unplayed(elementMapOf(game, this.#data, level));
    const { width, height } = start.grid;
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => start.elementAt(y * width + x)),
    );
  }

  terms(options?: LevelOptions): Record<string, string> {
    return this.#home.game.caves.terms(this.#data, this.#level(options));
  }

  render(options?: LevelOptions & { readonly route?: boolean }): Picture {
    return renderScene(this.#home.game.caves.scene(this.#data, this.#level(options)), options);
  }

  play(options?: LevelOptions & { readonly seed?: number }): Play {
    const seed = wholeNumber('seed', options?.seed ?? DEFAULT_SEED, 0, MAX_PLAY_SEED);
    return new PlayHandle(this.#engine().play(this.#data, this.#level(options), seed));
  }

  replay(options?: LevelOptions): Replay | undefined {
    const recording = this.#engine().recording(this.#data, this.#level(options));
    return recording && replayOf(recording);
  }

  verify(): ReplayResult[] {
    const results = this.#engine().verify(this.#data);
    return results.map(({ level, won, frame, cause }) => ({
      level,
      won,
      frame,
      ...(cause !== undefined && { cause }),
    }));
  }

  solve(options?: SolveOptions): SolveResult {
    const { engine, data, level, budget, resultOf } = CaveHandle.solving(this, options);
    return resultOf(engine.solve(data, level, { budget }));
  }

  toJSON(): CaveData {
    return dataOf(this.#home, this.#data);
  }

  #level(options?: LevelOptions): number {
    const { level = 1 } = optionsOf(options);
    return wholeNumber('level', level, 1, this.levels);
  }

  /** Throws unless this cave can be played. */
  #engine(): Engine {
    const { game } = this.#home;
    const refusal = refusalOf(game, this.#data);
    if (refusal) throw new InputError([refusal]);
    return engineOf(game);
  }
}

function unplayed({ grid, vocabulary }: ElementMap): Pick<Playing, 'grid' | 'elementAt'> {
  return { grid, elementAt: (cell) => vocabulary.nameOf(grid.cells[cell]) };
}

function handleOf(cave: Cave): CaveHandle {
  if (cave instanceof CaveHandle) return cave;
  throw new TypeError('a cave must come from a generator, from a set that was read, or from readCave');
}
