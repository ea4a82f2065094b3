import { counted } from '../../diagnostics/words.js';
import { clamp } from '../../grid/geometry.js';
import { titleOf } from '../../pipeline/generators/recipe.js';
import type { Exhibit } from '../../pipeline/pages/exhibit.js';
import { NOT_BETTER, type Saved, type Win, withWin } from '../../pipeline/pages/win.js';
import { element, fill } from '../common/dom.js';
import { messageOf } from '../common/errors.js';
import { openPlayer } from '../player/theatre.js';
import { DOWNLOADED } from '../player/wins.js';
import { Card, type Surroundings } from './card.js';
import type { Collection } from './collection.js';
import { type Controls, makeControls } from './controls.js';
import { select } from './query.js';
import { doubtsOf, downloadSets } from './saving.js';
import type { Visit } from './visit.js';

/** Cards are built this many at a time, as the end of the list comes near. */
const BATCH = 24;
/** The frames take the shape of the middling picture, between square and this. */
const WIDEST_FRAME = 40 / 22;

export class GalleryPage implements Surroundings {
  /** What the games call a cave. */
  private readonly noun: string;
  private readonly controls: Controls;
  private readonly cards = new Map<Exhibit, Card>();
  private shown: readonly Exhibit[] = [];

  private readonly list = element('div', { className: 'cards' });
  private readonly count = element('span', { className: 'note count', role: 'status' });
  private readonly empty = element('p', { className: 'note empty' });
  private readonly more = element('button', { className: 'more', onclick: () => this.extend() }, 'Show more');
  private readonly routes = element('input', { type: 'checkbox', onchange: () => this.showRoutes() });
  private readonly all = element('input', { type: 'checkbox', onchange: () => this.tickShown() });
  private readonly save = element('button', {
    className: 'primary',
    title: 'D comes here from anywhere',
    onclick: () => this.downloadTicked(),
  });
  /** A link for keyboard users. It follows the card that was ticked last, and shows only while it has the focus. */
  private readonly skip = element(
    'a',
    { className: 'skip', href: '#', onclick: (event) => this.focusInstead(event, this.save) },
    'Skip to Download',
  );
  private readonly message = element('p', { className: 'note message', role: 'status' });
  private readonly nearEnd = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && this.extend(), {
    rootMargin: '1200px',
  });

  constructor(
    readonly collection: Collection,
    readonly visit: Visit,
  ) {
    const { exhibits } = collection;
    const games = new Set(exhibits.map((exhibit) => collection.formatOf(exhibit).game));
    const nouns = new Set([...games].map((game) => game.noun));
    this.noun = nouns.size === 1 ? [...nouns][0] : 'cave';
    fill(this.empty, `No ${this.noun} matches.`);
    const measures = new Map([...games].flatMap(({ vocabulary }) => vocabulary.measures.map((it) => [it.name, it])));
    const isKnown = (name: string): boolean => exhibits.some((it) => name in collection.factsOf(it).measures);
    const subsets = {
      all: (): boolean => true,
      won: (exhibit: Exhibit): boolean => this.hasWin(exhibit),
      'not won': (exhibit: Exhibit): boolean => !this.hasWin(exhibit),
      ticked: (exhibit: Exhibit): boolean => this.isTicked(exhibit),
    };
    this.controls = makeControls({
      measures: [...measures.values()].filter(({ name }) => isKnown(name)),
      subsets,
      earlier: visit.value.fields,
      onChange: () => {
        visit.note({ fields: this.controls.values() });
        this.refresh(BATCH);
      },
    });
  }

  mount(body: HTMLElement): void {
    const { title, sheets } = this.collection.exhibition;
    document.title = title;
    const aspects = this.collection.exhibits.map(({ width, height }) => width / height).sort((a, b) => a - b);
    this.list.style.setProperty('--aspect', String(clamp(aspects[aspects.length >> 1], 1, WIDEST_FRAME)));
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
    document.addEventListener('keydown', (event) => this.keyDown(event));
    this.routes.checked = this.visit.value.routes;
    this.refresh(this.visit.value.cards);
  }

  tick(exhibit: Exhibit, ticked: boolean): void {
    const place = this.shown.indexOf(exhibit);
    this.tickEach([exhibit], ticked);
    // The card itself is gone if only ticked ones are shown.
    const card = this.cards.get(this.shown[Math.min(place, this.shown.length - 1)]);
    card?.box.focus({ preventScroll: true });
    card?.box.parentElement?.after(this.skip);
  }

  open(exhibit: Exhibit, level: number, watch: boolean): void {
    void this.telling(async () => {
      const siblings = this.collection.siblingsOf(exhibit);
      const { game } = this.collection.formatOf(exhibit);
      const set = await this.collection.setOf(siblings);
      const save = (win: Win, cave: unknown): Promise<Saved> => this.keepWin(siblings, win, cave);
      const name = titleOf(this.collection.exhibition.origins[exhibit.origin]);
      openPlayer({ game, set, name, cave: siblings.indexOf(exhibit) + 1, level, watch, save });
      return [];
    });
  }

  private keyDown(event: KeyboardEvent): void {
    const isTyping = event.target instanceof Element && event.target.matches('select');
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (document.querySelector('dialog[open]') || event.target === this.controls.search) return;
    if (event.key === '/') this.focusInstead(event, this.controls.search);
    if (event.key.toLowerCase() === 'd' && !isTyping && !isShortcut) this.focusInstead(event, this.save);
  }

  private focusInstead(event: Event, control: HTMLElement): void {
    event.preventDefault();
    // The bar is always in view.
    control.focus({ preventScroll: control === this.save });
  }

  private isTicked(exhibit: Exhibit): boolean {
    return this.visit.marksOf(exhibit).ticked ?? false;
  }

  private hasWin(exhibit: Exhibit): boolean {
    return this.collection.factsOf(exhibit).levels.some(({ won }) => won);
  }

  /** Shows the caves that pass the filters now, with cards for as many as had them before unless `cards` is given. */
  private refresh(cards = this.list.childElementCount): void {
    const { exhibits } = this.collection;
    this.shown = select(this.collection, this.controls.query());
    const some = this.shown.length < exhibits.length ? `${this.shown.length} of ` : '';
    fill(this.count, some, counted(exhibits.length, this.noun));
    this.empty.hidden = this.shown.length > 0;
    this.showCards(Math.max(cards, BATCH));
    this.showTicks();
  }

  private extend(): void {
    this.showCards(this.list.childElementCount + BATCH);
  }

  /** A card that stays is left in its place, where it keeps the focus. */
  private showCards(count: number): void {
    const wanted = new Set<Element>();
    for (const exhibit of this.shown.slice(0, count)) {
      const card = this.cards.get(exhibit) ?? new Card(exhibit, this);
      this.cards.set(exhibit, card);
      wanted.add(card.root);
    }
    for (const root of [...this.list.children]) if (!wanted.has(root)) root.remove();
    let next = this.list.firstElementChild;
    for (const root of wanted) {
      if (root === next) next = root.nextElementSibling;
      else this.list.insertBefore(root, next);
    }
    this.visit.note({ cards: wanted.size });
    this.more.hidden = wanted.size === this.shown.length;
    // Observing anew reports the button even if it has stayed in view.
    this.nearEnd.disconnect();
    this.nearEnd.observe(this.more);
  }

  private showRoutes(): void {
    this.visit.note({ routes: this.routes.checked });
    const chosen = this.collection.exhibits.filter((it) => this.visit.marksOf(it).route !== undefined);
    this.visit.mark(chosen, { route: undefined });
    for (const card of this.cards.values()) void card.showLevel();
  }

  private tickShown(): void {
    this.tickEach(this.shown, this.all.checked);
  }

  private tickEach(exhibits: readonly Exhibit[], ticked: boolean): void {
    this.visit.mark(exhibits, { ticked });
    for (const exhibit of exhibits) this.cards.get(exhibit)?.showTick();
    this.refresh();
  }

  private showTicks(): void {
    const ticked = this.collection.exhibits.filter((exhibit) => this.isTicked(exhibit));
    const inView = this.shown.filter((exhibit) => this.isTicked(exhibit)).length;
    this.all.checked = inView > 0 && inView === this.shown.length;
    this.all.indeterminate = inView > 0 && !this.all.checked;
    this.save.disabled = this.skip.hidden = ticked.length === 0;
    fill(this.save, 'Download', ticked.length > 0 && ` ${ticked.length}`);
    fill(this.message, doubtsOf(this.collection, ticked, 'Ticked', this.noun).join(' '));
  }

  /** In the order on screen, with those that the filters hide. */
  private downloadTicked(): Promise<void> {
    const range = { measure: '', low: NaN, high: NaN };
    const query = { ...this.controls.query(), text: '', range, only: (it: Exhibit): boolean => this.isTicked(it) };
    const { collection } = this;
    return this.telling(() => this.download(select(collection, query), `${collection.exhibition.title} picks`));
  }

  /** Returns what the user should know of it. */
  private async download(exhibits: readonly Exhibit[], name: string): Promise<string[]> {
    const notes = await downloadSets(this.collection, exhibits, name);
    return [...doubtsOf(this.collection, exhibits, 'Downloaded', this.noun), ...notes];
  }

  /** The page cannot write to its folder, so the set is offered as a download. */
  private async keepWin(siblings: readonly Exhibit[], win: Win, played: unknown): Promise<Saved> {
    const { collection } = this;
    const exhibit = siblings[win.cave - 1];
    const cave = withWin(collection.formatOf(exhibit).game, played, win) ?? played;
    if (cave === played) return { cave, message: NOT_BETTER };
    collection.replace(exhibit, cave);
    this.cards.get(exhibit)?.showLevels();
    this.refresh();
    const notes = await this.download(siblings, titleOf(collection.exhibition.origins[exhibit.origin]));
    return { cave, message: [DOWNLOADED, ...notes].join(' ') };
  }

  /** Shows what the work has to say, or why it failed. */
  private async telling(work: () => Promise<string[]>): Promise<void> {
    const notes = await work().catch((error) => [messageOf(error)]);
    if (notes.length > 0) fill(this.message, notes.join(' '));
  }
}
