import { type Exhibit, type Facts, type LevelFacts, measuresOf, pictured } from '../../pipeline/pages/exhibit.js';
import { renderScene } from '../../render/scene.js';
import { toCanvas } from '../common/canvas.js';
import { type Child, element, fill } from '../common/dom.js';
import { measureList } from '../common/measures.js';
import type { Caption, Collection } from './collection.js';
import type { Visit } from './visit.js';
import { enlarge } from './zoom.js';

/** What the cards share, and what they ask of the page. */
export interface Surroundings {
  readonly collection: Collection;
  readonly visit: Visit;
  tick(exhibit: Exhibit, ticked: boolean): void;
  open(exhibit: Exhibit, level: number, watch: boolean): void;
}

/** A picture within this size is enlarged on its card, and would blur. A larger one needs smoothing as it shrinks. */
const SMALL = { width: 320, height: 192 };

/** One cave: its picture, its facts, and its buttons. */
export class Card {
  readonly root: HTMLElement;
  readonly box: HTMLInputElement;
  private readonly caption: Caption;
  private readonly frame: HTMLButtonElement;
  private readonly figures = element('div', { className: 'figures' });
  private readonly table = element('table', { className: 'levels' });
  private readonly watch: HTMLButtonElement;
  private readonly route: HTMLButtonElement;
  /** By level. Measuring plays a level many times over. */
  private readonly measured = new Map<number, Facts['measures']>();
  /** Counts the calls of `showLevel`, so that one that had to wait gives way to a later one. */
  private showings = 0;

  constructor(
    private readonly exhibit: Exhibit,
    private readonly page: Surroundings,
  ) {
    this.caption = page.collection.captionOf(exhibit);
    const { title } = this.caption;
    const button = (label: string, onclick: () => void, className?: string): HTMLButtonElement =>
      element('button', { className, onclick, 'aria-label': `${label}: ${title}` }, label);
    const play = button('Play', () => page.open(exhibit, this.level, false), 'primary');
    play.disabled = exhibit.refusal !== undefined;
    this.frame = button('Enlarge', () => this.enlarge(), 'picture');
    this.frame.classList.toggle('pixels', exhibit.width <= SMALL.width && exhibit.height <= SMALL.height);
    this.box = element('input', { type: 'checkbox', onchange: () => page.tick(exhibit, this.box.checked) });
    this.watch = button('Watch', () => page.open(exhibit, this.level, true));
    this.route = button('Route', () => this.choose({ route: !this.wantsRoute }));
    const label = element('label', {}, this.box, element('bdi', { className: 'name' }, title));
    this.root = element(
      'article',
      { className: 'card', 'aria-label': title },
      this.frame,
      element('h2', {}, label, element('span', { className: 'note' }, `#${exhibit.number}`)),
      ...this.notes(),
      this.figures,
      this.table,
      element('div', { className: 'row actions' }, play, this.watch, this.route, this.animationLink()),
    );
    this.showTick();
    this.showLevels();
  }

  showTick(): void {
    this.box.checked = this.page.visit.marksOf(this.exhibit).ticked ?? false;
  }

  showLevels(): void {
    const { levels } = this.facts;
    this.measured.set(this.facts.level, this.facts.measures);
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
      row('replay', verdictOf),
    );
    void this.showLevel();
  }

  /** The folder has the pictures and measures of one level. Those of any other are worked out here. */
  async showLevel(): Promise<void> {
    const showing = ++this.showings;
    const { won } = this.facts.levels[this.level - 1];
    this.watch.disabled = !won;
    this.route.disabled = !won;
    this.route.ariaPressed = String(this.showsRoute);
    const cave = this.pictureFile ? undefined : await this.cave();
    if (showing !== this.showings) return;
    fill(this.frame, this.picture(cave));
    fill(this.figures, ...this.measures(cave));
  }

  private get facts(): Facts {
    return this.page.collection.factsOf(this.exhibit);
  }

  private get level(): number {
    const { level, levels } = this.facts;
    return Math.min(this.page.visit.marksOf(this.exhibit).level ?? level, levels.length);
  }

  private get wantsRoute(): boolean {
    const { visit } = this.page;
    return visit.marksOf(this.exhibit).route ?? visit.value.routes;
  }

  private get showsRoute(): boolean {
    return this.wantsRoute && this.facts.levels[this.level - 1].won;
  }

  /** Whether the game has levels of difficulty to choose from. */
  private get hasLevels(): boolean {
    return this.page.collection.formatOf(this.exhibit).game.levels > 1;
  }

  /** The file that shows what is chosen, if there is one. A new replay may take another route. */
  private get pictureFile(): string | undefined {
    const { exhibit } = this;
    if (this.facts !== exhibit || this.level !== exhibit.level) return undefined;
    return this.showsRoute ? exhibit.route : exhibit.picture;
  }

  private async cave(): Promise<unknown> {
    return (await this.page.collection.setOf([this.exhibit])).caves[0];
  }

  private choose(choice: { level: number } | { route: boolean }): void {
    this.page.visit.mark([this.exhibit], choice);
    void this.showLevel();
  }

  private levelChoice(level: number): HTMLElement {
    const onchange = (): void => this.choose({ level });
    const name = `level-${this.exhibit.number}`;
    const checked = level === this.level;
    const radio = element('input', { type: 'radio', name, checked, onchange, 'aria-label': `Level ${level}` });
    return element('label', {}, radio, level);
  }

  /** `cave` is needed unless there is a `pictureFile`. */
  private picture(cave: unknown): HTMLElement {
    const { exhibit, level, pictureFile: src, showsRoute: route } = this;
    const label = `Map${this.hasLevels ? ` of level ${level}` : ''}${route ? ', with the route' : ''}`;
    const { width, height } = exhibit;
    if (src) return element('img', { loading: 'lazy', width, height, alt: label, src });
    const scene = pictured(this.page.collection.formatOf(exhibit).game, cave, level);
    const picture = renderScene({ ...scene, stages: exhibit.stages }, { route });
    return toCanvas(picture, element('canvas', { role: 'img', 'aria-label': label }));
  }

  private async enlarge(): Promise<void> {
    const picture = this.picture(await this.cave());
    enlarge(picture, this.exhibit, this.caption.title + (this.hasLevels ? `, level ${this.level}` : ''));
  }

  private animationLink(): Child {
    const { animation: href, level } = this.exhibit;
    const text = this.hasLevels ? `GIF of level ${level}` : 'GIF';
    return href && element('a', { href, target: '_blank', 'aria-label': `${text}: ${this.caption.title}` }, text);
  }

  private notes(): Child[] {
    const { seed, author, remark, file } = this.caption;
    const stages = (this.exhibit.stages ?? []).map(({ name, optional }, index) =>
      optional ? `${name} (optional)` : `${index + 1}. ${name}`,
    );
    const note = (...children: Child[]): HTMLElement => element('span', {}, ...children);
    return [
      element(
        'p',
        { className: 'note about' },
        seed !== '' && note('seed ', element('code', { title: this.exhibit.remark }, seed)),
        author !== '' && note('by ', element('bdi', {}, author)),
        file !== '' && note('in ', element('bdi', {}, file)),
      ),
      remark !== '' && element('p', { className: 'note remark', dir: 'auto', title: remark }, remark),
      stages.length > 0 && element('p', { className: 'note stages' }, stages.join(', ')),
    ];
  }

  /** `cave` is needed for any level but that of the facts. */
  private measures(cave: unknown): Child[] {
    const { facts, level, hasLevels } = this;
    const { game } = this.page.collection.formatOf(this.exhibit);
    const { terms, won } = facts.levels[level - 1];
    if (won && !this.measured.has(level)) this.measured.set(level, measuresOf(game, cave, level, facts.seed));
    const values = this.measured.get(level) ?? {};
    const known = game.vocabulary.measures.filter(({ name }) => name in values);
    if (known.length === 0) {
      const unwon = `Not measured: ${hasLevels ? `level ${level}` : 'it'} has no winning replay.`;
      return [element('p', { className: 'note unmeasured' }, facts.refusal ? `Not played: ${facts.refusal}.` : unwon)];
    }
    const untold = known.filter(({ name }) => terms[name] !== String(values[name]));
    return [
      hasLevels && element('p', { className: 'note' }, `Measured on level ${level}`),
      measureList(untold, values),
    ];
  }
}

function verdictOf({ won, lost }: LevelFacts): HTMLElement {
  if (lost) return element('span', { className: 'bad' }, won ? 'wins, loses' : 'loses');
  return element('span', { className: won ? 'good' : 'note' }, won ? 'wins' : '–');
}
