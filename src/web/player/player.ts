import { type Engine, engineOf } from '../../games/engine.js';
import './player.css';
import './menu.css';
import './touch.css';
import { capitalised } from '../../diagnostics/words.js';
import type { CaveSet } from '../../games/format.js';
import type { Game } from '../../games/game.js';
import type { World } from '../../games/puzzles.js';
import { clamp } from '../../grid/geometry.js';
import type { PlayPreferences } from '../../pipeline/pages/protocol.js';
import { element, fill } from '../common/dom.js';
import { Controls } from './controls.js';
import { GameView } from './game-view.js';
import type { CaveAndLevel, Course } from './match.js';
import { MenuView } from './menu-view.js';
import { TitleBar, whyUnplayable } from './parts.js';
import { Preferences } from './preferences.js';
import { ReplayView } from './replay-view.js';
import { type Scores, storedScores } from './scores.js';
import { Sound } from './sound.js';
import { unsavedBar } from './unsaved-bar.js';
import type { Shell, View } from './view.js';
import { type SaveWin, Wins } from './wins.js';
import { Profiles } from './world/profiles.js';
import { PuzzleView } from './world/puzzle-view.js';
import type { WorldShell } from './world/standing.js';
import { WorldView } from './world/world-view.js';

export interface PlayerOptions {
  readonly game: Game;
  readonly set: CaveSet;
  /** For a set that has no name of its own. */
  readonly name?: string;
  /** Where to start, counted from 1. Without a cave, the player opens on its menu. */
  readonly cave?: number;
  readonly level?: number;
  /** Shows the stored solution of that cave and level, not a new game. */
  readonly watch?: boolean;
  /** These hold over the stored ones until the person chooses otherwise, and are not stored. */
  readonly preferences?: PlayPreferences;
  /** Without it, the set with a new win is offered as a download. */
  readonly save?: SaveWin;
  /** If given, the player has a way out, which calls this. */
  readonly onClose?: () => void;
}

interface Player {
  /** Stops the game and its sound, and removes all listeners. */
  destroy(): void;
}

/** Fills an element with the player. The element's `data-status`, `data-frame` and `data-digest` follow the game. */
export function mountPlayer(root: HTMLElement, options: PlayerOptions): Player {
  return new MountedPlayer(root, options);
}

class MountedPlayer implements Player, Shell {
  readonly game: Game;
  readonly course: Course;
  readonly engine: Engine;
  readonly close: (() => void) | undefined;
  readonly preferences: Preferences;
  readonly scores: Scores;
  readonly sound = new Sound(() => this.preferences.value.sound);
  readonly wins: Wins;
  /** Present if the set is a world. */
  readonly profiles: Profiles | undefined;
  private known: { readonly set: CaveSet; readonly world: World | undefined };
  private view: View;
  private readonly notice = element('p', { className: 'player-notice', role: 'status' });
  private readonly frame = element('div', { className: 'player' });
  private readonly mounted = new AbortController();
  private readonly controls: Controls;
  private lastTick: number | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly options: PlayerOptions,
  ) {
    const { game, set, onClose } = options;
    const engine = engineOf(game);
    const campaign = engine.campaign(set);
    const facts = set.caves
      .map((cave) => game.caves.describe(cave))
      .map(({ name, levels }) => ({ name, levels: Math.min(levels, campaign.levels ?? levels) }));
    this.game = game;
    this.preferences = new Preferences(() => localStorage, options.preferences);
    this.engine = engine;
    this.close = onClose;
    this.course = {
      ...campaign,
      name: campaign.name || (options.name ?? ''),
      stages: campaign.stages.map((stage, index) => ({ ...stage, ...facts[index] })),
    };
    this.scores = storedScores(() => localStorage, game, set);
    this.wins = new Wins(game, set, this.course.name, options.save);
    this.known = { set, world: campaign.world };
    this.profiles = campaign.world && new Profiles(() => localStorage, game.name);

    const { signal } = this.mounted;
    window.addEventListener('storage', () => this.profiles?.load(), { signal });
    window.addEventListener('pagehide', () => this.view.quit?.(), { signal });
    window.addEventListener('beforeunload', (event) => this.isLeavingRash && event.preventDefault(), { signal });
    this.controls = new Controls(root, () => this.view, engine.conventions.snaps, signal);
    for (const type of ['keydown', 'pointerup']) root.addEventListener(type, () => this.sound.wake(), { signal });
    fill(root, this.frame);
    this.view = this.firstView();
    this.show(this.view);
    requestAnimationFrame((now) => this.tick(now));
  }

  destroy(): void {
    if (this.mounted.signal.aborted) return;
    this.mounted.abort();
    this.view.quit?.();
    this.sound.close();
    this.frame.remove();
    for (const name of ['status', 'frame', 'digest']) delete this.root.dataset[name];
  }

  get world(): World | undefined {
    const { set } = this.wins;
    // A new solution may be the best that is known.
    if (set !== this.known.set) this.known = { set, world: this.engine.campaign(set).world };
    return this.known.world;
  }

  caveAt(cave: number): unknown {
    return this.wins.set.caves[cave - 1];
  }

  showMenu(place: CaveAndLevel): void {
    // The menu shows the score of the game that is left.
    this.view.quit?.();
    const bar = unsavedBar(this, () => this.showMenu(place));
    this.show(this.menuView(place), bar);
  }

  showGame(place: CaveAndLevel, players: number): void {
    this.show(this.gameView(place, players));
  }

  showReplay(place: CaveAndLevel): void {
    this.show(this.replayView(place));
  }

  /** Ctrl snaps and W moves up, but a browser keeps the two together for closing the tab. */
  private get isLeavingRash(): boolean {
    return this.wins.isAtRisk || (this.view.status === 'playing' && this.controls.snapsByCtrl);
  }

  private firstView(): View {
    const { cave: wanted, level = 1, watch, onClose } = this.options;
    const { stages } = this.course;
    if (stages.length === 0) return emptyView(this);
    const cave = clamp(wanted ?? this.firstChoice() + 1, 1, stages.length);
    const place = { cave, level: clamp(level, 1, stages[cave - 1].levels) };
    if (wanted === undefined || whyUnplayable(this, place)) return this.menuView(place);
    return watch ? this.replayView(place, onClose) : this.gameView(place, 1);
  }

  private isWorld(): this is WorldShell {
    return this.world !== undefined;
  }

  private menuView(place: CaveAndLevel): View {
    return this.isWorld() ? new WorldView(this, place) : new MenuView(this, place);
  }

  private gameView(place: CaveAndLevel, players: number): View {
    return this.isWorld() ? new PuzzleView(this, place) : new GameView(this, place, players);
  }

  /** A world opens at the first level that the profile has not finished. Counted from 0. */
  private firstChoice(): number {
    if (!this.isWorld()) return this.course.stages.findIndex((it) => it.selectable);
    const { results } = this.profiles.current;
    return this.world.puzzles.findIndex(({ key }) => !results[key]);
  }

  /** Without a solution it gives the menu, which says so. */
  private replayView(place: CaveAndLevel, leave = (): void => this.showMenu(place)): View {
    const recording = this.engine.recording(this.caveAt(place.cave), place.level);
    return recording ? new ReplayView(this, place, recording, leave) : this.menuView(place);
  }

  private show(view: View, bar?: HTMLElement): void {
    this.view = view;
    fill(this.frame, view.element, bar, this.notice);
    this.sound.wake();
    this.paint(0);
    view.focus();
  }

  private tick(now: number): void {
    if (this.mounted.signal.aborted) return;
    const elapsedMs = now - (this.lastTick ?? now);
    this.lastTick = now;
    this.controls.poll();
    // A gamepad may just have closed the player.
    if (this.mounted.signal.aborted) return;
    this.paint(elapsedMs);
    requestAnimationFrame((next) => this.tick(next));
  }

  private paint(elapsedMs: number): void {
    const { view, root, notice } = this;
    view.tick(elapsedMs);
    const { status, playing } = view;
    const frame = String(playing?.frame ?? '');
    if (root.dataset.status !== status || root.dataset.frame !== frame || elapsedMs === 0) {
      Object.assign(root.dataset, { status, frame, digest: playing?.digest() ?? '' });
    }
    // A warning about the storage would take room from the cave, so it is not shown during play.
    const keepers = [this.preferences, this.profiles ?? this.scores];
    const problems = status === 'playing' ? '' : keepers.flatMap(({ problem }) => problem || []).join(' ');
    if (notice.textContent !== problems) fill(notice, problems || undefined);
  }
}

function emptyView(shell: Shell): View {
  const title = new TitleBar(shell);
  const plural = `${shell.game.noun}s`;
  title.show(shell.course.name || capitalised(plural), `This set has no ${plural}.`);
  const view = element('div', { className: 'player-view' }, title.element);
  return {
    element: view,
    status: 'menu',
    focus: () => view.querySelector('button')?.focus(),
    tick() {},
    press: () => false,
  };
}
