import { type Cheat, type Figure, type Playing, scoreOf } from '../../games/playing.js';
import type { Point } from '../../grid/geometry.js';
import { button, element, fill } from '../common/dom.js';
import { lostCard, overCard, pauseCard, unplayableCard, wonCard } from './cards.js';
import { Clock, SPEEDS } from './clock.js';
import { Veil } from './dialog.js';
import { type Action, InputQueue, isHeading, NO_CONTROL } from './input.js';
import { type CaveAndLevel, Match, type Seat } from './match.js';
import { caveName, Message, playerName, StatusBar, stage, TitleBar, whereabouts, whyUnplayable } from './parts.js';
import { ScoreEntry } from './score-entry.js';
import { Screen } from './screen.js';
import { touchControls } from './touch.js';
import type { Shell, View } from './view.js';

const PLAY_SEEDS = 65_535;
const SCORE_DIGITS = 6;
/** How many times faster the game runs in fast forward. */
const FAST_FORWARD = 5;
/** By `MouseEvent.button`. */
const CLICKS = ['left click', 'middle click', 'right click'];

/** A game, from its first cave to its high score. */
export class GameView implements View {
  readonly element: HTMLElement;
  status: View['status'] = 'playing';
  playing: Playing;
  private readonly match: Match;
  /** Who is in the cave on screen, and which that is. The match may have moved on. */
  private attempt: CaveAndLevel & { readonly seat: number };
  /** The play seed of the attempt, and its moves so far. */
  private played = { seed: 0, moves: [] as number[] };
  private readonly entry: ScoreEntry;
  private fastForward = false;
  private readonly clock = new Clock();
  private readonly input = new InputQueue();
  private readonly screen = new Screen();
  private readonly figures = new StatusBar();
  private readonly title: TitleBar;
  private readonly message = new Message();
  private readonly hint = element('p', { className: 'player-hint note' });
  private readonly board: HTMLElement;
  private readonly veil: Veil;
  private readonly tools = [button('Pause', () => this.pause()), button('Restart', () => this.giveUp())];

  constructor(
    private readonly shell: Shell,
    private readonly start: CaveAndLevel,
    players: number,
  ) {
    this.match = new Match(shell.course, players, start);
    this.entry = new ScoreEntry(shell, this.match);
    this.title = new TitleBar(shell, ...this.tools);
    const { snaps } = shell.engine.conventions;
    this.attempt = { ...start, seat: 0 };
    this.playing = this.enter();
    const board = stage('Game', this.screen.canvas, this.message.element);
    this.board = board;
    this.veil = new Veil(board);
    const touch = touchControls(this.input, () => this.playing.diagonals, snaps);
    const parts = [this.title.element, this.figures.element, board, this.hint, ...touch, this.veil.element];
    this.element = element('div', { className: 'player-view' }, ...parts);
    board.onmousedown = (event): void => this.click(event);
    board.oncontextmenu = (): boolean => !this.cheatFor('right click');
    this.showKeys();
  }

  focus(): void {
    this.veil.focus();
  }

  tick(elapsedMs: number): void {
    const { speed, view } = this.shell.preferences.value;
    const haste = this.fastForward ? FAST_FORWARD : 1;
    if (this.status === 'playing') this.clock.pass(elapsedMs, speed, haste);
    while (this.status === 'playing' && this.clock.spend(this.playing.frameMs)) this.step();
    const { playing, clock } = this;
    const progress = playing.status === 'playing' ? clock.progress(playing.frameMs) : 1;
    this.screen.draw(playing, view, clock.totalMs, elapsedMs * SPEEDS[speed] * haste, progress);
    this.figures.show([...playing.figures(), ...this.standing()], playing.tiles);
    this.message.show(playing.message ?? this.remark);
  }

  press(source: string, action: Action, repeat: boolean): boolean {
    if (action === 'pause' || action === 'escape') {
      if (!repeat) this.command(action);
      return true;
    }
    if (this.status !== 'playing' || action === 'undo' || action === 'restart') return false;
    this.input.press(source, isHeading(action) ? action : 'snap');
    return true;
  }

  type(letter: string, repeat: boolean): boolean {
    const cheat = this.cheatFor(letter);
    if (cheat && !repeat) this.use(cheat);
    return cheat !== undefined;
  }

  release(source: string): void {
    this.input.release(source);
  }

  pause(): void {
    if (this.status !== 'playing') return;
    const resume = (): void => this.present('playing');
    this.present(
      'paused',
      pauseCard(this.shell, resume, () => this.end()),
    );
  }

  quit(): void {
    this.entry.update();
  }

  private command(action: 'pause' | 'escape'): void {
    if (this.status === 'playing') action === 'pause' ? this.pause() : this.giveUp();
    else if (this.status === 'paused') this.present('playing');
    else if (this.status === 'lost' && action === 'escape') this.veil.pressMain();
  }

  /** Says what the keys do at this moment. */
  private showKeys(): void {
    const { shell, status, attempt, seat, cheats } = this;
    const { intermission } = shell.course.stages[attempt.cave - 1];
    const letters = cheats.filter(({ trigger }) => !CLICKS.includes(trigger)).map(({ trigger }) => trigger);
    const inPlay = [
      'Arrows move',
      shell.engine.conventions.snaps && 'Shift snaps',
      'P pauses',
      `Esc ${intermission ? 'skips' : seat.lives === 1 ? 'gives up the last life' : 'restarts'}`,
      letters.length > 0 && `${letters.join(' ').toUpperCase()} cheat, and do not move`,
    ];
    const onCard = status === 'paused' ? 'P or Esc resumes' : 'Tab chooses · Enter goes on';
    const keys = status === 'playing' ? inPlay.filter(Boolean).join(' · ') : onCard;
    fill(this.hint, keys);
    this.board.ariaLabel = `Game. ${keys}`;
  }

  private get cheats(): readonly Cheat[] {
    return (this.shell.preferences.value.cheats && this.playing.cheating?.cheats) || [];
  }

  private cheatFor(trigger: string): Cheat | undefined {
    return this.status === 'playing' ? this.cheats.find((it) => it.trigger === trigger) : undefined;
  }

  private click(event: MouseEvent): void {
    const cheat = this.cheatFor(CLICKS[event.button]);
    const cell = this.screen.cellAt(event);
    if (cheat && cell) this.use(cheat, cell);
  }

  private use({ trigger, request }: Cheat, cell?: Point): void {
    const { playing, match } = this;
    const score = scoreOf(playing);
    if (!playing.cheating?.use(trigger, cell)) return;
    match.cheated = true;
    match.earn(scoreOf(playing) - score);
    this.shell.sound.play(playing.cues());
    this.screen.redraw();
    if (request === 'fast forward') this.fastForward = !this.fastForward;
    if (request === 'skip') this.skip();
  }

  private get remark(): string | undefined {
    if (this.isWaiting) return 'The clock starts with your first move.';
    return this.fastForward && this.status === 'playing' ? 'Fast forward, until you press its key again.' : undefined;
  }

  private get isWaiting(): boolean {
    return this.shell.engine.conventions.waitsForPress && this.playing.frame === 0 && this.input.isIdle;
  }

  private get seat(): Seat {
    return this.match.seats[this.attempt.seat];
  }

  private standing(): Figure[] {
    const { lives, score } = this.seat;
    const { seats, cheated } = this.match;
    const labels = [cheated && 'Cheated', seats.length > 1 && playerName(this.shell, this.attempt.seat)];
    const label = labels.filter(Boolean).join(' · ') || 'Score';
    const value = String(score).padStart(SCORE_DIGITS, '0');
    const points: Figure = { label, value, tone: cheated ? 'urgent' : undefined };
    return Number.isFinite(lives) ? [{ label: 'Lives', value: String(lives) }, points] : [points];
  }

  /** Builds the cave of the attempt. */
  private enter(): Playing {
    const { engine } = this.shell;
    const { cave, level } = this.attempt;
    this.title.show(caveName(this.shell, cave), whereabouts(this.shell, this.attempt));
    this.screen.recentre();
    this.fastForward = false;
    this.played = { seed: Math.floor(Math.random() * PLAY_SEEDS), moves: [] };
    return engine.play(this.shell.caveAt(cave), level, this.played.seed);
  }

  private step(): void {
    if (this.isWaiting) return;
    const { playing, match } = this;
    const score = scoreOf(playing);
    const { lives } = this.seat;
    const move = playing.moveOf(playing.busy ? NO_CONTROL : this.input.take(playing.diagonals));
    this.played.moves.push(move);
    playing.step(move);
    match.earn(scoreOf(playing) - score);
    this.shell.sound.play(playing.cues());
    if (playing.status !== 'playing') this.conclude(playing.status);
    if (this.seat.lives !== lives) this.showKeys();
    if (this.seat.lives > lives) this.shell.sound.play(['life']);
  }

  private conclude(result: 'won' | 'lost'): void {
    const { shell, match, playing } = this;
    match.conclude(result === 'won');
    if (match.over) this.entry.update();
    shell.sound.play([result]);
    const card = result === 'won' ? wonCard : lostCard;
    const exits = { next: () => this.next(), menu: () => this.toMenu() };
    this.present(result, card(shell, match, { ...this.attempt, ...this.played, playing }, exits));
  }

  private giveUp(): void {
    this.conclude('lost');
    const { turn, seat } = this.match;
    // Only another player or another cave needs announcing.
    if (turn === this.attempt.seat && seat.cave === this.attempt.cave) this.next();
  }

  private next(): void {
    const { over, seat, turn } = this.match;
    if (over) {
      this.end();
      return;
    }
    this.attempt = { cave: seat.cave, level: seat.level, seat: turn };
    this.playing = this.enter();
    const reason = whyUnplayable(this.shell, this.attempt);
    if (reason === undefined) this.present('playing');
    else
      this.present('lost', unplayableCard(this.shell, reason, { next: () => this.skip(), menu: () => this.toMenu() }));
  }

  private skip(): void {
    this.match.conclude(true);
    this.next();
  }

  private end(): void {
    this.entry.update();
    this.present(
      'over',
      overCard(this.shell, this.match, this.entry, () => this.toMenu()),
    );
  }

  /** A game without lives can be taken up where it was left. */
  private toMenu(): void {
    const { cave, level } = Number.isFinite(this.seat.lives) ? this.start : this.seat;
    this.shell.showMenu({ cave, level });
  }

  private present(status: View['status'], card?: HTMLElement): void {
    // A game that pauses because the person went elsewhere must not pull the focus back.
    const away = status === 'paused' && !this.element.contains(document.activeElement);
    this.status = status;
    this.input.clear();
    this.veil.show(card);
    this.showKeys();
    for (const tool of this.tools) tool.disabled = card !== undefined;
    if (!away) this.focus();
  }
}
