// Search by returning to stored states and playing on from them with random macro moves. Beam and best-first search
// lose to this in games with long plans: they fill up with near copies of one dead end.
import { type Appraisal, Archive, type Dice, type Temper } from './archive.js';

/** A game in progress that the search can save, load and play on. */
export interface Explorer<State> {
  /** A copy of the game as it stands, in `into` if given. */
  save(into?: State): State;
  load(state: State): void;
  /** Plays one macro move. */
  advance(): void;
  /** Undefined if there is no point in going on from here. */
  appraise(): Appraisal | undefined;
  /** The moves played since the last `load` or `takeMoves`. */
  takeMoves(): readonly number[];
  /** Whether the search should end, because the game is won or the budget is spent. */
  isOver(): boolean;
}

/** The moves that lead to a state. States share the part that they have in common. */
export interface Trail {
  readonly before: Trail | undefined;
  readonly moves: readonly number[];
}

export interface Start<State> {
  readonly state: State;
  readonly trail: Trail;
}

export interface ExploreOptions<State> extends Temper {
  readonly dice: Dice;
  /** The search ends once it holds this many states. */
  readonly capacity: number;
  /** States that are no longer needed: the search takes from here before it allocates, and gives its own back. */
  readonly spare: State[];
  /** Called for each state that is kept, while the explorer stands in it. */
  readonly onKept?: (trail: Trail) => void;
}

/** A chain of macro moves ends after this many that found nothing new or better. */
const PATIENCE = 3;
const LONGEST_CHAIN = 16;

/** Explores until the explorer says that it is over, and returns the trail to the state that it then stands in. */
export function explore<State>(
  explorer: Explorer<State>,
  starts: readonly Start<State>[],
  options: ExploreOptions<State>,
): Trail {
  const { dice, spare, capacity, onKept } = options;
  const archive = new Archive<Start<State>>(options);
  let trail = starts[0].trail;
  const store = (replaced?: Start<State>): Start<State> => ({
    state: explorer.save(replaced?.state ?? spare.pop()),
    trail,
  });
  const keep = (appraisal: Appraisal): boolean => {
    const kept = archive.offer(appraisal, store);
    if (kept) onKept?.(trail);
    return kept;
  };

  for (const start of starts) {
    explorer.load(start.state);
    trail = start.trail;
    const appraisal = explorer.appraise();
    if (appraisal) keep(appraisal);
  }
  while (archive.size > 0 && archive.size < capacity && !explorer.isOver()) {
    const from = archive.pick(dice);
    explorer.load(from.state);
    trail = from.trail;
    for (let links = 0, idle = 0; links < LONGEST_CHAIN && idle < PATIENCE; links++) {
      explorer.advance();
      trail = { before: trail, moves: explorer.takeMoves() };
      const appraisal = explorer.isOver() ? undefined : explorer.appraise();
      if (!appraisal) break;
      if (!keep(appraisal)) idle++;
    }
  }
  for (const { state } of archive.items()) spare.push(state);
  return trail;
}

export function movesOf(trail: Trail): number[] {
  const parts: (readonly number[])[] = [];
  for (let part: Trail | undefined = trail; part; part = part.before) parts.push(part.moves);
  return parts.reverse().flat();
}

/** Stirs a number into a key. The result fits in 30 bits, which V8 keeps unboxed. */
export function mix(key: number, value: number): number {
  const stirred = Math.imul(key ^ value, 0x2c1b3c6d) + 0x297a2d39;
  return (stirred ^ (stirred >>> 15)) & 0x3fffffff;
}
