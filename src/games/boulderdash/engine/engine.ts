// Plays Boulder Dash frame for frame as GDash does, but visits only the cells in which something may happen.
import { El } from '../element-ids.js';
import { PLAIN } from '../elements.js';
import { Flag } from '../flags.js';
import { Direction, Input } from '../input.js';
import { atLevel } from '../settings.js';
import { beginCounts, judgeColonies } from './amoeba.js';
import { has, visitCost, write } from './cells.js';
import { restoreHammeredWalls } from './hammer.js';
import { Rules } from './rules.js';
import { isInert, scan } from './scan.js';
import { frameDuration } from './schedule.js';
import { settle } from './settle.js';
import type { Start } from './start.js';
import { State, Status } from './state.js';
import { Tape } from './tape.js';
import { runTimers } from './timers.js';

/** The game is lost once no player has been seen for more frames than this. */
const LONGEST_ABSENCE = 15;

/** The state before frame 1. */
export function startPlay(start: Start): State {
  const { settings, level, grid } = start;
  const rules = new Rules(start);
  const state = new State(rules, new Tape(start.seed), new Int32Array(grid.cells.length));
  state.cells.set(grid.cells);
  for (let at = rules.scanStart; at < rules.scanEnd; at++) {
    const element = grid.cells[at];
    state.work += visitCost(element);
    state.restingWork += visitCost(PLAIN[element]);
    if (!isInert(element)) state.active[at >> 5] |= 1 << at;
  }
  state.player = Math.max(
    0,
    settings.activeGuyIsFirst ? grid.cells.indexOf(El.INBOX) : grid.cells.lastIndexOf(El.INBOX),
  );
  state.trail.fill(state.player);
  state.tapePlace = start.outputsUsed;
  state.slimeRandom.high = start.slimeRandom.high;
  state.slimeRandom.low = start.slimeRandom.low;
  state.timeMs = rules.toMs(settings.caveTime);
  state.untilHatching = rules.schedule.countsWork
    ? rules.toMs(settings.hatchingSeconds)
    : atLevel(settings.hatchingFrames, level);
  state.diamondsNeeded = atLevel(settings.diamondsRequired, level);
  state.magicWallMs = rules.toMs(settings.magicWallTime);
  state.gravity = settings.gravity;
  state.gravitySwitchArmed = settings.gravitySwitchArmed;
  state.creaturesReversed = settings.creaturesReversed;
  state.wallsSwapped = settings.expandingWallsSwapped;
  state.replicatorsOn = settings.replicatorsOn;
  state.beltsOn = settings.beltsOn;
  state.beltsReversed = settings.beltsReversed;
  state.biterDelay = settings.biterDelay;
  return state;
}

/** Plays one frame. Nothing is played once the time has run out. */
export function step(state: State, input: Input): void {
  if (state.status === Status.Timeout) return;
  beginFrame(state, input);
  scan(state);
  endFrame(state);
}

function beginFrame(state: State, input: Input): void {
  const direction: Direction = input & Input.DirectionMask;
  const diagonal = (direction & 1) === 1;
  const sideways = direction < Direction.Down ? Direction.Right : Direction.Left;
  state.direction = diagonal && !state.rules.diagonalMovement ? sideways : direction;
  state.fire = (input & Input.Fire) !== 0;
  state.frame++;
  state.absence++;
  if (state.hammerFrames > 0) state.hammerFrames--;
  state.cursor = -1;
  state.inboxesSeen = 0;
  state.scanBroken = false;
  state.unsettledCount = 0;
  if (state.rules.mayHaveAmoeba) beginCounts(state);
  if (input & Input.Suicide && state.status === Status.Alive && has(state.cells[state.player], Flag.Player)) {
    write(state, state.player, El.EXPLOSION1);
  }
  if (state.frame <= state.lastWallDue) restoreHammeredWalls(state);
}

function endFrame(state: State): void {
  const penalties = settle(state);
  state.frameMs = frameDuration(state.rules.schedule, state.work);
  state.work = state.restingWork;
  if ((state.status === Status.Alive && state.absence > LONGEST_ABSENCE) || state.doomed) state.status = Status.Dead;
  if (state.dummyHurt) state.doomed = true;
  if (state.rules.mayHaveAmoeba) judgeColonies(state);
  runTimers(state, penalties);
  // Even if the player has just left.
  if (state.timeMs === 0) state.status = Status.Timeout;
}

/** The points for the time left. */
export function timeBonus(state: State): number {
  const { settings, start, second } = state.rules;
  return atLevel(settings.timeValue, start.level) * Math.ceil(state.timeMs / second);
}
