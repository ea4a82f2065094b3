import type { Playing } from '../../games/playing.js';
import { type Child, element, fill } from '../common/dom.js';
import type { Action } from './input.js';
import type { Place } from './match.js';
import { button, caveName, choice, prefer, settings, TitleBar } from './parts.js';
import { Screen } from './screen.js';
import type { HighScore } from './storage.js';
import type { Shell, View } from './view.js';

const KEY_HELP: readonly (readonly [what: string, ...keys: string[]])[] = [
  ['Move', '← ↑ ↓ →', 'W A S D'],
  ['Snap, without moving', 'Shift', 'Ctrl', 'Space'],
  ['Pause', 'P'],
  ['Restart, for a life', 'Esc'],
];

/** The choice of cave and level, the preferences and the high scores. */
export class MenuView implements View {
  readonly element: HTMLElement;
  readonly status = 'menu';
  private preview: Playing | undefined;
  private shownMs = 0;
  private readonly screen = new Screen();
  private readonly levels = element('div');
  private readonly remark = element('p', { className: 'note' });
  private readonly starter = button(
    'Play',
    () => this.shell.showGame(this.place, this.shell.preferences.value.players),
    'primary',
  );
  private readonly watcher = button('Watch solution', () => this.shell.showReplay(this.place));

  constructor(
    private readonly shell: Shell,
    private place: Place,
  ) {
    const { course, preferences, scores } = shell;
    const count = course.stages.length;
    const title = new TitleBar(shell);
    title.show(course.name || 'Caves', count === 1 ? '1 cave' : `${count} caves`);
    const caves = course.stages.map((_, index) => [index + 1, `${index + 1}. ${caveName(course, index + 1)}`] as const);
    const players = [
      [1, 'One'],
      [2, 'Two, in turn'],
    ] as const;
    const form = element(
      'div',
      { className: 'player-start' },
      choice('Cave', caves, place.cave, (cave) => this.chooseCave(cave)),
      element(
        'div',
        { className: 'player-fields' },
        this.levels,
        choice('Players', players, preferences.value.players, (it) => prefer(shell, { players: it })),
      ),
      element('div', { className: 'row' }, this.starter, this.watcher),
      this.remark,
      element('div', { className: 'player-fields' }, ...settings(shell)),
    );
    const body = element(
      'div',
      { className: 'player-menu' },
      element('div', { className: 'player-preview' }, this.screen.canvas),
      form,
      section('High scores', scoreTable(scores.value)),
      section('Keys', keyHelp()),
    );
    this.element = element(
      'div',
      { className: 'player-view' },
      title.element,
      element('div', { className: 'player-scroll' }, body),
    );
    this.chooseCave(place.cave);
  }

  focus(): void {
    (this.starter.disabled ? this.element.querySelector('select') : this.starter)?.focus({ preventScroll: true });
  }

  tick(elapsedMs: number): void {
    this.shownMs += elapsedMs;
    if (this.preview) this.screen.draw(this.preview, 'whole', this.shownMs, elapsedMs);
  }

  press(_source: string, action: Action, repeat: boolean): boolean {
    if (action !== 'escape') return false;
    if (!repeat) this.shell.close?.();
    return true;
  }

  private chooseCave(cave: number): void {
    const { levels } = this.shell.course.stages[cave - 1];
    const level = Math.min(this.place.level, levels);
    const options = Array.from({ length: levels }, (_, index) => [index + 1, String(index + 1)] as const);
    fill(
      this.levels,
      choice('Level', options, level, (it) => this.choose({ cave, level: it })),
    );
    this.choose({ cave, level });
  }

  private choose(place: Place): void {
    const { game, course } = this.shell;
    const cave = this.shell.caveAt(place.cave);
    const recording = game.recording(cave, place.level);
    // A set that bars every cave could not be played at all, so it bars none.
    const barred = !course.stages[place.cave - 1].selectable && course.stages.some((it) => it.selectable);
    this.place = place;
    this.preview = recording?.start ?? game.play(cave, place.level, 0);
    this.screen.recentre();
    this.starter.disabled = barred;
    this.watcher.disabled = !recording;
    fill(
      this.remark,
      barred && 'The set lets no game start here. ',
      !recording && 'This level has no stored solution.',
    );
  }
}

function section(title: string, content: Child): HTMLElement {
  return element('section', { 'aria-label': title }, element('h3', {}, title), content);
}

function scoreTable(scores: readonly HighScore[]): HTMLElement {
  if (scores.length === 0) return element('p', { className: 'note' }, 'None yet for this set.');
  const line = (tag: 'th' | 'td', cells: readonly Child[]): HTMLElement =>
    element('tr', {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element(
    'table',
    {},
    line('th', ['#', 'Name', 'Cave/level', 'Speed', 'Score']),
    ...scores.map(({ name, cave, level, speed, score }, index) =>
      line('td', [index + 1, name, `${cave}/${level}`, speed, score]),
    ),
  );
}

function keyHelp(): HTMLElement {
  const lines = KEY_HELP.flatMap(([what, ...keys]) => [
    element('dt', {}, what),
    element('dd', {}, ...keys.map((key) => element('kbd', {}, key))),
  ]);
  return element('dl', { className: 'player-keys' }, ...lines);
}
