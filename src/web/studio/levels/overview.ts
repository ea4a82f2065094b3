// All levels of the file, small.
import type { Picture } from '../../../grid/picture.js';
import { counted } from '../../../grid/words.js';
import { toCanvas } from '../../common/canvas.js';
import { element, fill } from '../../common/dom.js';
import type { Standing } from './standing.js';

export class Overview {
  readonly view: HTMLElement;
  private readonly thumbnails: Thumbnail[] = [];
  private readonly list = element('div', { className: 'thumbnails' });
  private readonly tally = element('span', { className: 'tally note' });
  private readonly writer = element('button', {}, 'Write all solutions');

  constructor(
    private readonly noun: string,
    private readonly choose: (index: number) => void,
    writeAll: () => void,
  ) {
    this.writer.onclick = writeAll;
    const toolbar = element('div', { className: 'toolbar row' }, this.tally, this.writer);
    this.view = element('div', { className: 'overview', hidden: true }, toolbar, this.list);
  }

  show(
    standings: readonly Standing[],
    { current, isStale }: { readonly current: number; readonly isStale: boolean },
  ): void {
    const { thumbnails } = this;
    for (const { view } of thumbnails.splice(standings.length)) view.remove();
    standings.forEach((standing, index) => {
      if (!thumbnails[index]) {
        thumbnails[index] = new Thumbnail(() => this.choose(index));
        this.list.append(thumbnails[index].view);
      }
      thumbnails[index].show(standing, index === current);
    });
    const won = standings.filter(({ verdict }) => verdict === 'won').length;
    const isSolving = standings.some(({ verdict }) => verdict === 'solving');
    fill(this.tally, `${won} of ${counted(standings.length, this.noun)} solved${isSolving ? ' so far' : ''}`);
    this.writer.disabled = isStale || (!isSolving && standings.every(({ unwritten }) => unwritten === undefined));
    this.view.hidden = standings.length < 2;
    this.view.dataset.stale = String(isStale);
  }
}

class Thumbnail {
  readonly view: HTMLElement;
  private picture: Picture | undefined;
  private words = '';
  private readonly canvas = element('canvas');
  private readonly caption = element('span');

  constructor(onclick: () => void) {
    this.view = element('button', { className: 'thumbnail', onclick }, this.canvas, this.caption);
  }

  show({ title, drawing, verdict, summary, flaw }: Standing, isCurrent: boolean): void {
    if (drawing && drawing.thumbnail !== this.picture) toCanvas(drawing.thumbnail, this.canvas);
    this.picture = drawing?.thumbnail;
    const words = JSON.stringify([title, summary, flaw, isCurrent]);
    if (words === this.words) return;
    this.words = words;
    this.view.ariaCurrent = String(isCurrent);
    this.view.dataset.verdict = verdict;
    fill(
      this.caption,
      element('b', {}, title),
      element('span', { className: 'badge' }, summary),
      flaw && element('span', { className: 'flaw', title: flaw }, 'stored solution outdated'),
    );
  }
}
