// Plays moves through the engine, and keeps the inputs and the account of ticks.
import { columnOf, type Intention, NOWHERE, neighbour, rowOf, STAY } from '../engine/compass.js';
import { step } from '../engine/engine.js';
import { footing, passes, Test } from '../engine/passage.js';
import { type Actor, Life, Mark, type State, Status } from '../engine/state.js';
import { Surface } from '../engine/terrain.js';
import { CELLS, Input, inputOf } from '../level.js';
import { DIRECTIONS, isMonsterInPlay, Tile } from '../tiles.js';
import type { Atlas } from './atlas.js';
import { LONGEST_SLIDE, PARKED, StillBoard, WALK_TICKS } from './board.js';
import { DistanceField, type Leg } from './field.js';
import { ARROW, ITEM_COUNT, itemOf } from './ground.js';

/** Planning is charged to the budget too: looking at this many cells takes about as long as a tick. */
const CELLS_PER_TICK = 12;
/** What copying a state, or reading it on to the board, is charged, in cells looked at. */
const COPY_CELLS = 24;
/** A tick with many actors is charged as several. */
const CELLS_PER_ACTOR = 0.5;
const FREE_ACTORS = 24;
const LONGEST_CAPTIVITY = 160;
const LONGEST_BLOCK_SLIDE = 80;
/** A leg may not end where every way of playing this many more moves is fatal. */
const MOVES_TO_SURVIVE = 3;
const DANGER_RANGE = 2 * MOVES_TO_SURVIVE;

export const INTENTIONS: readonly Intention[] = [STAY, ...DIRECTIONS];

export class Pilot {
  readonly state: State;
  readonly board: StillBoard;
  readonly field: DistanceField;
  /** One for each tick since the last `load`. */
  inputs: Input[] = [];
  /** Nothing is played once `spent` has reached this. */
  limit = Infinity;
  /** Whether the last move made the leg that it was given. */
  hasArrived = false;
  /** Whether the board counts on monsters to press again the buttons that they have been seen on. */
  isTrusting = true;
  private ticks = 0;
  private readonly pressed = new Uint8Array(CELLS);
  private readonly spare: State[] = [];

  constructor(
    readonly root: State,
    readonly atlas: Atlas,
  ) {
    this.state = root.clone();
    this.board = new StillBoard(atlas.teleports);
    this.field = new DistanceField(this.board);
  }

  get spent(): number {
    return this.ticks + Math.floor((this.board.work + this.atlas.open.work) / CELLS_PER_TICK);
  }

  get isSpent(): boolean {
    return this.spent >= this.limit;
  }

  get hasWon(): boolean {
    return this.state.status === Status.Won;
  }

  get isAlive(): boolean {
    return this.state.status <= Status.Won && !this.state.stuck;
  }

  chargeTick({ actors }: State): void {
    this.ticks++;
    if (actors.length > FREE_ACTORS) this.board.work += Math.ceil(CELLS_PER_ACTOR * (actors.length - FREE_ACTORS));
  }

  save(): State {
    this.board.work += COPY_CELLS + this.state.actors.length;
    return this.spare.pop()?.copyFrom(this.state) ?? this.state.clone();
  }

  release(state: State): void {
    this.spare.push(state);
  }

  load(state: State, inputs: Input[] = []): void {
    this.board.work += COPY_CELLS + state.actors.length;
    this.state.copyFrom(state);
    this.inputs = inputs;
  }

  replay(inputs: readonly Input[]): void {
    this.load(this.root);
    for (const input of inputs) this.tick(input);
  }

  /** One step, or a wait as long, and then whatever follows until Chip has a choice again. */
  move(intention: Intention, leg?: Leg): void {
    const { state } = this;
    const { chip } = state;
    this.hasArrived = false;
    const isCarried = footing(state, chip) === Surface.Force && state.tick > 0;
    if (intention === STAY) {
      for (let i = isCarried ? 1 : WALK_TICKS; i > 0; i--) this.tick(Input.None, leg);
    } else {
      // Riding a force floor keeps the override, which walking along it would spend.
      const rides = isCarried && ARROW[state.terrain[chip.cell]] === intention;
      const ahead = neighbour(chip.cell, intention);
      while (!isCarried && state.marks[ahead] & Mark.Splash && this.isPlaying) this.tick(Input.None, leg);
      this.tick(rides ? Input.None : inputOf(intention), leg);
    }
    for (let ticks = 0; ticks < 2 * LONGEST_SLIDE && this.isPlaying && !this.hasChoice(ticks); ticks++) {
      this.tick(Input.None, leg);
    }
    this.watchButtons();
  }

  /** Waits for sliding blocks to come to rest. */
  settle(): void {
    const { state } = this;
    const isSliding = (actor: Actor): boolean =>
      actor.kind === Tile.Block &&
      actor.life === Life.Alive &&
      (actor.distance > 0 ||
        actor.teleported ||
        (footing(state, actor) !== Surface.Firm && passes(state, actor, this.driftOf(actor), Test.Look)));
    const end = state.tick + LONGEST_BLOCK_SLIDE;
    while (this.isPlaying && state.tick < end && state.actors.some(isSliding)) {
      if (footing(state, state.chip) !== Surface.Firm) return;
      this.tick(Input.None);
    }
  }

  canSurvive(moves = MOVES_TO_SURVIVE): boolean {
    if (!this.isAlive) return false;
    if (moves === 0 || this.hasWon || !this.isThreatened()) return true;
    const { inputs } = this;
    const saved = this.save();
    const survives = INTENTIONS.some((intention) => {
      this.load(saved);
      if (intention !== STAY && !passes(this.state, this.state.chip, intention, Test.Look)) return false;
      this.move(intention);
      return this.canSurvive(moves - 1);
    });
    this.load(saved, inputs);
    this.release(saved);
    return survives;
  }

  /** Brings the board up to date. */
  look(): void {
    const { state, board, atlas, pressed, isTrusting } = this;
    const { terrain, blocks, sprung, held } = board;
    board.work += COPY_CELLS + 2 * state.actors.length;
    terrain.set(state.terrain);
    board.chip = state.chip.cell;
    board.owed = state.chipsOwed;
    held.set(state.keys);
    for (let boots = Tile.WaterBoots; itemOf(boots) < ITEM_COUNT; boots++) {
      held[itemOf(boots)] = Number(state.wears(boots));
    }
    if (isTrusting && atlas.greenButtons.some((button) => pressed[button])) {
      for (const cell of state.layout.toggles) terrain[cell] = Tile.ToggleOpen;
    }
    for (const { target } of atlas.traps) sprung[target] = 0;
    for (const { button, target } of atlas.traps) {
      if (state.marks[button] & Mark.Claimed || (isTrusting && pressed[button])) sprung[target] = 1;
    }
    const tanksTurn = isTrusting && atlas.blueButtons.some((button) => pressed[button]);
    blocks.fill(0);
    board.blockCells = [];
    for (const actor of state.actors) {
      const { kind, cell } = actor;
      if (actor.life !== Life.Alive || kind === Tile.Chip || terrain[cell] === Tile.CloneMachine) continue;
      if (kind === Tile.Block) {
        blocks[cell] = 1;
        board.blockCells.push(cell);
      } else if (
        terrain[cell] === Tile.Trap ? !sprung[cell] : kind === Tile.Tank && !tanksTurn && this.isHalted(actor)
      ) {
        terrain[cell] = PARKED;
      }
    }
  }

  private isHalted(tank: Actor): boolean {
    return tank.distance === 0 && !tank.reversing && !passes(this.state, tank, tank.facing, Test.Look);
  }

  private get isPlaying(): boolean {
    return this.state.status === Status.Playing && !this.state.stuck;
  }

  private driftOf(actor: Actor): number {
    const arrow = ARROW[this.state.terrain[actor.cell]];
    return arrow === NOWHERE ? actor.facing : arrow;
  }

  private tick(input: Input, leg?: Leg): void {
    const { state } = this;
    if (state.status !== Status.Playing) return;
    const { chip } = state;
    const from = chip.cell;
    step(state, input);
    this.inputs.push(input);
    this.chargeTick(state);
    if (chip.cell === leg?.cell && from !== chip.cell && (leg.heading ?? chip.facing) === chip.facing) {
      this.hasArrived = true;
    }
  }

  private hasChoice(ticksWithout: number): boolean {
    const { state } = this;
    const { chip } = state;
    if (chip.distance > 0 || chip.teleported) return false;
    if (state.terrain[chip.cell] === Tile.Trap) {
      return ticksWithout >= LONGEST_CAPTIVITY || !passes(state, chip, chip.facing, Test.Release);
    }
    const surface = footing(state, chip);
    return surface === Surface.Firm || (surface === Surface.Force && state.override);
  }

  private isThreatened(): boolean {
    const { actors, chip } = this.state;
    const [x, y] = [columnOf(chip.cell), rowOf(chip.cell)];
    return actors.some(
      ({ kind, cell, life }) =>
        isMonsterInPlay(kind) &&
        life === Life.Alive &&
        Math.abs(columnOf(cell) - x) + Math.abs(rowOf(cell) - y) <= DANGER_RANGE,
    );
  }

  private watchButtons(): void {
    if (!this.atlas.hasMonsters) return;
    for (const { kind, cell } of this.state.actors) if (isMonsterInPlay(kind)) this.pressed[cell] = 1;
  }
}
