import { opposite, STRAIGHT } from '../../engine/directions.js';
import { teleportExit } from '../../engine/player.js';
import type { State } from '../../engine/state.js';

export const FAR_AWAY = 0x3fffffff;
/** Prices lie below this. A power of two. */
export const PRICE_LIMIT = 64;

/** What it costs to enter a cell: 0 if it cannot be entered. */
export interface Prices {
  priceOf(state: State, cell: number): number;
}

/** The cost of the cheapest way from each cell to the nearest of some targets. */
export class Distances {
  /** With the cell's own price. `FAR_AWAY` if the flood did not get there. */
  readonly entering: Int32Array;
  /** Without it. It means something only where `entering` does. */
  readonly leaving: Int32Array;
  /** Cells that wait for the flood to rise to them: a ring of linked lists, one per cost. */
  private readonly firstWaiting = new Int32Array(PRICE_LIMIT);
  private readonly nextWaiting: Int32Array;
  private waiting = 0;

  /** @param teleporters The cells that may hold one. */
  constructor(
    area: number,
    private readonly teleporters: readonly number[] = [],
  ) {
    this.entering = new Int32Array(area);
    this.leaving = new Int32Array(area);
    this.nextWaiting = new Int32Array(area);
  }

  /** With `margin`, the flood ends that much beyond the player. False if it did not reach him. */
  measure(state: State, targets: readonly number[], prices: Prices, margin = FAR_AWAY): boolean {
    const { entering, firstWaiting, nextWaiting } = this;
    const { around, player } = state;
    const turn = state.rules.diagonalMovement ? 1 : 2;
    const entries = this.teleporters.length > 0 ? this.entriesByExit(state) : undefined;
    entering.fill(FAR_AWAY);
    firstWaiting.fill(-1);
    this.waiting = 0;
    for (const target of targets) if (entering[target] === FAR_AWAY) this.reach(target, 0, 1);
    for (let cost = 1; this.waiting > 0 && cost - margin <= entering[player]; cost++) {
      const slot = cost & (PRICE_LIMIT - 1);
      for (let cell = firstWaiting[slot]; cell >= 0; cell = nextWaiting[cell], this.waiting--) {
        for (let side = cell * 8, last = side + 8; side < last; side += turn) {
          const next = around[side];
          if (entering[next] === FAR_AWAY) this.reach(next, cost, next === player ? 1 : prices.priceOf(state, next));
        }
        for (const entry of entries?.get(cell) ?? NONE) {
          if (entering[entry] === FAR_AWAY)
            this.reach(entry, cost, entry === player ? 1 : prices.priceOf(state, entry));
        }
      }
      firstWaiting[slot] = -1;
    }
    return entering[player] !== FAR_AWAY;
  }

  private reach(cell: number, leaving: number, price: number): void {
    if (price === 0) return;
    const slot = (leaving + price) & (PRICE_LIMIT - 1);
    this.leaving[cell] = leaving;
    this.entering[cell] = leaving + price;
    this.nextWaiting[cell] = this.firstWaiting[slot];
    this.firstWaiting[slot] = cell;
    this.waiting++;
  }

  private entriesByExit(state: State): Map<number, number[]> {
    const entries = new Map<number, number[]>();
    for (const teleporter of this.teleporters) {
      for (const direction of STRAIGHT) {
        const entry = state.around[teleporter * 8 + opposite(direction)];
        const exit = teleportExit(state, entry, direction);
        entries.set(exit, [...(entries.get(exit) ?? []), entry]);
      }
    }
    return entries;
  }
}

const NONE: readonly number[] = [];
