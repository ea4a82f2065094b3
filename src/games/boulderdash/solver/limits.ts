// A request's bans and subgoals, in the forms that planning needs.
import { contains } from '../../../grid/geometry.js';
import type { El } from '../element-ids.js';
import { ELEMENT_COUNT, PLAIN } from '../elements.js';
import type { EventKind } from '../engine/event-kinds.js';
import { actOfTaking } from '../engine/player.js';
import type { State } from '../engine/state.js';
import { Kind } from '../kinds.js';
import type { Ban, EventPattern, RequestReferee } from '../referee.js';

/** Where a ban may keep the player out. `bars` says, by element, whether it does. */
interface Fence {
  readonly ban: Ban;
  readonly cells: readonly number[];
  readonly bars: Uint8Array;
}

export class Limits {
  /** Each element's `Kind`, given what is banned for good. */
  readonly kinds: Uint8Array;
  private readonly fences: readonly Fence[];

  constructor(
    root: State,
    kinds: Uint8Array,
    private readonly referee: RequestReferee,
  ) {
    const never = (kind: EventKind, element: El): boolean =>
      referee.bans.some((ban) => !ban.until && !ban.boxes && covers(ban, kind, element));
    this.kinds = kinds.map((kind: Kind, element) => {
      if (kind === Kind.Butterfly && never('crushed', element) && never('fed', element)) return Kind.Fly;
      return kind === Kind.Wall && never('blasted', element) ? Kind.Steel : kind;
    });
    this.fences = referee.bans.flatMap((ban) => fenceOf(ban, root, kinds) ?? []);
  }

  allows(state: State, kind: EventKind, cell: number, element: El): boolean {
    return !this.referee.forbids(state, kind, cell, element);
  }

  /** Whether it is allowed now, or will be once a ban is lifted. */
  everAllows({ width }: State, kind: EventKind, cell: number, element: El): boolean {
    return !this.referee.forbidsForGood(width, kind, cell, element);
  }

  /** Sets to 0 each cell that the player must keep out of. */
  clearBanned(state: State, mask: Uint8Array): void {
    for (const { ban, cells, bars } of this.fences) {
      if (ban.until && this.referee.hasMet(state, ban.until)) continue;
      for (const cell of cells) if (bars[state.cells[cell]] === 1) mask[cell] = 0;
    }
  }

  hasSubgoalLeft(state: State): boolean {
    return this.referee.subgoals.length > 0 && this.nextSubgoal(state) !== undefined;
  }

  nextSubgoal(state: State): EventPattern | undefined {
    return this.referee.subgoals.find((subgoal) => !this.referee.hasMet(state, subgoal));
  }

  subgoalsMet(state: State): number {
    let met = 0;
    for (const subgoal of this.referee.subgoals) if (this.referee.hasMet(state, subgoal)) met++;
    return met;
  }
}

function covers({ kinds, elements }: EventPattern, kind: EventKind, element: El): boolean {
  return kinds.includes(kind) && (elements?.includes(PLAIN[element]) ?? true);
}

function fenceOf(ban: Ban, { cells, width }: State, kinds: Uint8Array): Fence | undefined {
  const bars = Uint8Array.from({ length: ELEMENT_COUNT }, (_, element) => {
    const act = kinds[element] < Kind.Exit || kinds[element] === Kind.Door ? actOfTaking(element) : undefined;
    return Number(covers(ban, 'entered', element) || (act !== undefined && covers(ban, act, element)));
  });
  if (!bars.includes(1)) return undefined;
  const isInside = (cell: number): boolean =>
    ban.boxes?.some((box) => contains(box, cell % width, Math.floor(cell / width))) ?? true;
  return { ban, bars, cells: Array.from(cells.keys()).filter(isInside) };
}
