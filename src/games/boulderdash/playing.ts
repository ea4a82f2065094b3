import { type Box, clamp, type Point } from '../../grid/geometry.js';
import { type Grid, pointOf } from '../../grid/grid.js';
import type { TileSet } from '../../pixels/picture.js';
import type { CaveSet } from '../format.js';
import type {
  Campaign,
  Cheating,
  Control,
  Cue,
  Figure,
  PlayEvent,
  Playing,
  Points,
  Recording,
  Standing,
} from '../playing.js';
import { buildCave } from './build.js';
import type { Cave, Header } from './cave.js';
import { CHEATS } from './cheats.js';
import { cuesBetween, HURRY_SECONDS, secondsLeft } from './cues.js';
import { digest } from './digest.js';
import { ELEMENT_NAMES, PLAIN } from './elements.js';
import { startPlay, step, timeBonus } from './engine/engine.js';
import { type State, Status } from './engine/state.js';
import { withAmigaLevel } from './formats/amiga/to-cave.js';
import { Direction, Input } from './input.js';
import { recordReplay, verifyReplay } from './replay.js';
import { tileSet } from './sprites/tiles.js';

/** By `dy + 1`, then `dx + 1`. */
const DIRECTIONS = [
  [Direction.UpLeft, Direction.Up, Direction.UpRight],
  [Direction.Left, Direction.None, Direction.Right],
  [Direction.DownLeft, Direction.Down, Direction.DownRight],
];

class CaveInPlay implements Playing<Cave> {
  readonly grid: Grid;
  readonly cheating: Cheating = { cheats: CHEATS, use: (trigger, cell) => this.cheat(trigger, cell) };
  /** The state a frame ago. */
  private readonly before: State;
  private happened: PlayEvent[] = [];

  constructor(
    private readonly cave: Cave,
    readonly tiles: TileSet,
    private readonly state: State,
    private readonly moves: Input[] = [],
    private cheated = false,
  ) {
    this.grid = { ...state.rules.start.grid, cells: state.cells };
    this.before = state.clone();
    state.referee = {
      allows: (_, kind, cell, element): boolean => {
        this.happened.push({ kind, ...pointOf(this.grid, cell), element: ELEMENT_NAMES[PLAIN[element]] });
        return true;
      },
    };
  }

  get visible(): Box {
    const { visibleLeft, visibleTop, visibleRight, visibleBottom } = this.cave.settings;
    const { width, height } = this.grid;
    const x = clamp(visibleLeft, 0, width - 1);
    const y = clamp(visibleTop, 0, height - 1);
    const right = clamp(visibleRight, x, width - 1);
    const bottom = clamp(visibleBottom, y, height - 1);
    return { x, y, width: right - x + 1, height: bottom - y + 1 };
  }

  get diagonals(): boolean {
    return this.cave.settings.diagonalMovement;
  }

  get focus(): Point {
    return pointOf(this.grid, this.state.player);
  }

  get frame(): number {
    return this.state.frame;
  }

  get frameMs(): number {
    return this.state.frameMs;
  }

  get status(): Playing['status'] {
    const { status } = this.state;
    if (status === Status.Exited) return 'won';
    return status === Status.Dead || status === Status.Timeout ? 'lost' : 'playing';
  }

  get loss(): string | undefined {
    if (this.status !== 'lost') return undefined;
    return this.state.status === Status.Timeout ? 'The time ran out' : 'Killed';
  }

  get points(): Points {
    return { score: this.state.score, bonus: this.status === 'won' ? timeBonus(this.state) : 0 };
  }

  elementAt(cell: number): string {
    return ELEMENT_NAMES[PLAIN[this.state.cells[cell]]];
  }

  figures(): Figure[] {
    const { gateOpen, keys1, keys2, keys3, skeletons, gravityMs } = this.state;
    const { diamondValue, extraDiamondValue } = this.state.rules.settings;
    const { collected, needed = '?', timeLeft: seconds } = this.standing();
    const figures: Figure[] = [
      { label: 'Diamonds', value: `${collected}/${needed}`, tone: gateOpen ? 'met' : undefined },
      { label: 'Each', value: String(gateOpen ? extraDiamondValue : diamondValue) },
      { label: 'Time', value: String(seconds), tone: seconds <= HURRY_SECONDS ? 'urgent' : undefined },
    ];
    if (keys1 + keys2 + keys3 > 0) figures.push({ label: 'Keys', value: [keys1, keys2, keys3].join('·') });
    if (skeletons > 0) figures.push({ label: 'Skeletons', value: String(skeletons) });
    if (gravityMs > 0) {
      figures.push({ label: 'Gravity', value: String(Math.ceil(gravityMs / this.state.rules.second)), tone: 'urgent' });
    }
    return figures;
  }

  standing(): Standing & { timeLeft: number } {
    const { diamonds, diamondsNeeded, hatched } = this.state;
    // A quota of 0 or less is only worked out at hatching.
    const needed = hatched || diamondsNeeded > 0 ? diamondsNeeded : undefined;
    return { collected: diamonds, needed, timeLeft: secondsLeft(this.state) };
  }

  events(): PlayEvent[] {
    return this.happened;
  }

  cues(): Cue[] {
    return cuesBetween(this.before, this.state);
  }

  step(move: Input): void {
    if (this.status !== 'playing') return;
    this.moves.push(move);
    this.happened = [];
    this.before.copyFrom(this.state);
    step(this.state, move);
  }

  private cheat(trigger: string, cell?: Point): boolean {
    const cheat = CHEATS.find((it) => it.trigger === trigger);
    if (!cheat || this.status !== 'playing') return false;
    this.before.copyFrom(this.state);
    const used = cheat.use(this.state, cell);
    this.cheated ||= used;
    return used;
  }

  moveOf({ dx, dy, fire }: Control): Input {
    return DIRECTIONS[dy + 1][dx + 1] | (fire ? Input.Fire : 0);
  }

  clone(): CaveInPlay {
    return new CaveInPlay(this.cave, this.tiles, this.state.clone(), [...this.moves], this.cheated);
  }

  digest(): number {
    return digest(this.state.cells);
  }

  recorded(player: string): Cave | undefined {
    if (this.cheated) return undefined;
    // A replay is stored in BDCFF, so its score must not count an Amiga level's own points.
    const { level, seed } = this.state.rules.start;
    const replay = recordReplay(buildCave(this.cave, level, seed), this.moves, player);
    return replay && { ...this.cave, replays: [...this.cave.replays, replay] };
  }
}

export function play(cave: Cave, level: number, seed: number): Playing<Cave> {
  const dressed = withAmigaLevel(cave, level);
  const tiles = tileSet(dressed.colors, cave.settings, 'player');
  return new CaveInPlay(cave, tiles, startPlay(buildCave(dressed, level, seed)));
}

export function campaign({ header, caves }: CaveSet<Cave, Header>): Campaign {
  const stages = caves.map(({ settings: { selectable, intermission, instantLife, rewardLife } }) => ({
    selectable,
    intermission,
    lifeOnArrival: intermission && instantLife,
    lifeOnWin: intermission && rewardLife,
  }));
  const lives = Math.max(header.lives, 1);
  const { name, bonusLife, levels } = header;
  return { name, lives, maxLives: Math.max(header.maxLives, lives), bonusLife, levels, stages };
}

export function recording(cave: Cave, level: number): Recording<Cave> | undefined {
  const replay = cave.replays.find((it) => it.level === level && verifyReplay(cave, it).won);
  return replay && { start: play(cave, level, replay.seed), moves: replay.moves, seed: replay.seed };
}
