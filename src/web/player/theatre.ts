import './theatre.css';
import { element } from '../common/dom.js';
import { showOverlay } from '../common/overlay.js';
import { mountPlayer, type PlayerOptions } from './player.js';

/** Shows the player over the page. */
export function openPlayer(options: Omit<PlayerOptions, 'onClose'>): void {
  const stage = element('div');
  const dialog = element('dialog', { className: 'theatre', 'aria-label': 'Player' }, stage);
  showOverlay(dialog, () => player.destroy());
  const player = mountPlayer(stage, { ...options, onClose: () => dialog.close() });
}
