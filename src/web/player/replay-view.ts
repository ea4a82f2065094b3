import { type Playing, type Recording, scoreOf } from '../../games/playing.js';
import { button, element, row } from '../common/dom.js';
import { Clock, SPEEDS } from './clock.js';
import { settings } from './fields.js';
import type { Action } from './input.js';
import type { CaveAndLevel } from './match.js';
import { caveName, Message, StatusBar, stage, TitleBar, whereabouts } from './parts.js';
import { Screen } from './screen.js';
import { Timeline } from './timeline.js';
import type { Shell, View } from './view.js';

/** A stored solution, which can be paused, stepped and scrubbed. */
export class ReplayView implements View {
  readonly element: HTMLElement;
  private running = true;
  private readonly timeline: Timeline;
  private readonly clock = new Clock();
  private readonly screen = new Screen();
  private readonly figures = new StatusBar();
  private readonly message = new Message();
  private readonly stage = stage(
    'Replay. Space pauses, the left and right arrows step.',
    this.screen.canvas,
    this.message.element,
  );
  private readonly toggler = button('Pause', () => this.toggle(), 'primary');
  private readonly counter = element('span', { className: 'player-counter' });
  private readonly slider: HTMLInputElement;

  constructor(
    private readonly shell: Shell,
    place: CaveAndLevel,
    recording: Recording,
    private readonly leave: () => void,
  ) {
    this.timeline = new Timeline(recording);
    const title = new TitleBar(
      shell,
      button('Try it', () => shell.showGame(place, 1)),
      button('Menu', () => shell.showMenu(place)),
    );
    title.show(caveName(shell, place.cave), whereabouts(shell, place));
    this.slider = element('input', {
      type: 'range',
      max: String(this.timeline.length),
      'aria-label': 'Frame',
      oninput: () => this.stopAt(this.slider.valueAsNumber),
    });
    const stepper = (sign: string, label: string, frames: number): HTMLElement =>
      element(
        'button',
        { type: 'button', 'aria-label': label, title: label, onclick: () => this.stepBy(frames) },
        sign,
      );
    const transport = element(
      'div',
      { className: 'player-transport' },
      row(this.toggler, stepper('‹', 'Step back', -1), stepper('›', 'Step forward', 1), this.slider, this.counter),
      element('div', { className: 'player-fields' }, ...settings(shell)),
    );
    this.element = element(
      'div',
      { className: 'player-view' },
      title.element,
      this.figures.element,
      this.stage,
      transport,
    );
    this.keepKeys(transport);
    this.showPosition();
  }

  get playing(): Playing {
    return this.timeline.playing;
  }

  get status(): View['status'] {
    return this.running || this.timeline.ended ? this.playing.status : 'paused';
  }

  focus(): void {
    this.stage.focus();
  }

  tick(elapsedMs: number): void {
    const { speed, view } = this.shell.preferences.value;
    if (this.running) this.clock.pass(elapsedMs, speed);
    while (this.running && this.clock.spend(this.playing.frameMs)) this.advance();
    const { playing } = this;
    const progress = this.running ? this.clock.progress(playing.frameMs) : 1;
    this.screen.draw(playing, playing.turns ? 'whole' : view, this.clock.totalMs, elapsedMs * SPEEDS[speed], progress);
    this.message.show(playing.message);
    const score = playing.points ? [{ label: 'Score', value: String(scoreOf(playing)) }] : [];
    this.figures.show([...playing.figures(), ...score], playing.tiles);
  }

  press(_source: string, action: Action, repeat: boolean): boolean {
    if (action === 'left' || action === 'right') this.stepBy(action === 'left' ? -1 : 1);
    else if (action === 'escape') repeat || this.leave();
    else if (action === 'pause' || action === 'confirm') repeat || this.toggle();
    else return false;
    return true;
  }

  /** A control that was worked by the pointer hands the focus back, or Space and the arrows would go to it. */
  private keepKeys(transport: HTMLElement): void {
    let isPointing = false;
    transport.onpointerdown = transport.onkeydown = ({ type }: Event): void => {
      isPointing = type === 'pointerdown';
    };
    transport.onclick = ({ target }): void => {
      if (isPointing && target instanceof HTMLButtonElement) this.focus();
    };
    transport.onchange = (): void => {
      if (isPointing) this.focus();
    };
  }

  private advance(): void {
    const { timeline } = this;
    timeline.seek(this.playing.frame + 1);
    this.running = !timeline.ended;
    this.shell.sound.play(timeline.ended ? ['won'] : this.playing.cues());
    this.showPosition();
  }

  private toggle(): void {
    if (this.timeline.ended) this.timeline.seek(0);
    this.running = !this.running;
    this.showPosition();
  }

  private stepBy(frames: number): void {
    this.stopAt(this.playing.frame + frames);
  }

  private stopAt(frame: number): void {
    this.running = false;
    this.timeline.seek(frame);
    this.showPosition();
  }

  private showPosition(): void {
    const { length, ended, playing } = this.timeline;
    this.slider.value = String(playing.frame);
    this.counter.textContent = `${String(playing.frame).padStart(String(length).length)}/${length}`;
    const label = this.running ? 'Pause' : ended ? 'Again' : 'Resume';
    if (this.toggler.textContent !== label) this.toggler.textContent = label;
  }
}
