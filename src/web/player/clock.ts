/** How fast each speed runs, against the cave's own. */
export const SPEEDS = { Yawn: 0.5, Slow: 0.75, Normal: 1, Fast: 1.33, 'Very fast': 1.75, Blitz: 3 } as const;
export type Speed = keyof typeof SPEEDS;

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
