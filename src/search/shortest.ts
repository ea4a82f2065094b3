// Breadth-first search, for puzzles with so few positions that all can be visited. Its answers are exact.

export const WON = Symbol('won');

export interface Puzzle<Move> {
  readonly start: string;
  readonly moves: readonly Move[];
  /** The position after a move, or undefined if the move loses. */
  play(position: string, move: Move): string | typeof WON | undefined;
  /** Whether the budget has run out. */
  isSpent(): boolean;
}

export type Shortest<Move> = { readonly positions: number } & (
  | { readonly end: 'won'; readonly moves: Move[] }
  /** `exhausted` proves that there is no win. */
  | { readonly end: 'exhausted' | 'budget' | 'memory' }
);

/** What the positions may take, as estimated below. */
const MOST_BYTES = 2 ** 28;
const BYTES_PER_POSITION = 100;

export function findShortest<Move>(puzzle: Puzzle<Move>): Shortest<Move> {
  const seen = new Set([puzzle.start]);
  // By the order in which positions were seen: the one before, and the move that led on from it.
  const parents = [-1];
  const arrivals: Move[] = [puzzle.moves[0]];
  let bytes = 0;
  let index = 0;
  // A set goes on to what is added to it meanwhile, so it is its own queue.
  for (const position of seen) {
    for (const move of puzzle.moves) {
      if (puzzle.isSpent()) return { end: 'budget', positions: seen.size };
      const next = puzzle.play(position, move);
      if (next === WON) {
        const moves = [move];
        for (let at = index; at > 0; at = parents[at]) moves.push(arrivals[at]);
        return { end: 'won', moves: moves.reverse(), positions: seen.size };
      }
      if (next === undefined || seen.has(next)) continue;
      seen.add(next);
      parents.push(index);
      arrivals.push(move);
      bytes += BYTES_PER_POSITION + 2 * next.length;
      if (bytes > MOST_BYTES) return { end: 'memory', positions: seen.size };
    }
    index++;
  }
  return { end: 'exhausted', positions: seen.size };
}
