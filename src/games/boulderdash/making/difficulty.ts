// How hard a level is, from 0 to 100. This is a model: its weights were chosen, not measured on people.
import type { Random } from '../../../random/random.js';
import { isDiamond } from '../elements.js';
import { opposite } from '../engine/directions.js';
import type { State } from '../engine/state.js';
import { Direction, Input } from '../input.js';
import type { Level } from '../level.js';
import { hasWon, type Pilot, type Script } from '../pilot/pilot.js';
import { type Route, scriptFrom } from '../pilot/route.js';
import { decisionsOf } from './follow.js';
import type { Trace } from './measures.js';

/** The points that each part can add. */
const WEIGHTS = { failure: 40, danger: 15, pushes: 7, kills: 10, time: 18, diamonds: 10 };
/** The amounts at which these parts reach 63% of their points. */
const SCALES = { danger: 0.2, pushes: 8, kills: 3 };

/** The imperfect player. */
const PLAYER = {
  /** The time that he takes to notice a slip and react. */
  reactionMs: 300,
  /** The mean of his timing error. He is late for a turn if it is longer than a frame. */
  timingMs: 90,
  /** How often he stops to think at a turn or a pick-up, and for how long. */
  pauseChance: 0.1,
  pauseMs: [200, 700],
} as const;

/** Slips are tried at about this many of the solution's turns and pick-ups. */
const SAMPLES = 40;
/** He has recovered once he has made this many more moves of the solution. */
const RECOVERY = 8;
/** The frames that he may waste on dodging meanwhile. */
const RECOVERY_DODGING = 8;
/** Bounds the frames of a slip in a cave that runs absurdly fast. */
const SHORTEST_FRAME_MS = 20;
/** A slip that only blocks his route counts for this share of a death. */
const DERAILED = 0.25;

/** `moves` win the level under its own quota and clock. */
export function difficultyOf(level: Level, moves: readonly Input[], { figures, end }: Trace, random: Random): number {
  const saturated = (part: keyof typeof SCALES): number =>
    WEIGHTS[part] * (1 - Math.exp(-figures[part] / SCALES[part]));
  const seen = end.cells.reduce((count, element) => count + Number(isDiamond(element)), end.diamonds);
  return Math.round(
    WEIGHTS.failure * failureChance(level, moves, random) +
      saturated('danger') +
      saturated('pushes') +
      saturated('kills') +
      WEIGHTS.time * Math.max(0, 1 - end.timeMs / level.timeMs) +
      WEIGHTS.diamonds * Math.min(1, end.diamondsNeeded / Math.max(1, seen)),
  );
}

/** Trying each slip by itself, from the solution's own state, gives a steadier figure than a few whole games. */
function failureChance(level: Level, moves: readonly Input[], random: Random): number {
  const born = level.after([]);
  if (!born) return 1;
  const { pilot } = level;
  const route = level.routeAfter(born, moves);
  const decisions = decisionsOf(route);
  const stride = Math.max(1, decisions.length / SAMPLES);
  const here = born.state;
  let reached = 0;
  let losses = 0;
  for (let place = random.fraction() * (stride - 1); place < decisions.length; place += stride) {
    const next = decisions[Math.floor(place)];
    pilot.load(here);
    // The route leaves out failed pushes, so it may come apart where chance has a say.
    if (pilot.follow(scriptFrom(route, reached, next), RECOVERY_DODGING) < next - reached) break;
    here.copyFrom(pilot.state);
    reached = next;
    losses += stride * expectedLoss(pilot, here, route, next, random);
  }
  const whole = reached > 0 ? (losses * Math.max(reached, decisions.at(-1) ?? 0)) / reached : losses;
  return 1 - Math.exp(-whole);
}

/** The chance that the game is lost by a slip just before input `next`. */
function expectedLoss(pilot: Pilot, here: State, route: Route, next: number, random: Random): number {
  const framesOf = (ms: number): number => Math.max(1, Math.round(ms / Math.max(SHORTEST_FRAME_MS, here.frameMs)));
  const rest = scriptFrom(route, next, next + RECOVERY);
  const pause = new Array<Input>(framesOf(random.between(...PLAYER.pauseMs))).fill(Input.Idle);
  let loss = PLAYER.pauseChance * lossAfter(pilot, here, pause, rest);
  const held = route.inputs[next - 1];
  if (held < Direction.None && held !== route.inputs[next]) {
    const late = [held, ...new Array<Input>(framesOf(PLAYER.reactionMs) - 1).fill(Input.Idle)];
    loss += Math.exp(-here.frameMs / PLAYER.timingMs) * lossAfter(pilot, here, late, rest);
  }
  return loss;
}

/** Plays a slip blindly, then steps back if it overshot, and goes on with care. */
function lossAfter(pilot: Pilot, here: State, slip: readonly Input[], rest: Script): number {
  pilot.load(here);
  for (const input of slip) if (!pilot.press(input)) return hasWon(pilot.state) ? 0 : 1;
  const script: Script =
    pilot.state.player === here.player
      ? rest
      : {
          inputs: [opposite(slip[0] & Input.DirectionMask) as number, ...rest.inputs],
          cells: [here.player, ...rest.cells],
        };
  return pilot.follow(script, RECOVERY_DODGING) === script.inputs.length || hasWon(pilot.state) ? 0 : DERAILED;
}
