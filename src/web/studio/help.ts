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
  [['Space'], 'in a cave, uses the tool there; a second press ends a line or a rectangle'],
  [['B', 'L', 'R', 'X', 'F'], 'brush, line, rectangle, box, fill'],
  [['S', 'I', 'P'], 'select, pick, play from here'],
  [['Ctrl-C', 'Ctrl-X', 'Ctrl-V', 'Delete'], 'copy, cut, paste and clear a selection'],
  [['1', '…', '5'], 'show that level'],
  [['Page Up', 'Page Down'], 'open the cave before or after'],
  [['Shift-←', 'Shift-→'], 'on the board, move a cave'],
  [['F2', 'Delete'], 'on the board, rename and delete a cave'],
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
