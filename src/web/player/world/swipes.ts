import { headingsOf } from '../devices.js';
import type { Heading } from '../input.js';

/** In CSS pixels. */
const SHORTEST_SWIPE = 24;

/** Reports one heading for each stroke of a finger, pen or mouse, as soon as it is long enough. */
export function onSwipe(target: HTMLElement, report: (heading: Heading) => void): void {
  let start: PointerEvent | undefined;
  target.onpointerdown = (event) => {
    if (event.isPrimary && event.button === 0) start = event;
  };
  target.onpointermove = ({ pointerId, clientX, clientY, buttons }) => {
    if (pointerId !== start?.pointerId || buttons === 0) return;
    const [heading] = headingsOf(clientX - start.clientX, clientY - start.clientY, SHORTEST_SWIPE, false);
    if (!heading) return;
    start = undefined;
    report(heading);
  };
}
