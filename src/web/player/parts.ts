// The pieces from which the views are built.
import type { Figure } from '../../games/playing.js';
import { type Child, element, fill } from '../common/dom.js';
import { SPEEDS, type Speed } from './clock.js';
import type { Course, Place } from './match.js';
import { type Preferences, VIEWS, type ViewMode } from './storage.js';
import type { Shell } from './view.js';

const VIEW_NAMES: Readonly<Record<ViewMode, string>> = {
  smooth: 'Smooth scrolling',
  jump: 'Scrolling in jumps',
  whole: 'Whole cave',
};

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

export function prefer({ preferences, sound }: Shell, change: Partial<Preferences>): void {
  preferences.update((old) => ({ ...old, ...change }));
  sound.wake();
}

/** The preferences that may change in the middle of a game. */
export function settings(shell: Shell): HTMLElement[] {
  const { speed, view, sound } = shell.preferences.value;
  const speeds = (Object.keys(SPEEDS) as Speed[]).map((it) => [it, it] as const);
  const views = VIEWS.map((it) => [it, VIEW_NAMES[it]] as const);
  const switches = ['On', 'Off'].map((it) => [it, it] as const);
  return [
    choice('Speed', speeds, speed, (it) => prefer(shell, { speed: it })),
    choice('View', views, view, (it) => prefer(shell, { view: it })),
    choice('Sound', switches, sound ? 'On' : 'Off', (it) => prefer(shell, { sound: it === 'On' })),
  ];
}

export function caveName({ stages }: Course, cave: number): string {
  return stages[cave - 1].name || `Cave ${cave}`;
}

export function whereabouts({ stages }: Course, { cave, level }: Place): string {
  const { intermission, levels } = stages[cave - 1];
  const parts = [
    intermission && 'Intermission',
    stages.length > 1 && `Cave ${cave} of ${stages.length}`,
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

  show(figures: readonly Figure[]): void {
    const wanted = JSON.stringify(figures);
    if (wanted === this.shown) return;
    this.shown = wanted;
    fill(this.element, ...figures.map(entry));
  }
}

export function entry({ label, value, tone }: Figure): HTMLElement {
  return element('div', { 'data-tone': tone }, element('dt', {}, label), element('dd', {}, value));
}

/** The place of the cave, which takes the keys. */
export function stage(label: string, canvas: HTMLCanvasElement): HTMLElement {
  return element('div', { className: 'player-stage', tabIndex: 0, role: 'application', 'aria-label': label }, canvas);
}
