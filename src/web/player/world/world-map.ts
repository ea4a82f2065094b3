import type { Point } from '../../../grid/geometry.js';
import { toCanvas } from '../../common/canvas.js';
import { element, fill } from '../../common/dom.js';
import { type Heading, STEPS } from '../input.js';
import { caveName } from '../parts.js';
import { landscape } from './landscape.js';
import { layOut, nearestAhead } from './layout.js';
import { isPerfect, parFigure, prizeFigures, type WorldShell } from './standing.js';

/** One map of a world, with a button for each of its levels. Caves count from 1, through the whole set. */
export class WorldMap {
  readonly element: HTMLElement;
  private readonly first: number;
  private readonly places: Point[];
  private readonly markers: HTMLButtonElement[];
  /** How many markers have their figures. */
  private labelled = 0;

  /** `number` counts from 0. A press on the marker that is chosen already plays its level. */
  constructor(
    private readonly shell: WorldShell,
    readonly number: number,
    choose: (cave: number) => void,
    play: () => void,
  ) {
    const { puzzles, levelsPerMap } = shell.world;
    this.first = number * levelsPerMap + 1;
    const given = puzzles.slice(this.first - 1, this.first - 1 + levelsPerMap).map(({ place }) => place);
    this.places = layOut(given, levelsPerMap);
    this.markers = this.places.map(({ x, y }, index) => {
      const cave = this.first + index;
      const marker: HTMLButtonElement = element('button', {
        type: 'button',
        className: 'world-marker',
        title: caveName(shell, cave),
        onclick: () => (marker.ariaCurrent === 'true' ? play() : choose(cave)),
        // A click brings the focus too, and must not count twice.
        onfocus: () => marker.matches(':active') || choose(cave),
      });
      fill(marker, cave);
      Object.assign(marker.style, { left: `${x}%`, top: `${y}%` });
      return marker;
    });
    const land = toCanvas(landscape(this.places, number + 1), element('canvas', { className: 'pixels' }));
    const properties = { className: 'world-map', role: 'group', 'aria-label': 'Map of the world' };
    this.element = element('div', properties, land, ...this.markers);
  }

  mark(cave: number): void {
    for (const [index, marker] of this.markers.entries()) marker.ariaCurrent = String(this.first + index === cave);
  }

  focus(cave: number): void {
    this.markers[cave - this.first].focus({ preventScroll: true });
  }

  /** Moves the focus from one marker to the next that way. Whether it did. */
  walk(heading: Heading): boolean {
    const from = this.places.find((_, index) => this.markers[index] === document.activeElement);
    const { dx: x, dy: y } = STEPS[heading];
    const next = from && nearestAhead(this.places, from, { x, y });
    if (next !== undefined) this.markers[next].focus();
    return next !== undefined;
  }

  /** The results have changed. */
  relabel(): void {
    this.labelled = 0;
  }

  /** A label may cost a search, so each picture gets only one. */
  labelNext(): void {
    const marker = this.markers[this.labelled];
    if (!marker) return;
    const cave = this.first + this.labelled++;
    const { world, profiles } = this.shell;
    const puzzle = world.puzzles[cave - 1];
    const result = profiles.current.results[puzzle.key];
    const par = puzzle.par();
    const best = parFigure(par, result?.moves);
    const prizes = prizeFigures(world, result?.prizes ?? 0, puzzle.prizes);
    const figures = [best, ...prizes].map(({ label, value }) => `${label.toLowerCase()} ${value}`);
    const state = result ? `finished, fewest moves ${result.moves}` : 'not finished';
    marker.ariaLabel = `${cave}. ${caveName(this.shell, cave)}: ${[state, ...figures].join(', ')}`;
    marker.dataset.state = isPerfect(par, result?.moves) ? 'perfect' : result ? 'finished' : 'open';
    const doubt = par.basis === 'shortest' || par.basis === 'impossible' ? '' : '?';
    const tag = element(
      'span',
      { className: 'world-tag' },
      element('span', {}, `${result?.moves ?? '–'}/${best.value}${doubt}`),
      ...prizes.map(({ value }) => element('span', { className: 'world-prizes' }, value)),
    );
    fill(marker, cave, tag);
  }
}
