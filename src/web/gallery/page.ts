import type { CaveSet } from '../../games/format.js';
import { clamp } from '../../grid/geometry.js';
import type { Measure } from '../../grid/vocabulary.js';
import { counted } from '../../grid/words.js';
import { type Exhibit, type LevelFacts, levelsOf } from '../../pipeline/exhibit.js';
import { titleOf } from '../../pipeline/recipe.js';
import { element, fill } from '../common/dom.js';
import { messageOf } from '../common/errors.js';
import { DOWNLOADED } from '../player/player.js';
import { openPlayer } from '../player/theatre.js';
import { Card, type Surroundings } from './card.js';
import type { Collection } from './collection.js';
import { type Controls, makeControls } from './controls.js';
import { select } from './query.js';
import { downloadSets } from './saving.js';

/** Cards are built this many at a time, as the end of the list comes near. */
const BATCH = 24;
/** The frames take the shape of the middling picture, between square and this. */
const WIDEST_FRAME = 40 / 22;

export class GalleryPage implements Surroundings {
  readonly measures: readonly Measure[];
  readonly noun: string;
  private readonly controls: Controls;
  private readonly cards = new Map<Exhibit, Card>();
  private readonly ticked = new Set<Exhibit>();
  private readonly updatedLevels = new Map<Exhibit, LevelFacts[]>();
  private shown: readonly Exhibit[] = [];

  private readonly list = element('div', { className: 'cards' });
  private readonly count = element('span', { className: 'note count', role: 'status' });
  private readonly empty = element('p', { className: 'note empty' });
  private readonly more = element('button', { className: 'more', onclick: () => this.extend() }, 'Show more');
  private readonly routes = element('input', { type: 'checkbox', onchange: () => this.showRoutes() });
  private readonly all = element('input', { type: 'checkbox', onchange: () => this.tickShown() });
  private readonly save = element('button', { className: 'primary', onclick: () => this.downloadTicked() });
  private readonly message = element('p', { className: 'note message', role: 'status' });
  private readonly nearEnd = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.extend(), {
    rootMargin: '1200px',
  });

  constructor(readonly collection: Collection) {
    const { exhibits } = collection;
    const games = new Set(exhibits.map((exhibit) => collection.formatOf(exhibit).game));
    const nouns = new Set([...games].map((game) => game.customs.noun));
    this.noun = nouns.size === 1 ? [...nouns][0] : 'cave';
    fill(this.empty, `No ${this.noun} matches.`);
    const measures = new Map([...games].flatMap(({ vocabulary }) => vocabulary.measures.map((it) => [it.name, it])));
    this.measures = [...measures.values()].filter(({ name }) => exhibits.some((it) => name in it.measures));
    const subsets = {
      all: (): boolean => true,
      won: (exhibit: Exhibit): boolean => this.hasWin(exhibit),
      'not won': (exhibit: Exhibit): boolean => !this.hasWin(exhibit),
      ticked: (exhibit: Exhibit): boolean => this.isTicked(exhibit),
    };
    this.controls = makeControls({ measures: this.measures, subsets, onChange: () => this.refresh() });
  }

  mount(body: HTMLElement): void {
    const { title, sheets } = this.collection.exhibition;
    document.title = title;
    const aspects = this.collection.exhibits.map(({ width, height }) => width / height).sort((a, b) => a - b);
    this.list.style.setProperty('--aspect', String(clamp(aspects[aspects.length >> 1], 1, WIDEST_FRAME)));
    // A sheet opens in its own tab, so that the ticks are not lost.
    const links = sheets.map((href, index) =>
      element('a', { href, target: '_blank', 'aria-label': `Sheet ${index + 1}` }, index + 1),
    );
    const summary = element('summary', {}, 'Contact sheets');
    body.prepend(
      element(
        'header',
        { className: 'masthead' },
        element('h1', { dir: 'auto' }, title),
        this.count,
        element('details', { className: 'note' }, summary, element('nav', { className: 'row' }, ...links)),
        this.controls.form,
      ),
      element(
        'section',
        { className: 'row bar', 'aria-label': `The ${this.noun}s shown` },
        element('label', {}, this.routes, 'Routes'),
        element('label', {}, this.all, 'Tick all'),
        this.save,
        this.message,
      ),
      element('main', {}, this.list, this.empty, this.more),
    );
    document.addEventListener('keydown', (event) => {
      const isTyping = event.target === this.controls.search;
      if (event.key !== '/' || isTyping || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      this.controls.search.focus();
    });
    this.refresh();
  }

  isTicked(exhibit: Exhibit): boolean {
    return this.ticked.has(exhibit);
  }

  tick(exhibit: Exhibit, ticked: boolean): void {
    this.tickEach([exhibit], ticked);
  }

  levelsOf(exhibit: Exhibit): readonly LevelFacts[] {
    return this.updatedLevels.get(exhibit) ?? exhibit.levels;
  }

  open(exhibit: Exhibit, level: number, watch: boolean): void {
    void this.telling(async () => {
      const siblings = this.collection.siblingsOf(exhibit);
      const { game } = this.collection.formatOf(exhibit);
      const set = await this.collection.setOf(siblings);
      const save = (changed: CaveSet): Promise<string> => this.keepWins(siblings, changed);
      const name = titleOf(this.collection.exhibition.origins[exhibit.origin]);
      openPlayer({ game, set, name, cave: siblings.indexOf(exhibit) + 1, level, watch, save });
      return [];
    });
  }

  private hasWin(exhibit: Exhibit): boolean {
    return this.levelsOf(exhibit).some(({ won }) => won);
  }

  private selected(exhibits: readonly Exhibit[], query = this.controls.query()): Exhibit[] {
    const setNames = this.collection.exhibition.origins.map(({ name }) => name);
    return select(exhibits, query, setNames);
  }

  private refresh(): void {
    const { exhibits } = this.collection;
    this.shown = this.selected(exhibits);
    const some = this.shown.length < exhibits.length ? `${this.shown.length} of ` : '';
    fill(this.count, some, counted(exhibits.length, this.noun));
    this.empty.hidden = this.shown.length > 0;
    fill(this.list);
    this.extend();
    this.showTicks();
  }

  private extend(): void {
    const from = this.list.childElementCount;
    for (const exhibit of this.shown.slice(from, from + BATCH)) {
      const card = this.cards.get(exhibit) ?? new Card(exhibit, this, this.routes.checked);
      this.cards.set(exhibit, card);
      this.list.append(card.root);
    }
    this.more.hidden = this.list.childElementCount === this.shown.length;
    // Observing anew reports the button even if it has stayed in view.
    this.nearEnd.disconnect();
    this.nearEnd.observe(this.more);
  }

  private showRoutes(): void {
    for (const card of this.cards.values()) card.showRoute(this.routes.checked);
  }

  private tickShown(): void {
    this.tickEach(this.shown, this.all.checked);
  }

  private tickEach(exhibits: readonly Exhibit[], ticked: boolean): void {
    for (const exhibit of exhibits) {
      this.ticked[ticked ? 'add' : 'delete'](exhibit);
      this.cards.get(exhibit)?.showTick();
    }
    this.showTicks();
  }

  private showTicks(): void {
    const inView = this.shown.filter((exhibit) => this.isTicked(exhibit)).length;
    this.all.checked = inView > 0 && inView === this.shown.length;
    this.all.indeterminate = inView > 0 && !this.all.checked;
    this.save.disabled = this.ticked.size === 0;
    fill(this.save, 'Download', this.ticked.size > 0 && ` ${this.ticked.size}`);
    const unproven = [...this.ticked].filter((exhibit) => !this.hasWin(exhibit)).length;
    fill(this.message, unproven > 0 && `Ticked without a winning replay: ${counted(unproven, this.noun)}.`);
  }

  /** In the order on screen, with those that the filters hide. */
  private downloadTicked(): Promise<void> {
    const range = { measure: '', low: NaN, high: NaN };
    const query = { ...this.controls.query(), text: '', range, only: (it: Exhibit): boolean => this.isTicked(it) };
    const { exhibits, exhibition } = this.collection;
    return this.telling(() =>
      downloadSets(this.collection, this.selected(exhibits, query), `${exhibition.title} picks`),
    );
  }

  /** The page cannot write to its folder, so the set is offered as a download. */
  private async keepWins(siblings: readonly Exhibit[], changed: CaveSet): Promise<string> {
    const { collection } = this;
    const before = await collection.setOf(siblings);
    siblings.forEach((exhibit, index) => {
      const cave = changed.caves[index];
      if (cave === before.caves[index]) return;
      collection.replace(exhibit, cave);
      this.updatedLevels.set(exhibit, levelsOf(collection.formatOf(exhibit).game, cave));
      this.cards.get(exhibit)?.showLevels();
    });
    this.showTicks();
    const notes = await downloadSets(collection, siblings, titleOf(collection.exhibition.origins[siblings[0].origin]));
    return [DOWNLOADED, ...notes].join(' ');
  }

  /** Shows what the work has to say, or why it failed. */
  private async telling(work: () => Promise<string[]>): Promise<void> {
    const notes = await work().catch((error) => [messageOf(error)]);
    if (notes.length > 0) fill(this.message, notes.join(' '));
  }
}
