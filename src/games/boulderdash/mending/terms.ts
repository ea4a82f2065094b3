// Wins a map on terms as near to its own as the solver can manage: first with more time, then with a lower quota.
import type { Start } from '../engine/start.js';
import type { Input } from '../input.js';
import { Level } from '../level.js';
import { TIME_LEFT } from '../making/fit.js';
import { clockUsed } from '../making/measures.js';
import { boundsOf } from '../proofs/bounds.js';
import { atLevel } from '../settings.js';
import type { Playthrough } from '../solver/harvest.js';
import type { Effort } from './effort.js';

/** The terms of a win are present only where they differ from the level's own. */
export interface Win {
  readonly moves: readonly Input[];
  readonly quota?: number;
  readonly time?: number;
  /** The level's own quota, in diamonds even if it is counted from the map. */
  readonly asked: number;
  /** The most diamonds that the map can yield, if that is proved. */
  readonly most?: number;
}

export interface Try {
  readonly effort: Effort;
  /** Simulated frames for each search. */
  readonly budget: number;
  /** Moves that won something like this level. */
  readonly hints: readonly (readonly Input[])[];
}

/** A harvest may end where the exit only seems to be in reach. Then its last few diamonds are left out. */
const DIAMONDS_GIVEN_UP = [0, 1, 2, 4, 8];
const TIME_STEP = 5;
const ROOMY = { factor: 3, seconds: 120 };
const MOST_SECONDS = 999;

/** The most seconds that a mend gives. */
export function roomyTime({ settings, level }: Start): number {
  const given = atLevel(settings.caveTime, level);
  const wanted = Math.max(given * ROOMY.factor, ROOMY.seconds + Math.max(0, given));
  return Math.max(given, Math.min(wanted, settings.maxTime > 0 ? settings.maxTime : MOST_SECONDS));
}

export function onTerms(level: Level, { quota, time }: Pick<Win, 'quota' | 'time'>): Level {
  return level.with({ quota, timeMs: time === undefined ? undefined : level.rules.toMs(time) });
}

/** `asked` is the quota that the level has once the player is born. */
export function winOnNearestTerms(start: Start, asked: number, attempt: Try): Win | undefined {
  const level = Level.of(start);
  const roomy = onTerms(level, { time: roomyTime(start) });
  const most = boundsOf(start)?.mostDiamonds;
  // A quota that is counted from the map may come to 0, which opens no exit. Then it is raised to 1.
  const found =
    richestWin(roomy, Math.min(asked, most ?? asked), attempt) ??
    (asked === 0 && most !== 0 ? richestWin(roomy, 1, attempt) : undefined);
  if (!found) return undefined;
  const quota = attempt.effort.wins(roomy, found.moves) ? undefined : found.diamonds;
  return { ...fitTime(onTerms(level, { quota }), found.moves, attempt), quota, asked, most };
}

/** The win with the most diamonds that is found, up to `aim`. It wins once the quota is lowered to its `diamonds`. */
function richestWin(roomy: Level, aim: number, { effort, budget, hints }: Try): Playthrough | undefined {
  const level = aim > 0 ? roomy.with({ quota: aim }) : roomy;
  const openings = [[], ...hints.map((moves) => effort.openingOf(level, moves))];
  const known = openings.find((moves) => effort.wins(level, moves));
  if (known) return { moves: [...known], diamonds: aim };
  if (aim === 0) return effort.solve({ level, goal: { kind: 'win' }, budget: budget / 4 });

  let best = effort.solve({ level, goal: { kind: 'glean' }, budget });
  if (!best || best.diamonds < aim) {
    const goal = { kind: 'harvest', atLeast: Math.ceil(aim / 2), patience: budget / 2 } as const;
    const searched = effort.solve({ level, goal, openings: best ? [...openings, best.moves] : openings, budget });
    if (searched && effort.wins(level, searched.moves)) return { moves: searched.moves, diamonds: aim };
    if (searched && searched.diamonds > (best?.diamonds ?? 0)) best = searched;
  }
  for (const givenUp of DIAMONDS_GIVEN_UP) {
    const diamonds = Math.min(aim, (best?.diamonds ?? 0) - givenUp);
    if (!best || diamonds < 1) break;
    const met = roomy.with({ quota: diamonds });
    const moves = effort.solve({ level: met, goal: { kind: 'leave' }, openings: [best.moves], budget })?.moves;
    if (moves) return { moves, diamonds };
  }
  return undefined;
}

/** `moves` win the level if it has time enough. */
function fitTime(level: Level, moves: readonly Input[], { effort, budget }: Try): Pick<Win, 'moves' | 'time'> {
  const most = roomyTime(level.start);
  const roomy = onTerms(level, { time: most });
  const goal = { kind: 'win', tidy: true } as const;
  const tidy = effort.solve({ level: roomy, goal, openings: [moves], budget })?.moves ?? moves;
  const inTime = [tidy, moves].find((it) => effort.wins(level, it)) ?? effort.solve({ level, goal, budget })?.moves;
  if (inTime) return { moves: inTime };
  const time = Math.min(most, Math.ceil(clockUsed(roomy, tidy) / (1 - TIME_LEFT) / TIME_STEP) * TIME_STEP);
  return { moves: tidy, time: effort.wins(onTerms(level, { time }), tidy) ? time : most };
}
