// The difficulty of each cave, in the order of play.
import { element, fill } from '../../common/dom.js';
import { shape } from '../../common/svg.js';
import type { CaveStatus } from './cave-status.js';

/** The scale ends at a multiple of this. */
const STEP = 20;
const MOST_NUMBERS = 30;

export class Curve {
  readonly view: HTMLElement;
  private readonly plot = shape('svg', { role: 'img' });
  private words = '';

  constructor(
    caption: string,
    private readonly open: (index: number) => void,
  ) {
    this.view = element(
      'figure',
      { className: 'curve' },
      element('figcaption', { className: 'note' }, caption),
      this.plot,
    );
  }

  show(statuses: readonly CaveStatus[], current: number): void {
    const words = JSON.stringify([current, statuses.map((it) => [it.title, it.difficulty])]);
    if (words === this.words) return;
    this.words = words;
    const values = statuses.flatMap(({ difficulty }) => difficulty ?? []);
    const top = STEP * Math.ceil(Math.max(1, ...values) / STEP);
    const across = (index: number): string => `${(100 * (index + 0.5)) / statuses.length}%`;
    const down = (value: number): string => `${100 * (1 - value / top)}%`;
    const points = statuses.flatMap(({ title, difficulty: value }, index) =>
      value === undefined ? [] : [{ title, value, index }],
    );
    const every = Math.ceil(statuses.length / MOST_NUMBERS);
    const rules = [0, top / 2, top].flatMap((value) => [
      shape('line', { class: 'rule', x1: 0, x2: '100%', y1: down(value), y2: down(value) }),
      shape('text', { x: -6, y: down(value), dy: 4, 'text-anchor': 'end' }, String(value)),
    ]);
    const numbers = statuses.flatMap((_, index) =>
      index % every === 0
        ? shape('text', { x: across(index), y: '100%', dy: 15, 'text-anchor': 'middle' }, String(index + 1))
        : [],
    );
    const steps = points.slice(1).map(({ index, value }, at) => {
      const before = points[at];
      const ends = { x1: across(before.index), y1: down(before.value), x2: across(index), y2: down(value) };
      return shape('line', { class: index - before.index > 1 ? 'step gap' : 'step', ...ends });
    });
    const dots = points.map(({ title, value, index }) => {
      const place = {
        cx: across(index),
        cy: down(value),
        r: every > 2 ? 2 : 4,
        'aria-current': String(index === current),
      };
      const dot = shape('circle', place, shape('title', {}, `${title}: ${value}`));
      dot.onclick = (): void => this.open(index);
      return dot;
    });
    this.plot.ariaLabel = `Difficulties: ${statuses.map(({ difficulty }) => difficulty ?? 'none').join(', ')}`;
    fill(this.plot, ...rules, ...numbers, ...steps, ...dots);
  }
}
