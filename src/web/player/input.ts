// Turns presses, which come at any time, into one control per frame.
import type { Control } from '../../games/playing.js';

export const STEPS = {
  up: { dx: 0, dy: -1 },
  down: { dx: 0, dy: 1 },
  left: { dx: -1, dy: 0 },
  right: { dx: 1, dy: 0 },
} as const;

export const NO_CONTROL: Control = { dx: 0, dy: 0, fire: false };

export type Heading = keyof typeof STEPS;
/** `confirm` snaps as `snap` does, and outside a game it also presses buttons. */
export type Action = Heading | 'snap' | 'confirm' | 'pause' | 'escape' | 'undo' | 'restart';

/** More presses than this would be played too late to be wanted. */
const MAX_WAITING = 3;

interface Press {
  readonly heading: Heading;
  snaps: boolean;
}

export function isHeading(action: Action): action is Heading {
  return action in STEPS;
}

/** A source is a key, a button or a finger. */
export class InputQueue {
  /** In the order of pressing. */
  private readonly held = new Map<string, Press>();
  private readonly snapsHeld = new Set<string>();
  /** Presses that no frame has seen yet. */
  private waiting: Press[] = [];
  private snapTapped = false;

  press(source: string, action: Heading | 'snap'): void {
    if (this.held.has(source) || this.snapsHeld.has(source)) return;
    if (action === 'snap') {
      this.snapsHeld.add(source);
      this.snapTapped = true;
      // Two fingers that come down together do so in either order.
      for (const press of this.held.values()) press.snaps = true;
      return;
    }
    const press = { heading: action, snaps: this.snapsHeld.size > 0 };
    this.held.set(source, press);
    this.waiting = [...this.waiting, press].slice(-MAX_WAITING);
  }

  release(source: string): void {
    this.held.delete(source);
    this.snapsHeld.delete(source);
  }

  clear(): void {
    this.held.clear();
    this.snapsHeld.clear();
    this.waiting = [];
    this.snapTapped = false;
  }

  /** Whether nothing is held, and no press waits. */
  get isIdle(): boolean {
    return this.held.size + this.snapsHeld.size + this.waiting.length === 0 && !this.snapTapped;
  }

  /** Each press gets a frame of its own. After that, the direction held last counts. */
  take(diagonals: boolean): Control {
    const held = [...this.held.values()];
    const fresh = this.waiting.shift();
    const fire = fresh ? fresh.snaps : this.snapTapped || this.snapsHeld.size > 0;
    this.snapTapped = false;
    const press = fresh ?? held.at(-1);
    if (!press) return { dx: 0, dy: 0, fire };
    const step = STEPS[press.heading];
    const across = diagonals && held.findLast(({ heading }) => (STEPS[heading].dx === 0) !== (step.dx === 0));
    // A tap that ended before its turn came is a step of its own, whatever has been pressed since.
    if (!across || (!held.includes(press) && this.waiting.includes(across))) return { ...step, fire };
    this.waiting = this.waiting.filter((it) => it !== across);
    return { dx: step.dx || STEPS[across.heading].dx, dy: step.dy || STEPS[across.heading].dy, fire };
  }
}
