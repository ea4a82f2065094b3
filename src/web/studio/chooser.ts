import type { Example } from '../../pipeline/pages/protocol.js';
import { element } from '../common/dom.js';

const STARTER = `// Loose rock, with a few walled hoards.

// How many hoards there are.
@param hoards 3~4

start {
  element DIRT:14, BOULDER:2, SPACE
  relations {
    hoard { flags OVERLAP|APART  count $hoards  x 2~80%  y 2~70% }
  }
}

hoard {
  map {
    |wwwww|
    |.ddd.|
    |wdddw|
    |wwwww|
  }
}
`;

/** Asks what to start from. Only a bundled generator has a name. Closing the dialog gives `STARTER` if `mustChoose`. */
export function chooseStart(
  generators: readonly Example[],
  mustChoose: boolean,
  begin: (text: string, name?: string) => void,
): void {
  let chosen: { text: string; name?: string } | undefined = mustChoose ? { text: STARTER } : undefined;
  const choice = (label: string, description: string, start: typeof chosen): HTMLElement => {
    const onclick = (): void => {
      chosen = start;
      dialog.close();
    };
    return element('button', { onclick }, element('b', {}, label), element('span', { className: 'note' }, description));
  };
  const dialog = element(
    'dialog',
    { className: 'chooser', 'aria-label': 'Start from a generator' },
    element(
      'header',
      {},
      element('h2', {}, 'Start from a generator'),
      !mustChoose && element('button', { className: 'quiet', onclick: () => dialog.close() }, 'Cancel'),
    ),
    element(
      'div',
      {},
      choice('a small start', 'Twenty lines to build on, with no imports.', { text: STARTER }),
      choice('a blank page', 'Nothing but the cursor.', { text: '' }),
      ...generators.map((generator) => choice(generator.name, generator.description, generator)),
    ),
  );
  dialog.onclose = () => {
    dialog.remove();
    if (chosen) begin(chosen.text, chosen.name);
  };
  document.body.appendChild(dialog).showModal();
}
