import type { Match } from './match.js';
import { playerName } from './parts.js';
import { type HighScore, isHigh, withScore } from './scores.js';
import type { Shell } from './view.js';

/** The lines of one game in the table of high scores. They go in at once, and a name that is typed later corrects them. */
export class ScoreEntry {
  /** By seat. */
  readonly entered = new Map<number, HighScore>();

  constructor(
    private readonly shell: Shell,
    private readonly match: Match,
  ) {}

  /** Enters each score that is high, in place of what was entered for that player before. */
  update(): void {
    if (this.match.cheated) return;
    const { scores, preferences } = this.shell;
    const { autosaveScores, speed } = preferences.value;
    for (const [seat, { score, cave, level }] of this.match.seats.entries()) {
      const earlier = this.entered.get(seat);
      if (!earlier && !isHigh(scores.value, score)) continue;
      const record = { name: playerName(this.shell, seat), score, cave, level, speed };
      this.entered.set(seat, record);
      scores.hold((table) => withScore(table, record, earlier));
      if (autosaveScores) scores.save();
    }
  }
}
