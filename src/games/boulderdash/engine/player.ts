import { El } from '../element-ids.js';
import { isDiamond } from '../elements.js';
import { Flag } from '../flags.js';
import { Direction } from '../input.js';
import { has, isOpen, look, move, neighbour, settleLater, wakeAll, write } from './cells.js';
import { ROCKETS } from './creatures.js';
import type { Act } from './event-kinds.js';
import { tell } from './events.js';
import { explode } from './explosions.js';
import { startHammering } from './hammer.js';
import { Contact, touch } from './pickups.js';
import { isPushable, push } from './pushing.js';
import { type BehaviourRow, type State, Status } from './state.js';

/** Inboxes blink in turn, and each hatches from the same phase of its blink. */
function inbox(state: State, at: number): void {
  state.absence = 0;
  const phase = (state.frame + state.inboxesSeen++) & 1;
  if (state.hatched && phase === 0) write(state, at, El.GUYBIRTH1);
}

function birth(state: State, at: number, stage: El): void {
  state.absence = 0;
  write(state, at, stage + 1);
}

/** What every form of the player does first. False if he does not live to act. */
function checkIn(state: State, at: number): boolean {
  if (state.doomed) {
    explode(state, at);
    return false;
  }
  state.absence = 0;
  if (state.status !== Status.Exited) state.status = Status.Alive;
  settleLater(state, at);
  return true;
}

function guy(state: State, at: number): void {
  if (!checkIn(state, at) || state.direction === Direction.None) return;
  if (state.fire && state.hasHammer && startHammering(state, at)) return;
  const target = neighbour(state, at, state.direction);
  const element = state.cells[target];
  if (element === El.BOMB) arm(state, at, target, El.GUYBOMB);
  else if (element === El.ROCKET_LAUNCHER) arm(state, at, target, El.GUYROCKETLAUNCER);
  else if (element === El.POT) climbIntoPot(state, at, target);
  else walk(state, at, target, El.GUY);
}

function walk(state: State, at: number, target: number, form: El): void {
  const element = state.cells[target];
  if (element === El.TELEPORTER) teleport(state, at, target, form);
  else if (isPushable(element)) {
    if (!push(state, target)) return;
    tell(state, 'pushed', target, element);
    if (state.fire) write(state, target, El.SPACE);
    else enter(state, at, target, form);
  } else {
    const contact = touch(state, element);
    if (contact === Contact.Blocked) return;
    if (state.referee) tellOfContact(state, target, element, contact);
    // With his hands full he tramples a clock or a switch.
    if (contact === Contact.Operated && form === El.GUY) {
      if (element === El.CLOCK) write(state, target, El.DIRT);
    } else if (state.fire) write(state, target, state.rules.settings.snapEffect);
    else enter(state, at, target, form);
  }
}

function enter(state: State, from: number, to: number, form: El): void {
  tell(state, 'entered', to, state.cells[to]);
  move(state, from, to, form);
}

function tellOfContact(state: State, target: number, element: El, contact: Contact): void {
  if (isOpen(element) || element === El.OUTBOXopen || element === El.HIDDENOUTBOXopen) return;
  tell(state, contact === Contact.Operated ? 'operated' : actOfTaking(element), target, element);
}

export function actOfTaking(element: El): Act {
  if (has(element, Flag.Dirt) || element === El.WALLEATABLE || element === El.STEELWALLEATABLE) return 'dug';
  if (isDiamond(element)) return 'collected';
  return element >= El.DOOR1 && element <= El.DOOR3 ? 'unlocked' : 'took';
}

function arm(state: State, at: number, target: number, form: El): void {
  tell(state, 'took', target, state.cells[target]);
  if (state.fire) {
    write(state, at, form);
    write(state, target, El.SPACE);
  } else enter(state, at, target, form);
}

function climbIntoPot(state: State, at: number, pot: number): void {
  const { skeletonsForPot } = state.rules.settings;
  if (state.fire || state.gravitySwitchArmed || state.skeletons < skeletonsForPot) return;
  state.skeletons -= skeletonsForPot;
  state.stirring = true;
  tell(state, 'operated', pot, El.POT);
  enter(state, at, pot, El.GUYSTIRRING);
}

/** Where a player at `at` comes out if he walks into a teleporter in this direction, or -1. */
export function teleportExit(state: State, at: number, direction: Direction): number {
  const { cells } = state;
  for (let offset = 1; offset < cells.length; offset++) {
    const cell = (at + offset) % cells.length;
    if (cells[cell] === El.TELEPORTER && isOpen(look(state, cell, direction))) return neighbour(state, cell, direction);
  }
  return -1;
}

function teleport(state: State, at: number, teleporter: number, form: El): void {
  const to = teleportExit(state, at, state.direction);
  if (to < 0) return;
  tell(state, 'operated', teleporter, El.TELEPORTER);
  enter(state, at, to, form);
}

function armedGuy(state: State, at: number, form: El): void {
  if (!checkIn(state, at) || state.direction === Direction.None) return;
  const target = neighbour(state, at, state.direction);
  if (!state.fire) walk(state, at, target, form);
  else if (form === El.GUYBOMB) layBomb(state, at, target);
  else launchRocket(state, at, target);
}

function layBomb(state: State, at: number, target: number): void {
  if (!isOpen(state.cells[target]) && !has(state.cells[target], Flag.Dirt)) return;
  write(state, target, El.IGNITEDBOMB1);
  write(state, at, El.GUY);
}

function launchRocket(state: State, at: number, target: number): void {
  const rocket = ROCKETS.get(state.direction);
  if (rocket === undefined || !isOpen(state.cells[target])) return;
  write(state, target, rocket);
  if (!state.rules.settings.infiniteRockets) write(state, at, El.GUY);
}

function stirringGuy(state: State, at: number): void {
  if (!checkIn(state, at) || !state.fire) return;
  write(state, at, El.GUY);
  state.stirring = false;
  state.gravitySwitchArmed = true;
  wakeAll(state);
}

function hammeringGuy(state: State, at: number): void {
  if (checkIn(state, at) && state.hammerFrames === 0) write(state, at, El.GUY);
}

export const PLAYER_BEHAVIOURS: readonly BehaviourRow[] = [
  [[El.INBOX], inbox],
  [[El.GUYBIRTH1, El.GUYBIRTH2, El.GUYBIRTH3], birth],
  [[El.GUY], guy],
  [[El.GUYBOMB, El.GUYROCKETLAUNCER], armedGuy],
  [[El.GUYSTIRRING], stirringGuy],
  [[El.GUYHAMMERl, El.GUYHAMMERr], hammeringGuy],
];
