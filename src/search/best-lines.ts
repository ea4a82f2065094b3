import type { Dice } from './archive.js';
import type { Trail } from './explorer.js';

interface Line<Play> {
  merit: number;
  trail: Play;
}

const TOURNAMENT = 3;
/** Taken off a line's merit each time it is picked, so that one which leads nowhere gives way to others. */
const DECAY = 40;

/** The best line of play at each stage of a game, kept from one search to the next. */
export class BestLines<Play extends Trail = Trail> {
  private readonly byStage = new Map<number, Line<Play>>();

  offer(stage: number, merit: number, trail: Play): void {
    if (merit > (this.byStage.get(stage)?.merit ?? -Infinity)) this.byStage.set(stage, { merit, trail });
  }

  /** A good line, not always the best: the best may have used up what the win needs. */
  pick(dice: Dice): Play | undefined {
    const lines = [...this.byStage.values()].sort((a, b) => b.merit - a.merit);
    if (lines.length === 0) return undefined;
    const line = lines[Math.min(...Array.from({ length: TOURNAMENT }, () => dice.below(lines.length)))];
    line.merit -= DECAY;
    return line.trail;
  }
}
