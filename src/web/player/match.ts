// The rules of a whole game: lives, scores, turns, and which cave comes next.
import type { Campaign, Stage } from '../../games/playing.js';

/** A campaign, with what the player shows of each cave. */
export interface Course extends Campaign {
  readonly stages: readonly (Stage & { readonly name: string; readonly levels: number })[];
}

/** Both count from 1. */
export interface CaveAndLevel {
  readonly cave: number;
  readonly level: number;
}

/** One player's game. */
export interface Seat extends CaveAndLevel {
  readonly lives: number;
  readonly score: number;
  /** The last cave of the last level is behind this player. */
  readonly finished: boolean;
}

export class Match {
  private readonly all: Seat[];
  /** The index of the seat that is playing. */
  turn = 0;
  /** Someone has used a cheat, so that nothing of this game is kept. */
  cheated = false;

  constructor(
    private readonly course: Course,
    players: number,
    start: CaveAndLevel,
  ) {
    const seat = this.arrive({ ...start, lives: course.lives, score: 0, finished: false }, start);
    this.all = Array.from({ length: players }, () => seat);
  }

  get seats(): readonly Seat[] {
    return this.all;
  }

  get seat(): Seat {
    return this.all[this.turn];
  }

  get over(): boolean {
    return !this.all.some(isPlaying);
  }

  earn(points: number): void {
    const { seat } = this;
    const { bonusLife } = this.course;
    const score = seat.score + points;
    const lives = bonusLife > 0 ? Math.floor(score / bonusLife) - Math.floor(seat.score / bonusLife) : 0;
    this.all[this.turn] = this.grant({ ...seat, score }, Math.max(lives, 0));
  }

  /** Ends an attempt at a cave. The turn passes with a life, or with the end of a player's game. */
  conclude(won: boolean): void {
    const { seat } = this;
    const { intermission, lifeOnWin } = this.course.stages[seat.cave - 1];
    const movesOn = won || intermission;
    this.all[this.turn] = movesOn
      ? this.advance(this.grant(seat, won && lifeOnWin ? 1 : 0))
      : { ...seat, lives: seat.lives - 1 };
    if (movesOn && isPlaying(this.seat)) return;
    const waiting = this.all.map((_, index) => (this.turn + 1 + index) % this.all.length);
    this.turn = waiting.find((index) => isPlaying(this.all[index])) ?? this.turn;
  }

  /** After the last cave comes the first of the next level. A cave that lacks a level is left out of it. */
  private advance(seat: Seat): Seat {
    const { stages } = this.course;
    const later = stages.findIndex(({ levels }, index) => index >= seat.cave && levels >= seat.level);
    if (later >= 0) return this.arrive(seat, { cave: later + 1, level: seat.level });
    const first = stages.findIndex(({ levels }) => levels > seat.level);
    return first < 0 ? { ...seat, finished: true } : this.arrive(seat, { cave: first + 1, level: seat.level + 1 });
  }

  private arrive(seat: Seat, { cave, level }: CaveAndLevel): Seat {
    return this.grant({ ...seat, cave, level }, this.course.stages[cave - 1].lifeOnArrival ? 1 : 0);
  }

  private grant(seat: Seat, lives: number): Seat {
    return { ...seat, lives: Math.min(seat.lives + lives, this.course.maxLives) };
  }
}

function isPlaying({ lives, finished }: Seat): boolean {
  return lives > 0 && !finished;
}
