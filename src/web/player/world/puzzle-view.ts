import { capitalised, counted } from '../../../diagnostics/words.js';
import type { Control, Playing } from '../../../games/playing.js';
import type { Puzzle } from '../../../games/puzzles.js';
import type { Win } from '../../../pipeline/pages/win.js';
import { button, element, row } from '../../common/dom.js';
import { Clock } from '../clock.js';
import { card, saving, Veil } from '../dialog.js';
import { type Action, type Heading, isHeading, NO_CONTROL, STEPS } from '../input.js';
import type { CaveAndLevel } from '../match.js';
import { caveName, figureList, StatusBar, stage, TitleBar, whereabouts } from '../parts.js';
import { Screen } from '../screen.js';
import type { View } from '../view.js';
import { isPerfect, parFigure, prizeFigures, type WorldShell } from './standing.js';
import { onSwipe } from './swipes.js';

const KEYS = 'Arrows move · Backspace or Ctrl+Z undoes · R restarts · Esc shows the map';
/** A held key or button takes back one move in this time. */
const UNDO_REPEAT_MS = 180;

/** One level of a world, played move by move. */
export class PuzzleView implements View {
  readonly element: HTMLElement;
  status: Playing['status'] = 'playing';
  playing: Playing;
  private readonly puzzle: Puzzle;
  /** Runs while a frame is gliding into place. */
  private clock: Clock | undefined;
  private waiting: Heading | undefined;
  private shownMs = 0;
  private undoneAtMs = 0;
  /** The profile's fewest moves before this attempt. */
  private fewest: number | undefined;
  private readonly screen = new Screen();
  private readonly figures = new StatusBar();
  private readonly stage = stage(`Game. ${KEYS}`, this.screen.canvas);
  private readonly veil = new Veil(this.stage);
  private readonly undoer = button('Undo', () => this.undo());

  constructor(
    private readonly shell: WorldShell,
    private readonly place: CaveAndLevel,
  ) {
    this.puzzle = shell.world.puzzles[place.cave - 1];
    const title = new TitleBar(
      shell,
      button('Map', () => shell.showMenu(place)),
    );
    title.show(caveName(shell, place.cave), whereabouts(shell, place));
    onSwipe(this.stage, (heading) => this.move(heading));
    const tools = element(
      'div',
      { className: 'puzzle-tools' },
      this.undoer,
      button('Restart', () => this.restart()),
      element('p', { className: 'player-hint note' }, KEYS),
      element('p', { className: 'puzzle-swipe note' }, 'Swipe to move'),
    );
    const parts = [title.element, this.figures.element, this.stage, tools, this.veil.element];
    this.element = element('div', { className: 'player-view puzzle' }, ...parts);
    this.playing = this.enter();
  }

  focus(): void {
    this.veil.focus();
  }

  tick(elapsedMs: number): void {
    const { playing } = this;
    this.shownMs += elapsedMs;
    this.clock?.pass(elapsedMs, this.shell.preferences.value.speed);
    while (this.clock?.spend(playing.frameMs)) playing.busy ? this.step(NO_CONTROL) : this.comeToRest();
    this.screen.draw(playing, 'whole', this.shownMs, elapsedMs, this.clock?.progress(playing.frameMs));
    const own = this.fewest === undefined ? [] : [{ label: 'Your best', value: String(this.fewest) }];
    const [moves, ...others] = playing.figures();
    this.figures.show([moves, parFigure(this.puzzle.par(), this.fewest), ...own, ...others], playing.tiles);
    this.undoer.disabled = !playing.turns?.canUndo;
  }

  press(_source: string, action: Action, repeat: boolean): boolean {
    if (action === 'undo') {
      if (!repeat || this.shownMs - this.undoneAtMs >= UNDO_REPEAT_MS) this.undo();
    } else if (action === 'restart') repeat || this.restart();
    else if (action === 'escape') repeat || this.shell.showMenu(this.place);
    else if (isHeading(action) && this.status === 'playing') repeat || this.move(action);
    else return false;
    return true;
  }

  private enter(): Playing {
    const { engine, profiles } = this.shell;
    this.fewest = profiles.current.results[this.puzzle.key]?.moves;
    // Tiles may be in motion from the start.
    this.clock = new Clock();
    return engine.play(this.shell.caveAt(this.place.cave), this.place.level, 0);
  }

  /** Of the presses made during a slide the first waits, since a later one would skip a move of the plan. */
  private move(heading: Heading): void {
    if (this.clock && (this.playing.busy || this.playing.frame > 0)) this.waiting ??= heading;
    else if (this.playing.status === 'playing') {
      this.clock = new Clock();
      this.step({ ...STEPS[heading], fire: false });
    }
  }

  private step(control: Control): void {
    const { playing, shell } = this;
    playing.step(playing.moveOf(control));
    shell.sound.play(playing.cues());
    if (playing.status !== 'won' || !playing.turns) return;
    shell.profiles.record(this.puzzle.key, { moves: playing.turns.moves, prizes: playing.turns.prizes });
  }

  private comeToRest(): void {
    const { waiting, playing } = this;
    this.clock = this.waiting = undefined;
    if (playing.status !== 'playing') {
      this.shell.sound.play([playing.status]);
      this.present(playing.status === 'won' ? this.wonCard() : this.lostCard());
    } else if (waiting) this.move(waiting);
  }

  private undo(): void {
    if (!this.playing.turns?.canUndo) return;
    this.playing.turns.undo();
    this.clock = undefined;
    this.undoneAtMs = this.shownMs;
    this.fewest = this.shell.profiles.current.results[this.puzzle.key]?.moves;
    this.present();
  }

  private restart(): void {
    this.playing = this.enter();
    this.present();
  }

  private lostCard(): HTMLElement {
    const canUndo = this.playing.turns?.canUndo;
    const restarter = button('Restart', () => this.restart(), canUndo ? '' : 'primary');
    const undoer = canUndo && button('Undo', () => this.undo(), 'primary');
    return card(this.playing.loss ?? 'Lost', row(undoer, restarter, this.toMap()));
  }

  private toMap(className?: string): HTMLElement {
    return button('To the map', () => this.shell.showMenu(this.place), className);
  }

  private wonCard(): HTMLElement {
    const { shell, place, playing, puzzle, fewest } = this;
    const { moves = 0, prizes = 0 } = playing.turns ?? {};
    const par = puzzle.par();
    const figures = [
      { label: 'Moves', value: String(moves) },
      parFigure(par, Math.min(moves, fewest ?? moves)),
      ...prizeFigures(shell.world, prizes, puzzle.prizes),
    ];
    const remarks = [
      isPerfect(par, moves) && 'It cannot be done in fewer moves.',
      par.basis === 'shortest' && moves > par.moves && `It can be done in ${counted(moves - par.moves, 'move')} fewer.`,
      fewest !== undefined && moves < fewest && `Your best was ${fewest}.`,
    ];
    const { noun } = shell.game;
    const hasNext = place.cave < shell.course.stages.length;
    const onward = hasNext
      ? button(`Next ${noun}`, () => shell.showGame({ ...place, cave: place.cave + 1 }, 1), 'primary')
      : this.toMap('primary');
    const player = shell.profiles.current.name;
    const recorded = playing.recorded(player);
    const isBetter = recorded !== shell.caveAt(place.cave);
    // The recording leaves out the moves that were undone.
    const frames = Array.from(shell.engine.recording(recorded, place.level)?.moves ?? []);
    const win: Win = { ...place, seed: 0, moves: frames, player };
    const { buttons, outcome } = saving(shell, 'Save solution', () => win, onward);
    return card(
      `${capitalised(noun)} cleared`,
      figureList(figures),
      element('p', {}, remarks.filter(Boolean).join(' ') || undefined),
      row(
        onward,
        button('Play again', () => this.restart()),
        ...(isBetter ? buttons : []),
        hasNext && this.toMap(),
      ),
      outcome,
    );
  }

  private present(dialog?: HTMLElement): void {
    this.status = dialog ? this.playing.status : 'playing';
    this.waiting = undefined;
    this.veil.show(dialog);
    this.veil.element.dataset.result = this.status;
    this.focus();
  }
}
