// Draws one level of a cave for one play seed, as GDash does: the map or the ground, then the objects.
import { type FillPair, paintObject, pickElement, type Surface } from '../../graph/objects/index.js';
import { mod } from '../../grid/geometry.js';
import { copyGrid, type Grid, isInside, makeGrid } from '../../grid/grid.js';
import { C64Random } from '../../random/c64-random.js';
import { MersenneTwister } from '../../random/mersenne-twister.js';
import { type Cave, isOnLevel } from './cave.js';
import { El } from './element-ids.js';
import type { Start } from './engine/start.js';
import { atLevel, type Settings } from './settings.js';

/** Where predictable slime starts in a cave with a map. */
export const MAP_SLIME_SEED = 30;

/** The `SlimePredictableC64.seed` that leaves the generator as the ground left it. */
export const NO_SLIME_SEED = -1;

export function buildCave(cave: Cave, level: number, seed: number): Start {
  const surface = new CaveSurface(cave, level, seed);
  for (const object of cave.objects) if (isOnLevel(object, level)) paintObject(surface, object.command, level);
  const { settings } = cave;
  const slimeSeed = atLevel(settings.slimeSeed, level);
  const { high, low } = slimeSeed === NO_SLIME_SEED ? surface.groundRandom : C64Random.fromSeed(slimeSeed);
  return { settings, level, grid: surface.grid, seed, outputsUsed: surface.outputsUsed, slimeRandom: { high, low } };
}

/** What the attribute `RandomFill` strews on the ground. */
export function groundPairs(settings: Settings): FillPair[] {
  return ([1, 2, 3, 4] as const).map((n) => ({
    element: settings[`randomElement${n}`],
    limit: settings[`randomLimit${n}`],
  }));
}

/** A level while it is being drawn. It starts as the map or the ground. */
export class CaveSurface implements Surface {
  readonly none = El.NONE;
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  readonly grid: Grid;
  groundRandom = C64Random.fromSeed(MAP_SLIME_SEED);
  /** How many outputs of the play seed's generator have been taken. */
  outputsUsed = 0;
  private readonly lineShift: boolean;
  private playRandom: MersenneTwister | undefined;

  constructor(
    { settings, map: sharedMap, levelMaps }: Cave,
    level: number,
    private readonly seed: number,
  ) {
    const map = levelMaps ? atLevel(levelMaps, level) : sharedMap;
    this.grid = map ? copyGrid(map) : makeGrid(settings, settings.initialBorder);
    this.width = this.grid.width;
    this.height = this.grid.height;
    this.wraps = settings.objectsWrap;
    this.lineShift = settings.lineShift;
    if (!map) this.strewGround(settings, atLevel(settings.randSeed, level));
  }

  look(x: number, y: number): number {
    const { width, height } = this;
    if (isInside(this, x, y)) return this.grid.cells[y * width + x];
    return this.grid.cells[mod(this.lineShift ? y + Math.floor(x / width) : y, height) * width + mod(x, width)];
  }

  paint(x: number, y: number, element: number): void {
    const index = this.landing(x, y);
    if (index !== undefined) this.grid.cells[index] = element;
  }

  nextSeed(): number {
    this.playRandom ??= new MersenneTwister(this.seed);
    this.outputsUsed++;
    return this.playRandom.raw();
  }

  /** The cell on which painting lands, if any. GDash wraps some negative places wrongly, and so drops them. */
  private landing(x: number, y: number): number | undefined {
    const { width, height } = this;
    if (isInside(this, x, y)) return y * width + x;
    if (!this.wraps) return undefined;
    const column = mod(x, width);
    if (this.lineShift) {
      const row = y + Math.floor(x / width);
      return row < 0 || row >= height || (x < 0 && column === 0) ? undefined : row * width + column;
    }
    const row = mod(y, height);
    return (x < -width && column !== 0) || (y < -height && row !== 0) ? undefined : row * width + column;
  }

  private strewGround(settings: Settings, groundSeed: number): void {
    const playByte = (): number => this.nextSeed() & 0xff;
    const fromPlaySeed = groundSeed < 0;
    this.groundRandom = C64Random.fromSeed(fromPlaySeed ? playByte() + 256 * playByte() : groundSeed);
    const pairs = groundPairs(settings);
    const { width, height, cells } = this.grid;
    for (let y = 1; y < height - 1; y++) {
      for (let x = 0; x < width; x++) {
        // The side borders use up their numbers too.
        const byte = fromPlaySeed ? playByte() : this.groundRandom.next();
        if (x > 0 && x < width - 1) cells[y * width + x] = pickElement(byte, settings.initialFill, pairs);
      }
    }
  }
}
