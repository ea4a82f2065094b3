// "More like this": a dialog of new caves, of which the author adds any to the set.
import { toCanvas } from '../../common/canvas.js';
import { button, element, fill } from '../../common/dom.js';
import { messageOf } from '../../common/errors.js';
import type { Listed } from './editable.js';
import type { Made } from './make-cave.js';
import type { NewCaves } from './new-caves.js';

const OFFERS = 4;

interface Model {
  readonly text: string;
  readonly index: number;
  readonly cave: Listed;
  readonly title: string;
}

/** `add` tells whether the cave is now in the set. */
export async function offerCaves(
  newCaves: NewCaves,
  model: Model,
  add: (cave: unknown) => Promise<boolean>,
): Promise<void> {
  const work = new AbortController();
  const { signal } = work;
  const slots = Array.from({ length: OFFERS }, () => element('li', { className: 'card' }, note('')));
  const heading = element('h2', {}, `More like ${model.title}`);
  const dialog = element(
    'dialog',
    { className: 'offers', 'aria-label': 'More like this' },
    element(
      'header',
      {},
      heading,
      button('Close', () => dialog.close(), 'quiet'),
    ),
    element('ol', { className: 'cards' }, ...slots),
  );
  dialog.onclose = (): void => {
    work.abort();
    dialog.remove();
  };
  document.body.appendChild(dialog).showModal();

  const origin = await newCaves.originOf(model.cave, signal).catch(() => undefined);
  // The first half come from its generator, and the rest from the cave as it now is. One way that fails leaves the other.
  const ways = origin ? [origin, undefined] : [undefined];
  const offered: unknown[] = [];
  while (offered.length < OFFERS && ways.length > 0 && !signal.aborted) {
    const slot = slots[offered.length];
    const way = Math.floor((offered.length * ways.length) / OFFERS);
    const whence = ways[way] ? `from ${ways[way].name}` : `from ${model.cave.name || 'this one'}`;
    fill(slot, note(`Making one ${whence}…`));
    try {
      const made = await newCaves.make({ text: model.text, index: model.index, origin: ways[way], offered }, signal);
      offered.push(made.cave);
      fill(slot, ...cardOf(made, whence, add));
    } catch (error) {
      ways.splice(way, 1);
      fill(slot, note(`None could be made: ${messageOf(error)}.`));
    }
  }
  for (const slot of slots.slice(offered.length + 1)) slot.remove();
}

function note(words: string): HTMLElement {
  return element('p', { className: 'note' }, words);
}

function cardOf(made: Made, whence: string, add: (cave: unknown) => Promise<boolean>): HTMLElement[] {
  const { cave, name, picture, difficulty } = made;
  const adder = button('Add to the set', async () => {
    adder.disabled = true;
    adder.textContent = (await add(cave)) ? 'Added' : 'Could not be added';
  });
  const facts = [whence, difficulty === undefined ? '' : `difficulty ${difficulty}`];
  return [
    toCanvas(picture),
    element('b', {}, name),
    element('div', { className: 'facts note' }, ...facts.map((fact) => element('span', {}, fact))),
    element('footer', {}, adder),
  ];
}
