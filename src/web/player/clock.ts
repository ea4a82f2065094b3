import type { PlayPreferences } from '../../pipeline/pages/protocol.js';

export type Speed = Required<PlayPreferences>['speed'];

/** How fast each speed runs, against the cave's own. */
export const SPEEDS: Readonly<Record<Speed, number>> = {
  yawn: 0.5,
  slow: 0.75,
  normal: 1,
  fast: 1.33,
  'very fast': 1.75,
  blitz: 3,
};

export function isSpeed(speed: unknown): speed is Speed {
  return typeof speed === 'string' && Object.hasOwn(SPEEDS, speed);
}

/** Time beyond this is a stall, and to catch up on it would play frames that nobody saw. */
const LONGEST_GAP_MS = 200;
/** A file may give its frames no length at all. */
const SHORTEST_FRAME_MS = 10;

/** Deals real time out to frames. What is left over carries on, so the pace holds at any refresh rate. */
export class Clock {
  private owedMs = 0;
  /** The game time that has passed. */
  totalMs = 0;

  pass(realMs: number, speed: Speed, haste = 1): void {
    const ms = Math.min(realMs, LONGEST_GAP_MS) * SPEEDS[speed] * haste;
    this.owedMs += ms;
    this.totalMs += ms;
  }

  /** How much of its time the frame on screen has had, from 0 to 1. */
  progress(frameMs: number): number {
    return Math.min(1, this.owedMs / Math.max(frameMs, SHORTEST_FRAME_MS));
  }

  /** Whether the frame on screen has had its time. If so, that time is spent. */
  spend(frameMs: number): boolean {
    const cost = Math.max(frameMs, SHORTEST_FRAME_MS);
    if (this.owedMs < cost) return false;
    this.owedMs -= cost;
    return true;
  }
}
