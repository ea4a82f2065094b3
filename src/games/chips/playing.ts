import { capitalised } from '../../diagnostics/words.js';
import type { Box, Point } from '../../grid/geometry.js';
import { type Grid, pointOf } from '../../grid/grid.js';
import { fingerprint } from '../../random/fingerprint.js';
import type { CaveSet } from '../format.js';
import {
  type Campaign,
  type Control,
  type Cue,
  type Figure,
  type Motion,
  openCampaign,
  type PlayEvent,
  type Playing,
  type Points,
  type Recording,
  type Standing,
} from '../playing.js';
import { cuesBetween, HURRY_SECONDS, secondsLeft } from './cues.js';
import { step } from './engine/engine.js';
import { illegality, startPlay } from './engine/start.js';
import { type State, Status } from './engine/state.js';
import { colourOf } from './engine/terrain.js';
import { type Header, Input, type Level, type Luck, MAP_SIZE, TICKS_PER_SECOND } from './level.js';
import { motionBetween, tileOf } from './motion.js';
import { inputsOf, lossOf, recordSolution, verifySolution, withFaster } from './replay.js';
import { elementsOf, livePart } from './scene.js';
import { PLAYER_TILES } from './sprites/tiles.js';
import { EVENTS, eventsBetween } from './story.js';
import { Direction, stacked, Tile } from './tiles.js';
import { vocabulary } from './vocabulary.js';

const POINTS_FOR_A_WIN = 500;
const POINTS_PER_SECOND = 10;
/** More keys of one colour than this are not drawn. */
const MOST_ICONS = 3;

const KEYS = new Map([
  [Tile.BlueKey, 'blue'],
  [Tile.RedKey, 'red'],
  [Tile.GreenKey, 'green'],
  [Tile.YellowKey, 'yellow'],
]);

const BOOTS = new Map([
  [Tile.WaterBoots, 'water'],
  [Tile.FireBoots, 'fire'],
  [Tile.IceBoots, 'ice'],
  [Tile.ForceBoots, 'force'],
]);

class LevelInPlay implements Playing<Level> {
  readonly tiles = PLAYER_TILES;
  readonly diagonals = true;
  readonly frameMs = 1000 / TICKS_PER_SECOND;
  readonly grid: Grid;
  /** The state a tick ago. */
  private readonly before: State;

  constructor(
    private readonly level: Level,
    private readonly luck: Luck,
    readonly visible: Box,
    private readonly state: State,
    private readonly inputs: Input[] = [],
    private readonly chipsAtStart = chipsLying(state),
  ) {
    this.grid = { ...MAP_SIZE, cells: Uint16Array.from(state.terrain) };
    this.before = state.clone();
  }

  get focus(): Point {
    return pointOf(MAP_SIZE, this.state.chip.cell);
  }

  get frame(): number {
    return this.inputs.length;
  }

  get status(): Playing['status'] {
    const { status } = this.state;
    if (status === Status.Playing) return 'playing';
    return status === Status.Won ? 'won' : 'lost';
  }

  get loss(): string | undefined {
    return this.status === 'lost' ? capitalised(lossOf(this.state)) : undefined;
  }

  get points(): Points {
    if (this.status !== 'won') return { score: 0, bonus: 0 };
    return { score: POINTS_FOR_A_WIN, bonus: this.level.seconds > 0 ? secondsLeft(this.state) * POINTS_PER_SECOND : 0 };
  }

  get busy(): boolean {
    return this.state.chip.distance > 0;
  }

  get message(): string | undefined {
    const { terrain, chip } = this.state;
    return (terrain[chip.cell] === Tile.Hint && this.level.hint) || undefined;
  }

  motion(progress: number): Motion {
    return motionBetween(this.before, this.state, progress);
  }

  elementAt(cell: number): string {
    const { terrain, chip } = this.state;
    const actor = chip.cell === cell ? chip : this.state.occupant(cell);
    return vocabulary.nameOf(actor ? stacked(tileOf(actor, terrain[cell]), terrain[cell]) : terrain[cell]);
  }

  figures(): Figure[] {
    const { state } = this;
    const seconds = secondsLeft(state);
    const keys = [...KEYS].map(([key, colour]) => ({ key, colour, count: state.keys[colourOf(key)] }));
    const boots = [...BOOTS].filter(([tile]) => state.wears(tile));
    const time = Number.isFinite(seconds) ? String(seconds) : '–';
    return [
      { label: 'Chips left', value: String(state.chipsOwed), tone: state.chipsOwed === 0 ? 'met' : undefined },
      { label: 'Time', value: time, tone: seconds <= HURRY_SECONDS ? 'urgent' : undefined },
      {
        label: 'Keys',
        value: keys.flatMap(({ colour, count }) => (count > 0 ? `${count} ${colour}` : [])).join(', ') || '–',
        icons: keys.flatMap(({ key, count }) => Array<Tile>(Math.min(count, MOST_ICONS)).fill(key)),
      },
      { label: 'Boots', value: boots.map(([, name]) => name).join(', ') || '–', icons: boots.map(([tile]) => tile) },
    ];
  }

  standing(): Standing {
    const seconds = secondsLeft(this.state);
    const collected = this.chipsAtStart - chipsLying(this.state);
    return { collected, needed: this.level.chips, timeLeft: Number.isFinite(seconds) ? seconds : undefined };
  }

  events(): PlayEvent[] {
    return eventsBetween(this.before, this.state)
      .filter(({ kind }) => EVENTS.some(({ name }) => name === kind))
      .map(({ kind, cell, element }) => ({ kind, ...pointOf(MAP_SIZE, cell), element: vocabulary.nameOf(element) }));
  }

  cues(): Cue[] {
    return cuesBetween(this.before, this.state);
  }

  step(move: Input): void {
    if (this.status !== 'playing') return;
    this.inputs.push(move);
    this.before.copyFrom(this.state);
    step(this.state, move);
    this.grid.cells.set(this.state.terrain);
  }

  moveOf({ dx, dy }: Control): Input {
    return [Input.West, Input.None, Input.East][dx + 1] | [Input.North, Input.None, Input.South][dy + 1];
  }

  clone(): LevelInPlay {
    return new LevelInPlay(
      this.level,
      this.luck,
      this.visible,
      this.state.clone(),
      [...this.inputs],
      this.chipsAtStart,
    );
  }

  digest(): number {
    const { terrain, actors } = this.state;
    return fingerprint([...terrain, ...actors.flatMap(({ cell, facing, life }) => [cell, facing, life])]);
  }

  recorded(): Level | undefined {
    const solution = recordSolution(this.level, this.luck, this.inputs);
    return solution && withFaster(this.level, solution);
  }
}

function chipsLying({ terrain }: State): number {
  return terrain.reduce((count, tile) => count + Number(tile === Tile.IcChip), 0);
}

/** The level must be one that the Lynx rules allow. */
function start(level: Level, luck: Luck): Playing<Level> {
  return new LevelInPlay(level, luck, livePart(elementsOf(level)), startPlay(level, luck));
}

/** A level that the rules do not allow can be looked at, and is lost from the start. */
function unplayable(level: Level, fault: string): Playing<Level> {
  const grid = { ...MAP_SIZE, cells: elementsOf(level) };
  const visible = livePart(grid.cells);
  const playing: Playing<Level> = {
    ...{ grid, tiles: PLAYER_TILES, visible, focus: visible, diagonals: false, frame: 0, frameMs: 0 },
    ...{ status: 'lost', loss: `The Lynx rules do not allow this level: ${fault}` },
    elementAt: (cell) => vocabulary.nameOf(grid.cells[cell]),
    figures: () => [],
    standing: () => ({ collected: 0, needed: level.chips, timeLeft: level.seconds || undefined }),
    events: () => [],
    cues: () => [],
    step() {},
    moveOf: () => Input.None,
    clone: () => playing,
    digest: () => 0,
    recorded: () => undefined,
  };
  return playing;
}

/** The seed steers the blobs. */
export function play(level: Level, seed: number): Playing<Level> {
  const fault = illegality(level);
  return fault ? unplayable(level, fault) : start(level, { seed, stepping: 0, randomForce: Direction.North });
}

export function recording(level: Level): Recording<Level> | undefined {
  const { solution, ruleset } = level;
  if (!solution || ruleset !== 'lynx' || !verifySolution(level, solution).won) return undefined;
  return { start: start(level, solution), moves: inputsOf(solution), seed: solution.seed };
}

export function campaign({ caves }: CaveSet<Level, Header>): Campaign {
  return openCampaign('', caves.length);
}
