import { counted } from '../../diagnostics/words.js';
import { button, element, row } from '../common/dom.js';
import type { Shell } from './view.js';

/** Under the menu: a second chance for wins whose saving failed. `onSaved` is called once none is left. */
export function unsavedBar({ wins }: Shell, onSaved: () => void): HTMLElement | undefined {
  if (wins.unsaved.length === 0) return undefined;
  const status = element('p', { role: 'status' }, `${counted(wins.unsaved.length, 'replay')} could not be saved.`);
  const saver = button('Save again', async () => {
    saver.disabled = true;
    for (const win of wins.unsaved) {
      const { kept, message } = await wins.keep(win);
      if (!kept) status.textContent = message;
    }
    saver.disabled = false;
    if (wins.unsaved.length === 0 && saver.isConnected) onSaved();
  });
  const rescuer = button('Download', () => {
    status.textContent = wins.download();
  });
  return element('div', { className: 'player-notice' }, row(status, saver, rescuer));
}
