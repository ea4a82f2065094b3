// Shortens a win: leaves out the deeds that it can do without, and collects things in a better order.
import type { State } from '../engine/state.js';
import type { Input } from '../level.js';
import { Tile } from '../tiles.js';
import { type Deed, isPickup, perform } from './errands.js';
import type { Pilot } from './pilot.js';
import type { Win } from './search.js';
import { shortestTour } from './tour.js';
import { WalkResult } from './walk.js';

const EFFORT = 2;
const LONGEST_TOUR = 40;
const LONGEST_CUT = 3;

/** A deed that was played, and the state that it started from. */
interface Stage {
  readonly deed: Deed;
  readonly state: State;
  readonly inputs: readonly Input[];
}

/** The inputs of a win that is no longer than this one. It stops at the pilot's limit. */
export function tidied(pilot: Pilot, win: Win): readonly Input[] {
  const tidier = new Tidier(pilot);
  if (!tidier.tryFrom(0, win.deeds)) return win.inputs;
  tidier.cut(1);
  tidier.reorder();
  for (let length = 2; length <= LONGEST_CUT; length++) tidier.cut(length);
  tidier.shortenWaits();
  const inputs = tidier.stages.flatMap((stage) => stage.inputs);
  return inputs.length <= win.inputs.length ? inputs : win.inputs;
}

function isCollecting(deed: Deed): deed is Deed & { kind: 'visit' } {
  return deed.kind === 'visit' && isPickup(deed.tile);
}

class Tidier {
  stages: Stage[] = [];
  private ticks = Infinity;

  constructor(private readonly pilot: Pilot) {}

  /** Plays these deeds in place of the stages from `first` on, and keeps them if they win no later. */
  tryFrom(first: number, deeds: readonly Deed[]): boolean {
    const { pilot } = this;
    const played: Stage[] = [];
    pilot.load(this.stages[first]?.state ?? pilot.root);
    for (const deed of deeds) {
      if (pilot.hasWon || pilot.isSpent || pilot.state.tick >= this.ticks) break;
      if (isCollecting(deed) && pilot.state.terrain[deed.cell] === Tile.Floor) continue;
      const state = pilot.save();
      pilot.inputs = [];
      const outcome = perform(pilot, deed, this.stages.length === 0 ? EFFORT ** 4 : EFFORT);
      played.push({ deed, state, inputs: pilot.inputs });
      if (outcome !== WalkResult.Done) break;
    }
    const isKept = pilot.hasWon && pilot.state.tick <= this.ticks;
    if (isKept) this.ticks = pilot.state.tick;
    for (const { state } of isKept ? this.stages.splice(first, Infinity, ...played) : played) pilot.release(state);
    return isKept;
  }

  /** Tries to do without each run of so many deeds. */
  cut(length: number): void {
    const { pilot } = this;
    const { terrain, chipsOwed } = pilot.root;
    const hasSocket = this.stages.some(({ deed }) => deed.kind === 'visit' && deed.tile === Tile.Socket);
    const needsEveryChip = hasSocket && terrain.filter((tile) => tile === Tile.IcChip).length <= chipsOwed;
    const isNeeded = ({ deed }: Stage): boolean => needsEveryChip && deed.kind === 'visit' && deed.tile === Tile.IcChip;
    for (let first = this.stages.length - 1 - length; first >= 0 && !pilot.isSpent; first--) {
      if (first + length >= this.stages.length || this.stages.slice(first, first + length).some(isNeeded)) continue;
      this.tryFrom(first, this.deedsFrom(first + length));
    }
  }

  shortenWaits(): void {
    for (let index = 0; index < this.stages.length; index++) {
      const { deed } = this.stages[index];
      if (deed.kind !== 'wait') continue;
      for (let moves = deed.moves >> 1; moves > 0; moves >>= 1) {
        if (!this.tryFrom(index, [{ kind: 'wait', moves }, ...this.deedsFrom(index + 1)])) break;
      }
    }
  }

  /** Puts each run of pickups in the order of a short tour that ends at the next deed. */
  reorder(): void {
    const { pilot } = this;
    for (let first = 0; first < this.stages.length && !pilot.isSpent; first++) {
      const rest = this.deedsFrom(first);
      const run: (Deed & { kind: 'visit' })[] = [];
      for (const deed of rest) {
        if (!isCollecting(deed) || run.length === LONGEST_TOUR) break;
        run.push(deed);
      }
      if (run.length < 2) continue;
      pilot.load(this.stages[first].state);
      pilot.look();
      const next = rest[run.length];
      const end = next?.kind === 'visit' ? next.cell : next?.kind === 'push' ? next.legs[0].cell : undefined;
      const order = shortestTour(
        pilot,
        run.map(({ cell }) => cell),
        end,
      );
      if (order.some((stop, index) => stop !== index)) {
        this.tryFrom(first, [...order.map((stop) => run[stop]), ...rest.slice(run.length)]);
      }
      first += run.length - 1;
    }
  }

  private deedsFrom(first: number): Deed[] {
    return this.stages.slice(first).map(({ deed }) => deed);
  }
}
