import type { CollectRole, Motion, Tile } from '../tile.js';
import { type Board, type Kind, NOWHERE } from './board.js';

/** Why a level was lost. */
export type Loss = 'killed' | 'fell' | 'endless' | 'uncollectable';

/** One PlayTile on the board. */
export class Piece {
  cell = NOWHERE;
  motion: Motion = 'stop';
  /** The next in its cell's stack. */
  below: Piece | undefined = undefined;
  /** The steps in which its latest turn began and ended. */
  turnBegan = 0;
  turnEnded = 0;

  constructor(public kind: Kind) {}
}

/** Is told of what happens, so that it can be shown and heard. */
export interface Witness {
  moved(piece: Piece, from: number): void;
  /** `cell` is where it met its end, which may be the one that it was running into. */
  removed(piece: Piece, cell: number, how: 'collected' | 'killed' | 'fell'): void;
  stopped(piece: Piece): void;
  switched(): void;
}

/** What each role becomes once the first collectables are gone. */
const SECOND_ROLES: Readonly<Record<CollectRole, CollectRole>> = {
  no: 'no',
  collectable: 'no',
  collector: 'collectable',
  collectwait: 'collector',
  collectmewait: 'collectable',
};

export class State {
  /** By cell: the head of its stack. */
  readonly top: (Piece | undefined)[];
  /** The PlayTiles that can move, and those that cannot, with the cell of each. Removed ones stay listed. */
  readonly mobile: Piece[] = [];
  readonly fixed: { readonly piece: Piece; readonly home: number }[] = [];
  /** The list of moving tiles. The board is at rest when it is empty. */
  moving: Piece[] = [];

  status: 'playing' | 'won' | Loss = 'playing';
  /** The tile whose end lost the level. */
  casualty: Tile | undefined = undefined;
  /** A mask of colours. */
  inactive = 0;
  stage: 1 | 2 = 1;
  /** How many of this stage's collectables are left. */
  collectables = 0;
  /** How many were collected in the first stage. */
  crystals = 0;
  /** Steps taken in all, and in this slide. */
  clock = 0;
  slideSteps = 0;
  /** What counts against a budget: the steps in all, each weighed by the crowd on the board. */
  effort = 0;
  /** An earlier position of this slide. */
  landmark = '';
  witness: Witness | undefined = undefined;

  constructor(readonly board: Board) {
    this.top = new Array(board.width * board.height).fill(undefined);
  }

  isActive({ colour }: Kind<Tile>): boolean {
    return (this.inactive & colour) === 0;
  }

  isInTheWay({ kind }: Piece): boolean {
    return kind.tile.inTheWay && this.isActive(kind);
  }

  roleOf({ kind }: Piece): CollectRole {
    return this.stage === 1 ? kind.tile.collect : SECOND_ROLES[kind.tile.collect];
  }

  /** `depth` counts the tiles that will lie on it. Past the bottom means at the bottom. */
  put(piece: Piece, cell: number, depth: number): void {
    let above: Piece | undefined;
    let below = this.top[cell];
    for (let passed = 0; passed < depth && below; passed++) {
      above = below;
      below = below.below;
    }
    piece.cell = cell;
    piece.below = below;
    if (above) above.below = piece;
    else this.top[cell] = piece;
  }

  /** Takes a tile out of its stack. It keeps `below`, so that a walk down that stack can go on. */
  lift(piece: Piece): void {
    let above = this.top[piece.cell];
    if (above === piece) this.top[piece.cell] = piece.below;
    else {
      while (above && above.below !== piece) above = above.below;
      if (above) above.below = piece.below;
    }
    piece.cell = NOWHERE;
  }

  depthOf(piece: Piece): number {
    let depth = 0;
    for (let above = this.top[piece.cell]; above && above !== piece; above = above.below) depth++;
    return depth;
  }
}
