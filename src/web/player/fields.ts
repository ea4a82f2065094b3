// The labelled controls of menus and dialogs, and those that set preferences.
import { capitalised } from '../../diagnostics/words.js';
import { type Child, element } from '../common/dom.js';
import { SPEEDS, type Speed } from './clock.js';
import { type Choices, VIEWS, type ViewMode } from './preferences.js';
import type { Shell } from './view.js';

export function field(label: string, control: HTMLElement): HTMLElement {
  control.ariaLabel = label;
  return element('label', { className: 'player-field' }, element('span', {}, label), control);
}

/** For a text field. */
export function onEnter(submit: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Otherwise the same Enter would also press the button that takes the focus next.
    event.preventDefault();
    submit();
  };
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

export function prefer({ preferences, sound }: Shell, change: Partial<Choices>): void {
  preferences.choose(change);
  sound.wake();
}

/** The preferences that may change in the middle of a game. A puzzle is always seen whole. */
export function settings(shell: Shell): Child[] {
  const { speed, view, sound } = shell.preferences.value;
  const speeds = (Object.keys(SPEEDS) as Speed[]).map((it) => [it, capitalised(it)] as const);
  const names: Record<ViewMode, string> = {
    smooth: 'Smooth scrolling',
    jump: 'Scrolling in jumps',
    whole: `Whole ${shell.game.noun}`,
  };
  const views = VIEWS.map((it) => [it, names[it]] as const);
  return [
    choice('Speed', speeds, speed, (it) => prefer(shell, { speed: it })),
    !shell.course.world && choice('View', views, view, (it) => prefer(shell, { view: it })),
    toggle('Sound', sound, (on) => prefer(shell, { sound: on })),
  ];
}
