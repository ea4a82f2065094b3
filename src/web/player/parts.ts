// The pieces from which the views are built.
import type { Figure } from '../../games/playing.js';
import type { TileSet } from '../../grid/picture.js';
import { capitalised } from '../../grid/words.js';
import { toCanvas } from '../common/canvas.js';
import { type Child, element, fill } from '../common/dom.js';
import { SPEEDS, type Speed } from './clock.js';
import type { Place } from './match.js';
import { type Preferences, VIEWS, type ViewMode } from './storage.js';
import type { Shell } from './view.js';

export function button(label: string, onclick: () => void, className = ''): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick }, label);
}

export function field(label: string, control: HTMLElement): HTMLElement {
  control.ariaLabel = label;
  return element('label', { className: 'player-field' }, element('span', {}, label), control);
}

export function choice<Value extends string | number>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const select = element(
    'select',
    { value: String(chosen), onchange: () => choose(options[select.selectedIndex][0]) },
    ...options.map(([value, text]) => element('option', { value: String(value) }, text)),
  );
  return field(label, select);
}

export function toggle(label: string, on: boolean, turn: (on: boolean) => void): HTMLElement {
  const positions = ['On', 'Off'].map((it) => [it, it] as const);
  return choice(label, positions, on ? 'On' : 'Off', (it) => turn(it === 'On'));
}

export function prefer({ preferences, sound }: Shell, change: Partial<Preferences>): void {
  preferences.choose(change);
  sound.wake();
}

/** The preferences that may change in the middle of a game. A puzzle is always seen whole. */
export function settings(shell: Shell): Child[] {
  const { speed, view, sound } = shell.preferences.value;
  const speeds = (Object.keys(SPEEDS) as Speed[]).map((it) => [it, it] as const);
  const names: Record<ViewMode, string> = {
    smooth: 'Smooth scrolling',
    jump: 'Scrolling in jumps',
    whole: `Whole ${shell.customs.noun}`,
  };
  const views = VIEWS.map((it) => [it, names[it]] as const);
  return [
    choice('Speed', speeds, speed, (it) => prefer(shell, { speed: it })),
    !shell.course.world && choice('View', views, view, (it) => prefer(shell, { view: it })),
    toggle('Sound', sound, (on) => prefer(shell, { sound: on })),
  ];
}

export function caveName({ course, customs }: Shell, cave: number): string {
  return course.stages[cave - 1].name || `${capitalised(customs.noun)} ${cave}`;
}

export function whereabouts({ course: { stages }, customs }: Shell, { cave, level }: Place): string {
  const { intermission, levels } = stages[cave - 1];
  const parts = [
    intermission && 'Intermission',
    stages.length > 1 && `${capitalised(customs.noun)} ${cave} of ${stages.length}`,
    levels > 1 && `Level ${level}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** The strip at the top of each view. */
export class TitleBar {
  private readonly title = element('h2');
  private readonly note = element('span', { className: 'note' });
  readonly element: HTMLElement;

  constructor({ close }: Shell, ...buttons: Child[]) {
    const names = element('div', { className: 'player-names' }, this.title, this.note);
    this.element = element('div', { className: 'player-title' }, names, ...buttons, close && button('Close', close));
  }

  show(title: string, note: string): void {
    fill(this.title, title);
    fill(this.note, note);
  }
}

export class StatusBar {
  readonly element = element('dl', { className: 'player-figures' });
  private shown = '';

  show(figures: readonly Figure[], tiles: TileSet): void {
    const wanted = JSON.stringify(figures);
    if (wanted === this.shown) return;
    this.shown = wanted;
    fill(this.element, ...figures.map((figure) => entry(figure, tiles)));
  }
}

export function entry({ label, value, tone, icons = [] }: Figure, tiles?: TileSet): HTMLElement {
  const pictures = tiles ? icons.map((icon) => toCanvas(tiles.cutout?.(icon) ?? tiles.sprite(icon))) : [];
  const properties = { className: 'player-icons pixels', role: 'img', 'aria-label': value, title: value };
  const shown = pictures.length > 0 ? element('span', properties, ...pictures) : value;
  return element('div', { 'data-tone': tone }, element('dt', {}, label), element('dd', {}, shown));
}

/** Words that lie over the map. */
export class Message {
  readonly element = element('p', { className: 'player-message', role: 'status', dir: 'auto' });

  show(text = ''): void {
    if (this.element.textContent !== text) this.element.textContent = text;
  }
}

/** The place of the cave, which takes the keys. */
export function stage(label: string, ...parts: HTMLElement[]): HTMLElement {
  return element('div', { className: 'player-stage', tabIndex: 0, role: 'application', 'aria-label': label }, ...parts);
}
