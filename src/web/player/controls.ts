// Brings the keyboard and gamepads to the view on screen.
import { mod } from '../../grid/geometry.js';
import { actionOfKey, letterOfKey, readGamepads } from './devices.js';
import { type Action, isHeading } from './input.js';
import type { View } from './view.js';

export class Controls {
  /** Whether Ctrl is held, in a game that snaps. */
  snapsByCtrl = false;
  private padHeld = new Map<string, Action>();

  /** `signal` takes all listeners away. */
  constructor(
    private readonly root: HTMLElement,
    private readonly view: () => View,
    private readonly snaps: boolean,
    signal: AbortSignal,
  ) {
    const options = { signal };
    const watchCtrl = ({ ctrlKey }: KeyboardEvent): void => {
      this.snapsByCtrl = snaps && ctrlKey;
    };
    document.addEventListener('keydown', watchCtrl, options);
    document.addEventListener('keyup', watchCtrl, options);
    document.addEventListener('keydown', (event) => this.keyDown(event), options);
    document.addEventListener('keyup', ({ code }) => view().release?.(code), options);
    document.addEventListener('focusin', ({ target }) => this.owns(target) || view().pause?.(), options);
    document.addEventListener('visibilitychange', () => document.hidden && view().pause?.(), options);
    window.addEventListener('blur', () => view().pause?.(), options);
  }

  /** Gamepads send no events, so they are read before each picture. */
  poll(): void {
    const before = this.padHeld;
    this.padHeld = readGamepads(this.view().playing?.diagonals ?? false);
    for (const source of before.keys()) if (!this.padHeld.has(source)) this.view().release?.(source);
    if (!this.owns(document.activeElement)) return;
    for (const [source, action] of this.padHeld) {
      const repeat = before.has(source);
      // A held direction steers on after a pause, but must not race through a replay's frames.
      if (repeat && this.view().status !== 'playing') continue;
      if (!this.view().press(source, action, repeat) && !repeat) this.navigate(action);
    }
  }

  /** Input is ours while the focus is in the player, or on nothing but what surrounds it. */
  private owns(target: EventTarget | null): boolean {
    return target instanceof Node && (this.root.contains(target) || target.contains(this.root));
  }

  private keyDown(event: KeyboardEvent): void {
    if (!this.owns(event.target)) return;
    const letter = letterOfKey(event);
    if (letter && this.view().type?.(letter, event.repeat)) {
      event.preventDefault();
      return;
    }
    const action = actionOfKey(event, this.snaps);
    const used = action !== undefined && this.view().press(event.code, action, event.repeat);
    // A key that was held when a dialog came up must not press its button.
    const stale = event.repeat && event.target instanceof HTMLButtonElement && ['Space', 'Enter'].includes(event.code);
    if (used || stale) event.preventDefault();
  }

  /** Lets a gamepad work menus and dialogs. */
  private navigate(action: Action): void {
    const focused = document.activeElement;
    if (action === 'confirm' && focused instanceof HTMLButtonElement) focused.click();
    if (!isHeading(action)) return;
    const step = action === 'up' || action === 'left' ? -1 : 1;
    if (focused instanceof HTMLSelectElement && (action === 'left' || action === 'right')) {
      focused.selectedIndex = mod(focused.selectedIndex + step, focused.length);
      focused.dispatchEvent(new Event('change'));
      return;
    }
    const stops: Element[] = [...this.root.querySelectorAll('button:enabled:not([hidden]), select')];
    const next = stops[mod((focused ? stops.indexOf(focused) : -1) + step, stops.length)];
    if (next instanceof HTMLElement) next.focus();
  }
}
