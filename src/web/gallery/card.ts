import type { Measure } from '../../grid/vocabulary.js';
import { capitalised } from '../../grid/words.js';
import type { Exhibit, LevelFacts } from '../../pipeline/exhibit.js';
import { renderScene } from '../../render/scene.js';
import { toCanvas } from '../common/canvas.js';
import { type Child, element, fill } from '../common/dom.js';
import { measureList } from '../common/measures.js';
import type { Collection } from './collection.js';

/** What the cards share, and what they ask of the page. */
export interface Surroundings {
  readonly collection: Collection;
  readonly measures: readonly Measure[];
  /** What the game calls a cave. */
  readonly noun: string;
  isTicked(exhibit: Exhibit): boolean;
  tick(exhibit: Exhibit, ticked: boolean): void;
  /** As they stand, with any wins since the page was opened. */
  levelsOf(exhibit: Exhibit): readonly LevelFacts[];
  open(exhibit: Exhibit, level: number, watch: boolean): void;
}

/** A picture within this size is enlarged on its card, and would blur. A larger one needs smoothing as it shrinks. */
const SMALL = { width: 320, height: 192 };

/** One cave: its picture, its facts, and its buttons. */
export class Card {
  readonly root: HTMLElement;
  private readonly frame = element('div', { className: 'picture' });
  private readonly table = element('table', { className: 'levels' });
  private readonly box: HTMLInputElement;
  private readonly watch: HTMLButtonElement;
  private readonly route: HTMLButtonElement;
  private level: number;

  constructor(
    private readonly exhibit: Exhibit,
    private readonly page: Surroundings,
    private showsRoute: boolean,
  ) {
    const { number, animation, level } = exhibit;
    const name = exhibit.name || `${capitalised(page.noun)} ${number}`;
    const button = (label: string, onclick: () => void, className?: string): HTMLButtonElement =>
      element('button', { className, onclick, 'aria-label': `${label}: ${name}` }, label);
    const play = button('Play', () => page.open(exhibit, this.level, false), 'primary');
    play.disabled = exhibit.refusal !== undefined;
    this.frame.classList.toggle('pixels', exhibit.width <= SMALL.width && exhibit.height <= SMALL.height);
    this.level = level;
    this.box = element('input', { type: 'checkbox', onchange: () => page.tick(exhibit, this.box.checked) });
    this.watch = button('Watch', () => page.open(exhibit, this.level, true));
    this.route = button('Route', () => this.showRoute(!this.showsRoute));
    const title = element('bdi', { className: 'name', title: name }, name);
    const gif = animation && element('a', { href: animation, target: '_blank', 'aria-label': `GIF: ${name}` }, 'GIF');
    this.root = element(
      'article',
      { className: 'card', 'aria-label': name },
      this.frame,
      element('h2', {}, element('label', {}, this.box, title), element('span', { className: 'note' }, `#${number}`)),
      ...this.notes(),
      this.measures(),
      this.table,
      element('div', { className: 'row actions' }, play, this.watch, this.route, gif),
    );
    this.showTick();
    this.showLevels();
  }

  showTick(): void {
    this.box.checked = this.page.isTicked(this.exhibit);
  }

  showRoute(shown: boolean): void {
    this.showsRoute = shown;
    void this.showLevel();
  }

  showLevels(): void {
    const levels = this.page.levelsOf(this.exhibit);
    const row = (heading: string, cell: (facts: LevelFacts, level: number) => Child): HTMLElement =>
      element(
        'tr',
        {},
        element('th', { scope: 'row' }, heading),
        ...levels.map((facts, index) => element('td', {}, cell(facts, index + 1))),
      );
    fill(
      this.table,
      this.hasLevels && row('level', (_, level) => this.levelChoice(level)),
      ...Object.keys(levels[0].terms).map((name) => row(name, ({ terms }) => terms[name])),
      row('replay', ({ won }) => element('span', { className: won ? 'good' : 'note' }, won ? 'wins' : '–')),
    );
    void this.showLevel();
  }

  /** Whether the game has levels of difficulty to choose from. */
  private get hasLevels(): boolean {
    return this.page.collection.formatOf(this.exhibit).game.levels > 1;
  }

  private levelChoice(level: number): HTMLElement {
    const onchange = (): void => {
      this.level = level;
      void this.showLevel();
    };
    const name = `level-${this.exhibit.number}`;
    const checked = level === this.level;
    const radio = element('input', { type: 'radio', name, checked, onchange, 'aria-label': `Level ${level}` });
    return element('label', {}, radio, level);
  }

  /** The folder has pictures of one level. Any other is drawn here. */
  private async showLevel(): Promise<void> {
    const { exhibit, page } = this;
    const { won } = page.levelsOf(exhibit)[this.level - 1];
    const route = won && this.showsRoute;
    this.watch.disabled = !won;
    this.route.disabled = !won;
    this.route.ariaPressed = String(route);
    const label = `Map${this.hasLevels ? ` of level ${this.level}` : ''}${route ? ', with the route' : ''}`;
    const src = route ? exhibit.route : exhibit.picture;
    if (this.level === exhibit.level && src) {
      const { width, height } = exhibit;
      fill(this.frame, element('img', { loading: 'lazy', width, height, alt: label, src }));
      return;
    }
    const [level, showsRoute] = [this.level, this.showsRoute];
    const [cave] = (await page.collection.setOf([exhibit])).caves;
    if (level !== this.level || showsRoute !== this.showsRoute) return;
    const picture = renderScene(page.collection.formatOf(exhibit).game.scene(cave, level), { route });
    fill(this.frame, toCanvas(picture, element('canvas', { role: 'img', 'aria-label': label })));
  }

  private notes(): Child[] {
    const { seed, author, remark, origin, level } = this.exhibit;
    const { origins } = this.page.collection.exhibition;
    const note = (...children: Child[]): HTMLElement => element('span', {}, ...children);
    return [
      element(
        'p',
        { className: 'note about' },
        seed !== undefined && note('seed ', element('code', { title: remark }, seed)),
        author !== '' && note('by ', element('bdi', {}, author)),
        origins.length > 1 && note('in ', element('bdi', {}, origins[origin].name)),
        level > 1 && note(`measured on level ${level}`),
      ),
      seed === undefined &&
        remark !== '' &&
        element('p', { className: 'note remark', dir: 'auto', title: remark }, remark),
    ];
  }

  private measures(): HTMLElement {
    const known = this.page.measures.filter(({ name }) => name in this.exhibit.measures);
    const { refusal } = this.exhibit;
    const why = refusal ? `Not played: ${refusal}.` : 'Not measured: it came without a winning replay.';
    if (known.length === 0) return element('p', { className: 'note unmeasured' }, why);
    const { measures } = this.exhibit;
    const [{ terms }] = this.page.levelsOf(this.exhibit);
    const untold = known.filter(({ name }) => terms[name] !== String(measures[name]));
    return measureList(untold, measures);
  }
}
