// What keys, gamepads and sticks mean.
import type { Action, Heading } from './input.js';

/** By the key's place, so that W, A, S and D form a cross in every layout. */
const KEYS: Readonly<Record<string, Action | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
  ShiftLeft: 'snap',
  ShiftRight: 'snap',
  ControlLeft: 'snap',
  ControlRight: 'snap',
  Space: 'confirm',
  KeyP: 'pause',
  Escape: 'escape',
  Backspace: 'undo',
};

/** By the key's letter, unless its place has a meaning. */
const LETTERS: Readonly<Record<string, Action | undefined>> = { p: 'pause', z: 'undo', u: 'undo', r: 'restart' };

/** By their numbers in the standard layout. */
const BUTTONS = new Map<number, Action>([
  [0, 'confirm'],
  [1, 'snap'],
  [2, 'snap'],
  [3, 'restart'],
  [4, 'undo'],
  [8, 'escape'],
  [9, 'pause'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
]);

const STICK_DEAD_ZONE = 0.5;
/** A stick points between two directions once the lesser is this share of the greater. */
const DIAGONAL_SHARE = 0.5;

/** Undefined for a key that is the browser's, or that the focused control has a use for. */
export function actionOfKey(event: KeyboardEvent, snaps: boolean): Action | undefined {
  const { code, target } = event;
  const action = meaningOf(event, snaps);
  if (action === 'escape' || !(target instanceof Element)) return action;
  if (target.matches('[type="range"]')) return code.startsWith('Arrow') ? undefined : action;
  if (target.matches('input, select, textarea')) return undefined;
  return action === 'confirm' && target.matches('button') ? undefined : action;
}

function meaningOf(
  { code, key, altKey, metaKey, ctrlKey, shiftKey }: KeyboardEvent,
  snaps: boolean,
): Action | undefined {
  const letter = latinLetter(key, code);
  const action = KEYS[code] ?? LETTERS[letter ?? ''];
  if (altKey) return undefined;
  if (!metaKey && !ctrlKey) return action;
  if (snaps && !metaKey) return action === 'pause' || action === 'restart' ? undefined : action;
  // A shortcut goes by its letter, wherever the layout puts that. With Shift, it would be redo.
  if (letter) return letter === 'z' && !shiftKey ? 'undo' : undefined;
  return metaKey ? undefined : action;
}

/** Shortcuts give none. */
export function letterOfKey({ code, key, altKey, metaKey, ctrlKey }: KeyboardEvent): string | undefined {
  return altKey || metaKey || ctrlKey ? undefined : latinLetter(key, code);
}

/** In lower case. A layout without Latin letters gives that of the key's place. */
function latinLetter(key: string, code: string): string | undefined {
  if (!/^\p{L}$/u.test(key)) return undefined;
  return (/^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1])?.toLowerCase();
}

/** Where a stick or a thumb points, from the middle. */
export function headingsOf(x: number, y: number, deadZone: number, diagonals: boolean): Heading[] {
  if (Math.hypot(x, y) < deadZone) return [];
  const both: Heading[] = [x < 0 ? 'left' : 'right', y < 0 ? 'up' : 'down'];
  const [wide, tall] = [Math.abs(x), Math.abs(y)];
  if (diagonals && Math.min(wide, tall) > DIAGONAL_SHARE * Math.max(wide, tall)) return both;
  return [both[wide >= tall ? 0 : 1]];
}

/** What is held on all gamepads, by source. */
export function readGamepads(diagonals: boolean): Map<string, Action> {
  const held = new Map<string, Action>();
  for (const { index, buttons, axes } of gamepads()) {
    for (const [button, action] of BUTTONS) if (buttons[button]?.pressed) held.set(`pad ${index} ${button}`, action);
    for (const heading of headingsOf(axes[0] ?? 0, axes[1] ?? 0, STICK_DEAD_ZONE, diagonals)) {
      held.set(`pad ${index} ${heading}`, heading);
    }
  }
  return held;
}

function gamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A browser may deny them to a page that is framed or not secure.
    return [];
  }
}
