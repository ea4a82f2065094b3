// Lists every state of a chamber, and the moves between them. Walking that disturbs nothing is no move.
import { MoveResult, PuzzleBoard } from './board.js';
import type { Room } from './layout.js';

/** What a move does, as bits. */
export const enum Effect {
  Collects = 1,
  Pushes = 2,
}

/** A chamber whose states have more moves than this on average counts as too large. */
const MOVES_PER_STATE = 8;
const HASH_FACTORS = Int32Array.of(0x9e3779b1, 0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f);

/** One search uses it over and over, so it allocates nothing. State 0 is the start. */
export class States {
  readonly board: PuzzleBoard;
  count = 0;
  /** How many states all listings so far have come to. */
  spent = 0;
  /** The board's rows for each state. */
  readonly rows: Int32Array;
  readonly isWon: Uint8Array;
  /** The moves of state `n` are those from `firstMove[n]` up to `firstMove[n + 1]`. */
  readonly firstMove: Int32Array;
  readonly leadsTo: Int32Array;
  readonly effects: Uint8Array;
  /** The cell that the player stands on before a move, and the one that he clears. */
  readonly origins: Int32Array;
  readonly targets: Int32Array;
  readonly goals: Int32Array;
  private moves = 0;
  private isFull = false;
  private most = 0;
  private hasWin = false;
  private readonly isPinned: Uint8Array;
  private readonly hashes: Int32Array;
  /** By hash: a state's number plus 1, or 0. */
  private readonly slots: Uint16Array;
  private readonly slotShift: number;

  constructor(
    readonly room: Room,
    readonly capacity: number,
  ) {
    this.board = new PuzzleBoard(room);
    this.goals = this.board.rowsOf(room.goals);
    this.rows = new Int32Array(capacity * this.board.rows.length);
    [this.isWon, this.isPinned] = [new Uint8Array(capacity), new Uint8Array(capacity)];
    [this.firstMove, this.hashes] = [new Int32Array(capacity + 1), new Int32Array(capacity)];
    [this.leadsTo, this.origins, this.targets] = [0, 1, 2].map(() => new Int32Array(capacity * MOVES_PER_STATE));
    this.effects = new Uint8Array(capacity * MOVES_PER_STATE);
    this.slotShift = Math.clz32(capacity);
    this.slots = new Uint16Array(2 ** (32 - this.slotShift));
  }

  /**
   * False if the chamber is not at rest, cannot be won, or has more than `most` states.
   * @param isLenient Whether the player may also snap, use the doors as he likes, and go round the outside.
   */
  list(tiles: Uint8Array, isLenient: boolean, most = this.capacity): boolean {
    this.spent++;
    this.board.isLenient = isLenient;
    if (!this.board.load(tiles, this.goals)) return false;
    this.slots.fill(0);
    this.count = this.moves = 0;
    this.isFull = this.hasWin = false;
    this.most = Math.min(most, this.capacity);
    this.store();
    for (let state = 0; state < this.count && !this.isFull; state++) {
      if (!this.isWon[state]) this.expand(state);
      this.firstMove[state + 1] = this.moves;
    }
    this.spent += this.count;
    return this.hasWin && !this.isFull;
  }

  private expand(state: number): void {
    const { rows, board } = this;
    const { height, walls } = board;
    const first = state * board.rows.length;
    const region = first + board.region;
    for (let y = 0; y < height; y++) {
      const here = rows[region + y];
      const above = y > 0 ? rows[region + y - 1] : 0;
      const below = y + 1 < height ? rows[region + y + 1] : 0;
      const open = rows[first + y];
      const boulders = rows[first + board.boulders + y];
      const near = ((here << 1) | (here >>> 1) | above | below) & ~(walls[y] | boulders);
      for (let left = this.isPinned[state] ? near : near & ~open; left !== 0; left &= left - 1) {
        const bit = left & -left;
        const beside = here & (bit >>> 1) || here & (bit << 1);
        const fromY = beside !== 0 ? y : below & bit ? y + 1 : y - 1;
        // Where a step disturbs nothing, a snap comes to the same.
        if (this.move(state, fromY, beside || bit, y, bit, false) || !board.isLenient || open & bit) continue;
        if (here & (bit >>> 1)) this.move(state, y, bit >>> 1, y, bit, true);
        if (here & (bit << 1)) this.move(state, y, bit << 1, y, bit, true);
        if (above & bit) this.move(state, y - 1, bit, y, bit, true);
        if (below & bit) this.move(state, y + 1, bit, y, bit, true);
      }
      for (let left = boulders & (here << 1) & (open >>> 1); left !== 0; left &= left - 1)
        this.push(state, y, (left & -left) >>> 1, left & -left);
      for (let left = boulders & (here >>> 1) & (open << 1); left !== 0; left &= left - 1)
        this.push(state, y, (left & -left) << 1, left & -left);
    }
  }

  private push(state: number, y: number, bit: number, boulder: number): void {
    if (!this.move(state, y, bit, y, boulder, false) && this.board.isLenient)
      this.move(state, y, bit, y, boulder, true);
  }

  /** Whether the move disturbed nothing. */
  private move(state: number, y: number, bit: number, toY: number, toBit: number, snaps: boolean): boolean {
    const { board, rows } = this;
    const current = board.rows;
    const first = state * current.length;
    for (let row = 0; row < board.region; row++) current[row] = rows[first + row];
    const collects = current[board.diamonds + toY] & toBit ? Effect.Collects : 0;
    const pushes = current[board.boulders + toY] & toBit ? Effect.Pushes : 0;
    const outcome = board.act(y, bit, toY, toBit, snaps);
    if (outcome === MoveResult.Dead) return false;
    const next = this.store();
    this.isFull ||= this.moves === this.leadsTo.length;
    if (this.isFull) return true;
    const move = this.moves++;
    const { width } = this.room;
    this.leadsTo[move] = next;
    this.effects[move] = collects | pushes;
    this.origins[move] = y * width + 31 - Math.clz32(bit);
    this.targets[move] = toY * width + 31 - Math.clz32(toBit);
    return outcome === MoveResult.Calm;
  }

  /** The number of the board's state. States are told apart by hash alone: the engine would catch a false solution. */
  private store(): number {
    const { board, slots, hashes } = this;
    const current = board.rows;
    let hash = 0;
    for (let y = 0, { height } = board; y < height; y++) {
      const things =
        Math.imul(current[y + height], HASH_FACTORS[1]) + Math.imul(current[y + 2 * height], HASH_FACTORS[2]);
      const row = (current[y] + things + Math.imul(current[y + 3 * height], HASH_FACTORS[3])) | 0;
      hash = Math.imul((hash ^ (hash >>> 15)) + row, HASH_FACTORS[0]);
    }
    let slot = hash >>> this.slotShift;
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1))
      if (hashes[slots[slot] - 1] === hash) return slots[slot] - 1;
    this.isFull ||= this.count === this.most;
    if (this.isFull) return 0;
    const state = this.count++;
    slots[slot] = state + 1;
    hashes[state] = hash;
    for (let row = 0; row < current.length; row++) this.rows[state * current.length + row] = current[row];
    let missing = Number(board.isPinned);
    for (let y = 0; y < board.height; y++)
      missing |= current[board.diamonds + y] | (this.goals[y] & ~current[board.region + y]);
    this.isPinned[state] = Number(board.isPinned);
    this.isWon[state] = Number(missing === 0);
    this.hasWin ||= missing === 0;
    return state;
  }
}
