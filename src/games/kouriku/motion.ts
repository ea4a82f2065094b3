// What can be seen and heard of one step.
import { pointOf } from '../../grid/grid.js';
import type { Cue, Mover } from '../playing.js';
import { NOWHERE } from './engine/board.js';
import type { Piece, State, Witness } from './engine/state.js';
import { elementOf } from './scene.js';

/** A tile that is run into stays in sight until the runner is this far over it. */
const LINGER = 0.7;

const REMOVAL_CUES = { collected: 'collect', killed: 'blast', fell: 'dig' } as const;

export class StepWitness implements Witness {
  readonly cues = new Set<Cue>();
  /** Where each tile that moved or was removed stood before. */
  private readonly origins = new Map<Piece, number>();
  private readonly ends = new Map<Piece, number>();

  /** `previous` are the tiles that moved in the step before. `other` is told all that this one is. */
  constructor(
    private readonly other: Witness,
    private readonly previous: ReadonlySet<Piece> = new Set(),
  ) {}

  next(): StepWitness {
    return new StepWitness(this.other, new Set(this.origins.keys()));
  }

  moved(piece: Piece, from: number): void {
    this.other.moved(piece, from);
    this.origins.set(piece, from);
    if (!this.previous.has(piece)) this.cues.add(piece.kind.tile.dirType === 'block' ? 'push' : 'step');
  }

  removed(piece: Piece, cell: number, how: keyof typeof REMOVAL_CUES): void {
    this.other.removed(piece, cell, how);
    if (!this.origins.has(piece)) this.origins.set(piece, piece.cell);
    this.ends.set(piece, cell);
    this.cues.add(REMOVAL_CUES[how]);
  }

  stopped(piece: Piece): void {
    this.other.stopped(piece);
    if (this.previous.has(piece) || this.origins.has(piece)) this.cues.add('thud');
  }

  switched(): void {
    this.other.switched();
    this.cues.add('pickup');
  }

  /** Those of `pieces` that are on the board, and those that are leaving it, in the order in which to draw them. */
  movers(state: State, pieces: readonly Piece[], progress: number): Mover[] {
    // The tile whose end has decided the level stays, to show where that happened.
    const stays = (piece: Piece): boolean => progress < LINGER || (state.status !== 'playing' && piece.kind.isMobile);
    const shown = [...[...this.ends.keys()].filter(stays), ...pieces.filter(({ cell }) => cell !== NOWHERE)];
    const height = ({ kind }: Piece): number => Number(kind.isMobile) + Number(kind.isMobile && kind.tile.inTheWay);
    return shown.sort((a, b) => height(a) - height(b)).map((piece) => this.mover(state, piece, progress));
  }

  mover(state: State, piece: Piece, progress: number): Mover {
    const cell = this.ends.get(piece) ?? piece.cell;
    const [from, to] = [this.origins.get(piece) ?? cell, cell].map((it) => pointOf(state.board, it));
    return {
      element: elementOf(state, piece.kind),
      x: from.x + (to.x - from.x) * progress,
      y: from.y + (to.y - from.y) * progress,
    };
  }
}
