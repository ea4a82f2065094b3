import './theatre.css';
import { element } from '../common/dom.js';
import { mountPlayer, type PlayerOptions } from './player.js';

/** Shows the player over the page. When it closes, the focus returns to where it was. */
export function openPlayer(options: Omit<PlayerOptions, 'onClose'>): void {
  const stage = element('div');
  const dialog = element('dialog', { className: 'theatre', 'aria-label': 'Player' }, stage);
  document.body.append(dialog);
  dialog.showModal();
  const player = mountPlayer(stage, { ...options, onClose: () => dialog.close() });
  dialog.onclose = (): void => {
    player.destroy();
    dialog.remove();
  };
}
