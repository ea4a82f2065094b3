import { element } from '../common/dom.js';

type Tone = 'info' | 'warning' | 'error';

/** By label. */
type Actions = Readonly<Record<string, () => void>>;

/** The bars under the header. They never take the focus, since the author may be typing. */
export class Notices {
  readonly view = element('div', { className: 'notices', 'aria-live': 'polite' });
  private readonly bars = new Map<string, HTMLElement>();

  /** Replaces the last notice on the same topic. Without actions, it can be dismissed. */
  show(topic: string, tone: Tone, text: string, actions: Actions = { Dismiss: () => this.clear(topic) }): void {
    const buttons = Object.entries(actions).map(([label, onclick]) => element('button', { onclick }, label));
    const shown = this.bars.get(topic);
    // The same notice is not read out again, and keeps the focus if it has it. Its actions may be new.
    if (shown?.firstChild?.textContent === text) {
      for (const [index, button] of shown.querySelectorAll('button').entries()) button.onclick = buttons[index].onclick;
      return;
    }
    this.clear(topic);
    const bar = element('div', { className: 'notice row', 'data-tone': tone }, element('p', {}, text), ...buttons);
    this.bars.set(topic, this.view.appendChild(bar));
  }

  clear(topic: string): void {
    this.bars.get(topic)?.remove();
    this.bars.delete(topic);
  }
}
