// Moves a card of a list to another place. A mouse drags it by any part, and a finger by its grip, since it scrolls elsewhere.
import type { Point } from '../../../grid/geometry.js';

/** In pixels. A press that travels less is a click. */
const SLACK = 6;
/** Within this many pixels of its end, the pane scrolls. */
const EDGE = 56;
const SCROLL_STEP = 12;

export function letCardsBeDragged(list: HTMLElement, move: (from: number, to: number) => void): void {
  list.addEventListener('pointerdown', (down) => {
    const handle = (down.target as Element).closest(down.pointerType === 'mouse' ? '.grip, .thumbnail' : '.grip');
    const card = handle?.closest<HTMLElement>('.card');
    if (card && down.button === 0 && down.isPrimary) drag(list, card, down, move);
  });
}

function drag(
  list: HTMLElement,
  card: HTMLElement,
  down: PointerEvent,
  move: (from: number, to: number) => void,
): void {
  const cards = [...list.children] as HTMLElement[];
  const pane = list.closest('.results') ?? list;
  const [from, scrolled] = [cards.indexOf(card), pane.scrollTop];
  const listening = new AbortController();
  const { signal } = listening;
  let [pointer, to, isLifted] = [{ x: down.clientX, y: down.clientY }, from, false];

  function follow(): void {
    if (signal.aborted) return;
    const { top, bottom } = pane.getBoundingClientRect();
    const room = list.getBoundingClientRect();
    // The card that is carried would make the pane longer without end.
    if (pointer.y > bottom - EDGE && room.bottom > bottom) pane.scrollTop += SCROLL_STEP;
    if (pointer.y < top + EDGE) pane.scrollTop -= SCROLL_STEP;
    delete cards[to].dataset.drop;
    card.style.translate = '';
    to = nearest(cards, pointer);
    if (to !== from) cards[to].dataset.drop = to < from ? 'before' : 'after';
    card.style.translate = `${pointer.x - down.clientX}px ${pointer.y - down.clientY + pane.scrollTop - scrolled}px`;
    requestAnimationFrame(follow);
  }

  function end(drops: boolean): void {
    listening.abort();
    delete cards[to].dataset.drop;
    card.classList.remove('lifted');
    card.style.translate = '';
    if (!isLifted) return;
    const place = nearest(cards, pointer);
    if (drops && place !== from) move(from, place);
  }

  function onMove({ clientX: x, clientY: y, pointerId }: PointerEvent): void {
    if (pointerId !== down.pointerId) return;
    pointer = { x, y };
    if (isLifted || Math.hypot(x - down.clientX, y - down.clientY) < SLACK) return;
    isLifted = true;
    card.classList.add('lifted');
    // The click that follows then goes to the list, and opens nothing.
    list.setPointerCapture(pointerId);
    follow();
  }

  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', () => end(true), { signal });
  addEventListener('pointercancel', () => end(false), { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && end(false), { signal });
}

function nearest(cards: readonly HTMLElement[], { x, y }: Point): number {
  const distances = cards.map((card) => {
    const { left, top, width, height } = card.getBoundingClientRect();
    return Math.hypot(left + width / 2 - x, top + height / 2 - y);
  });
  return distances.indexOf(Math.min(...distances));
}
