// The keys, and the way to the manual.
import { button, element } from '../common/dom.js';

const PAGES: Readonly<Record<string, string>> = {
  'tutorial.md': 'Tutorial',
  'language.md': 'The structure language',
  'library.md': 'The library',
  'attributes.md': 'Cave attributes',
  'judging.md': 'How caves are judged',
  'kouriku-files.md': "Kouriku Snow's files",
  'studio.md': 'The studio',
};

const KEYS: readonly (readonly [keys: readonly string[], action: string])[] = [
  [['Ctrl-S'], 'saves'],
  [['Ctrl-Z', 'Ctrl-Y'], 'undo and redo, also from the map'],
  [['Ctrl-Space'], 'offers completions, with what each means'],
  [['Enter', 'Tab'], 'take a completion'],
  [['F8'], 'goes to the next mistake'],
  [['Ctrl-/'], 'turns lines into comments, or back'],
  [['Tab'], 'leaves the editor'],
  [['←', '↑', '→', '↓'], 'on a map, point at a cell'],
  [['Space'], "on a level's map, paints that cell"],
  [['F1'], 'shows this help'],
];

export function showHelp(): void {
  const links = Object.entries(PAGES).map(([page, title]) =>
    element('li', {}, element('a', { href: `/manual/${page}`, target: '_blank' }, title)),
  );
  const keys = KEYS.flatMap(([names, action]) => [
    element('dt', {}, ...names.map((name) => element('kbd', {}, name))),
    element('dd', {}, action),
  ]);
  const dialog = element(
    'dialog',
    { className: 'help', 'aria-label': 'Help', onclose: () => dialog.remove() },
    element(
      'header',
      {},
      element('h2', {}, 'Help'),
      button('Close', () => dialog.close(), 'quiet'),
    ),
    element('h3', {}, 'The manual'),
    element('ul', {}, ...links),
    element('h3', {}, 'Keys'),
    element('dl', {}, ...keys),
    element(
      'p',
      { className: 'note' },
      'On a Mac, ⌘ saves and undoes. Rest the mouse on a keyword or a flag to see what it means.',
    ),
  );
  document.body.appendChild(dialog).showModal();
}
