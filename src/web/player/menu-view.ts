import { capitalised, counted } from '../../diagnostics/words.js';
import type { Cheat } from '../../games/playing.js';
import type { Scene } from '../../pixels/picture.js';
import { button, type Child, element, fill, row } from '../common/dom.js';
import { choice, prefer, settings, toggle } from './fields.js';
import type { Action } from './input.js';
import type { CaveAndLevel } from './match.js';
import { caveName, TitleBar, whyUnplayable } from './parts.js';
import { Screen, type Shown } from './screen.js';
import type { Shell, View } from './view.js';

const MOVE_LETTERS = ['W', 'A', 'S', 'D'];

/** The choice of cave and level, the preferences and the high scores. */
export class MenuView implements View {
  readonly element: HTMLElement;
  readonly status = 'menu';
  private preview: Shown | undefined;
  private shownMs = 0;
  private readonly screen = new Screen();
  private readonly levels = element('div');
  private readonly cheatSwitch = element('div');
  private readonly keys = element('div');
  private readonly scores = element('div');
  private readonly remark = element('p', { className: 'note' });
  private readonly starter = button(
    'Play',
    () => this.shell.showGame(this.place, this.shell.preferences.value.players),
    'primary',
  );
  private readonly watcher = button('Watch solution', () => this.shell.showReplay(this.place));

  constructor(
    private readonly shell: Shell,
    private place: CaveAndLevel,
  ) {
    const { course, game, preferences } = shell;
    const noun = capitalised(game.noun);
    const title = new TitleBar(shell);
    title.show(course.name || `${noun}s`, counted(course.stages.length, game.noun));
    const caves = course.stages.map((_, index) => [index + 1, `${index + 1}. ${caveName(shell, index + 1)}`] as const);
    const players = [
      [1, 'One'],
      [2, 'Two, in turn'],
    ] as const;
    const form = element(
      'div',
      { className: 'player-start' },
      choice(noun, caves, place.cave, (cave) => this.chooseCave(cave)),
      element(
        'div',
        { className: 'player-fields' },
        hasLevels(shell) && this.levels,
        choice('Players', players, preferences.value.players, (it) => prefer(shell, { players: it })),
      ),
      row(this.starter, this.watcher),
      this.remark,
      element('div', { className: 'player-fields' }, ...settings(shell)),
      element(
        'div',
        { className: 'player-fields' },
        toggle('Autosave scores', preferences.value.autosaveScores, (on) => prefer(shell, { autosaveScores: on })),
        this.cheatSwitch,
      ),
    );
    const body = element(
      'div',
      { className: 'player-menu' },
      element('div', { className: 'player-preview' }, this.screen.canvas),
      form,
      section('High scores', this.scores),
      section('Keys', this.keys),
    );
    this.element = element(
      'div',
      { className: 'player-view' },
      title.element,
      element('div', { className: 'player-scroll' }, body),
    );
    this.showScores();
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

  private showScores(): void {
    const { scores } = this.shell;
    const saver = button('Save scores', () => {
      scores.save();
      this.showScores();
      this.focus();
    });
    const note = element('span', { className: 'note' }, 'New scores are lost when the player is closed.');
    fill(this.scores, scoreTable(this.shell), !scores.isSaved && row(saver, note));
  }

  private offer(cheats: readonly Cheat[]): void {
    const { shell } = this;
    const showKeys = (): void => fill(this.keys, ...keyHelp(shell, shell.preferences.value.cheats ? cheats : []));
    const turn = (on: boolean): void => {
      prefer(shell, { cheats: on });
      showKeys();
    };
    this.cheatSwitch.hidden = cheats.length === 0;
    fill(this.cheatSwitch, cheats.length > 0 && toggle('Cheats', shell.preferences.value.cheats, turn));
    showKeys();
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

  private choose(place: CaveAndLevel): void {
    const { game, engine, course } = this.shell;
    const cave = this.shell.caveAt(place.cave);
    const refusal = whyUnplayable(this.shell, place);
    const recording = refusal ? undefined : engine.recording(cave, place.level);
    // A set that bars every cave could not be played at all, so it bars none.
    const barred = !course.stages[place.cave - 1].selectable && course.stages.some((it) => it.selectable);
    this.place = place;
    const start = refusal ? undefined : (recording?.start ?? engine.play(cave, place.level, 0));
    this.preview = start ?? still(game.caves.scene(cave, place.level));
    this.offer(start?.cheating?.cheats ?? []);
    this.screen.recentre();
    this.starter.disabled = barred || refusal !== undefined;
    this.watcher.disabled = !recording;
    fill(
      this.remark,
      barred && 'The set lets no game start here. ',
      refusal ? `${refusal}.` : !recording && 'This level has no stored solution.',
    );
  }
}

/** Whether the game has levels of difficulty to choose from. */
function hasLevels({ game }: Shell): boolean {
  return game.levels > 1;
}

function still({ grid, tiles, visible = { x: 0, y: 0, width: grid.width, height: grid.height } }: Scene): Shown {
  return { grid, tiles, visible, focus: visible, frame: 0 };
}

function section(title: string, content: Child): HTMLElement {
  return element('section', { 'aria-label': title }, element('h3', {}, title), content);
}

function scoreTable(shell: Shell): HTMLElement {
  const scores = shell.scores.value;
  if (scores.length === 0) return element('p', { className: 'note' }, 'None yet for this set.');
  const line = (tag: 'th' | 'td', cells: readonly Child[]): HTMLElement =>
    element('tr', {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element(
    'table',
    {},
    line('th', ['#', 'Name', capitalised(shell.game.noun) + (hasLevels(shell) ? '/level' : ''), 'Speed', 'Score']),
    ...scores.map(({ name, cave, level, speed, score }, index) =>
      line('td', [index + 1, name, hasLevels(shell) ? `${cave}/${level}` : cave, capitalised(speed), score]),
    ),
  );
}

function keyHelp({ course, engine: { conventions } }: Shell, cheats: readonly Cheat[]): Child[] {
  const taken = cheats.map(({ trigger }) => capitalised(trigger)).filter((key) => MOVE_LETTERS.includes(key));
  const help = [
    ['Move', '← ↑ ↓ →', ...(taken.length > 0 ? [] : [MOVE_LETTERS.join(' ')])],
    ...(conventions.snaps ? [['Snap, without moving', 'Shift', 'Ctrl', 'Space']] : []),
    ...(conventions.waitsForPress ? [['Start without moving', 'Space']] : []),
    ['Pause', 'P'],
    [Number.isFinite(course.lives) ? 'Restart, for a life' : 'Restart', 'Esc'],
    ...cheats.map(({ label, trigger }) => [label, capitalised(trigger)]),
  ];
  const lines = help.flatMap(([what, ...keys]) => [
    element('dt', {}, what),
    element('dd', {}, ...keys.map((key) => element('kbd', {}, key))),
  ]);
  const clash = taken.length > 0 && `While cheats are on, ${taken.join(' and ')} cheat and do not move. `;
  const cost = 'A cheated game enters no high score and saves no replay.';
  return [
    element('dl', { className: 'player-keys' }, ...lines),
    cheats.length > 0 && element('p', { className: 'note' }, clash, cost),
  ];
}
