// What all dialogs of the player are made of.
import type { Win } from '../../pipeline/pages/win.js';
import { button, type Child, element, fill } from '../common/dom.js';
import type { Shell } from './view.js';

/** Holds a dialog over a part of a view, which takes no input meanwhile. */
export class Veil {
  readonly element = element('div', { className: 'player-veil', hidden: true });

  constructor(private readonly covered: HTMLElement) {}

  get isUp(): boolean {
    return !this.element.hidden;
  }

  /** Without a dialog, the veil lifts. */
  show(dialog?: HTMLElement): void {
    fill(this.element, dialog);
    this.element.hidden = !dialog;
    this.covered.inert = this.isUp;
  }

  pressMain(): void {
    this.element.querySelector<HTMLElement>('.primary')?.click();
  }

  /** On the dialog's main button, or else on what the veil would cover. */
  focus(): void {
    (this.element.querySelector<HTMLElement>('.primary') ?? this.covered).focus();
  }
}

export function card(title: string, ...children: Child[]): HTMLElement {
  const properties = { className: 'player-card', role: 'dialog', 'aria-label': title };
  return element('div', properties, element('h3', {}, title), ...children);
}

/** The button that saves a win, one that shows if that fails, and a line for the outcome. `onward` gets the focus. */
export function saving(
  shell: Shell,
  label: string,
  win: () => Win,
  onward: HTMLElement,
): { buttons: HTMLElement[]; outcome: HTMLElement } {
  const outcome = element('p', { className: 'note', role: 'status' });
  function report(message: string, good: boolean): void {
    outcome.className = good ? 'good' : 'bad';
    fill(outcome, message);
  }
  const saver = button(label, async () => {
    if (saver.disabled) return;
    onward.focus();
    saver.disabled = true;
    const { kept, message } = await shell.wins.keep(win());
    saver.disabled = kept;
    rescuer.hidden = kept;
    report(message, kept);
  });
  const rescuer = button('Download', () => report(shell.wins.download(), true));
  rescuer.hidden = true;
  return { buttons: [saver, rescuer], outcome };
}
