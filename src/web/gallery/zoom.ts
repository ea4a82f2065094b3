import './zoom.css';
import { clamp, type Size } from '../../grid/geometry.js';
import { button, element } from '../common/dom.js';
import { showOverlay } from '../common/overlay.js';

/** Beyond this, a small cave's cells are too large to take in. */
const MOST_ZOOM = 6;

/** Shows a picture as large as the window allows. One that is larger than the window keeps its size, and scrolls. */
export function enlarge(picture: HTMLElement, size: Size, title: string): void {
  const view = element('div', { className: 'view', tabIndex: 0 }, picture);
  const heading = element('h2', { dir: 'auto' }, title);
  const closer = button('Close', () => dialog.close());
  const dialog = element(
    'dialog',
    { className: 'zoom', 'aria-label': title },
    element('header', {}, heading, closer),
    view,
  );
  showOverlay(dialog);
  const zoom = clamp(Math.min(view.clientWidth / size.width, view.clientHeight / size.height), 1, MOST_ZOOM);
  picture.style.width = `${Math.floor(size.width * zoom)}px`;
}
