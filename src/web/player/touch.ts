import { element } from '../common/dom.js';
import { headingsOf } from './devices.js';
import type { Heading, InputQueue } from './input.js';

const HEADINGS: readonly Heading[] = ['up', 'left', 'right', 'down'];
/** As a share of the pad's width. */
const DEAD_ZONE = 0.1;

/** A pad over which a thumb can slide, and a snap button for a game that `snaps`. */
export function touchControls(input: InputQueue, diagonals: () => boolean, snaps: boolean): HTMLElement[] {
  const arms = HEADINGS.map((heading) => element('span', { 'data-heading': heading }));
  const pad = element('div', { className: 'player-pad', role: 'img', 'aria-label': 'Direction pad' }, ...arms);
  follow(pad, (touch) => {
    const { x, y, width, height } = pad.getBoundingClientRect();
    const pointed = touch
      ? headingsOf(touch.clientX - x - width / 2, touch.clientY - y - height / 2, DEAD_ZONE * width, diagonals())
      : [];
    for (const [index, heading] of HEADINGS.entries()) hold(arms[index], heading, pointed.includes(heading));
  });
  const snap = element('div', { className: 'player-snap' }, 'Snap');
  follow(snap, (touch) => hold(snap, 'snap', touch !== undefined));
  return snaps ? [pad, snap] : [pad];

  function hold(part: HTMLElement, action: Heading | 'snap', held: boolean): void {
    part.classList.toggle('held', held);
    if (held) input.press(`touch ${action}`, action);
    else input.release(`touch ${action}`);
  }
}

/** Reports where a finger is from when it comes down on `target`, and undefined when it lifts. */
function follow(target: HTMLElement, report: (touch: PointerEvent | undefined) => void): void {
  target.onpointerdown = (event) => {
    event.preventDefault();
    target.setPointerCapture(event.pointerId);
    report(event);
  };
  target.onpointermove = (event) => {
    if (target.hasPointerCapture(event.pointerId)) report(event);
  };
  for (const type of ['pointerup', 'pointercancel']) target.addEventListener(type, () => report(undefined));
  target.oncontextmenu = (event) => event.preventDefault();
}
