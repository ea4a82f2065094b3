import './world.css';
import { capitalised, counted } from '../../../diagnostics/words.js';
import type { Playing } from '../../../games/playing.js';
import { button, element, fill, row } from '../../common/dom.js';
import { Veil } from '../dialog.js';
import { settings } from '../fields.js';
import { type Action, isHeading } from '../input.js';
import type { CaveAndLevel } from '../match.js';
import { caveName, StatusBar, TitleBar } from '../parts.js';
import { Screen } from '../screen.js';
import type { View } from '../view.js';
import { ProfilePanel } from './profile-panel.js';
import { parFigure, prizeFigures, type WorldShell } from './standing.js';
import { WorldMap } from './world-map.js';

const LEGEND =
  'Under each level: your fewest moves / the best possible (“?” if it is not proven). Choose a level again to play it.';

/** The menu of a world: its map, the level that is chosen, and the profiles. */
export class WorldView implements View {
  readonly element: HTMLElement;
  readonly status = 'menu';
  private map: WorldMap | undefined;
  private preview: Playing | undefined;
  private shownMs = 0;
  /** What the results on screen were taken from. */
  private shownProfiles: unknown[] = [];
  private readonly title: TitleBar;
  private readonly panel: ProfilePanel;
  private readonly screen = new Screen();
  private readonly land = element('div', { className: 'world-land' });
  private readonly pager = element('div', { className: 'row world-pager' });
  private readonly name = element('h3');
  private readonly figures = new StatusBar();
  private readonly watcher = button('Watch solution', () => this.shell.showReplay(this.place));
  private readonly veil: Veil;

  constructor(
    private readonly shell: WorldShell,
    private place: CaveAndLevel,
  ) {
    this.title = new TitleBar(shell);
    this.panel = new ProfilePanel(shell.profiles, (dialog) => this.ask(dialog));
    const side = element(
      'div',
      { className: 'player-start' },
      this.name,
      element('div', { className: 'player-preview' }, this.screen.canvas),
      this.figures.element,
      row(
        button('Play', () => this.play(), 'primary'),
        this.watcher,
      ),
      this.panel.element,
      element('div', { className: 'player-fields' }, ...settings(shell)),
    );
    const legend = element('p', { className: 'note' }, LEGEND);
    const main = element('div', { className: 'player-start' }, this.land, this.pager, legend);
    const body = element(
      'div',
      { className: 'player-scroll' },
      element('div', { className: 'player-menu' }, main, side),
    );
    this.veil = new Veil(body);
    this.element = element('div', { className: 'player-view world' }, this.title.element, body, this.veil.element);
    this.choose(place.cave);
  }

  focus(): void {
    this.map?.focus(this.place.cave);
  }

  tick(elapsedMs: number): void {
    const { all, chosen } = this.shell.profiles;
    if (all !== this.shownProfiles[0] || chosen !== this.shownProfiles[1]) {
      this.shownProfiles = [all, chosen];
      this.showResults();
    }
    this.shownMs += elapsedMs;
    this.map?.labelNext();
    if (this.preview) this.screen.draw(this.preview, 'whole', this.shownMs, elapsedMs);
  }

  press(_source: string, action: Action, repeat: boolean): boolean {
    if (isHeading(action)) return this.map?.walk(action) ?? false;
    if (action !== 'escape') return false;
    if (!repeat) this.veil.isUp ? this.ask() : this.shell.close?.();
    return true;
  }

  private play(): void {
    this.shell.showGame(this.place, 1);
  }

  private choose(cave: number): void {
    const { shell } = this;
    const number = Math.floor((cave - 1) / shell.world.levelsPerMap);
    if (number !== this.map?.number) this.showMap(number);
    this.map?.mark(cave);
    this.place = { ...this.place, cave };
    this.preview = shell.engine.play(shell.caveAt(cave), this.place.level, 0);
    this.watcher.disabled = !shell.engine.recording(shell.caveAt(cave), this.place.level);
    fill(this.name, `${cave}. ${caveName(shell, cave)}`);
    this.showFigures();
  }

  private showMap(number: number): void {
    const { levelsPerMap, puzzles } = this.shell.world;
    const maps = Math.ceil(puzzles.length / levelsPerMap);
    this.map = new WorldMap(
      this.shell,
      number,
      (cave) => this.choose(cave),
      () => this.play(),
    );
    const turner = (label: string, to: number): HTMLElement => {
      const turn = button(label, () => {
        this.choose(to * levelsPerMap + 1);
        this.focus();
      });
      turn.disabled = to < 0 || to >= maps;
      return turn;
    };
    fill(this.land, this.map.element);
    fill(
      this.pager,
      turner('Previous map', number - 1),
      `Map ${number + 1} of ${maps}`,
      turner('Next map', number + 1),
    );
    this.pager.hidden = maps === 1;
  }

  private showResults(): void {
    const { world, profiles, course, game } = this.shell;
    const results = world.puzzles.flatMap(({ key }) => profiles.current.results[key] ?? []);
    const sum = (counts: readonly { prizes: number }[]): number => counts.reduce((all, it) => all + it.prizes, 0);
    const progress = [
      `${results.length} of ${counted(world.puzzles.length, game.noun)} finished`,
      `${sum(results)} of ${counted(sum(world.puzzles), world.prize)}`,
    ];
    this.title.show(course.name || `${capitalised(game.noun)}s`, progress.join(' · '));
    this.panel.show();
    this.map?.relabel();
    this.showFigures();
  }

  private showFigures(): void {
    const { world, profiles } = this.shell;
    const puzzle = world.puzzles[this.place.cave - 1];
    const result = profiles.current.results[puzzle.key];
    const figures = [
      { label: 'Your best', value: String(result?.moves ?? '–') },
      parFigure(puzzle.par(), result?.moves),
      ...prizeFigures(world, result?.prizes ?? 0, puzzle.prizes),
    ];
    this.figures.show(figures);
  }

  private ask(dialog?: HTMLElement): void {
    this.veil.show(dialog);
    if (!dialog) this.focus();
  }
}
