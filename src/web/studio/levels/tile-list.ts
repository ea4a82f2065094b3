// The tiles of a file that has no level to show them in.
import type { Brush } from '../../../games/workbench.js';
import { toCanvas } from '../../common/canvas.js';
import { element, fill } from '../../common/dom.js';

export class TileList {
  readonly view = element('ul', { className: 'tile-list', 'aria-label': 'Tiles', hidden: true });

  /** The last come first, since those are the file's own. */
  show(brushes: readonly Brush[]): void {
    const rows = brushes.toReversed().map(({ name, character, description, picture }) => {
      const words = element(
        'div',
        {},
        element('b', {}, name),
        ' ',
        element('code', {}, character),
        element('p', { className: 'note' }, description),
      );
      return element('li', {}, toCanvas(picture), words);
    });
    fill(this.view, ...rows);
    this.view.hidden = rows.length === 0;
  }
}
