// The controls in the header: which of the board, the cave and the text are shown, and undo.
import { capitalised } from '../../../diagnostics/words.js';
import { element } from '../../common/dom.js';
import { icon } from '../../common/svg.js';
import type { Editor } from '../editor.js';

/** Beside the text, the cave stands above the board. */
export type View = 'board' | 'cave' | 'text';

export class Views {
  readonly control: HTMLElement;
  private shown: View = 'board';
  private readonly buttons: Map<View, HTMLButtonElement>;
  private readonly undoer: HTMLButtonElement;
  private readonly redoer: HTMLButtonElement;

  constructor(
    noun: string,
    private readonly editor: Editor,
    choose: (view: View) => void,
  ) {
    const labels: Record<View, string> = { board: 'Board', cave: capitalised(noun), text: 'Text' };
    const views = Object.keys(labels) as View[];
    this.buttons = new Map(views.map((it) => [it, element('button', { onclick: () => choose(it) }, labels[it])]));
    const step = (label: string, key: string, path: string, onclick: () => void): HTMLButtonElement =>
      element('button', { onclick, title: `${label} (${key})`, 'aria-label': label }, icon(path));
    this.undoer = step('Undo the change', 'Ctrl-Z', 'M5 2L2 5l3 3M2 5h8a4 4 0 010 8H6', () => editor.undo());
    this.redoer = step('Redo the change', 'Ctrl-Y', 'M11 2l3 3-3 3M14 5H6a4 4 0 000 8h4', () => editor.redo());
    this.control = element(
      'div',
      { className: 'views' },
      element('div', { className: 'joined', role: 'group', 'aria-label': 'View' }, ...this.buttons.values()),
      element('div', { className: 'joined' }, this.undoer, this.redoer),
    );
  }

  get current(): View {
    return this.shown;
  }

  show(view: View): void {
    this.shown = document.body.dataset.view = view;
    for (const [each, button] of this.buttons) button.ariaPressed = String(each === view);
    this.onEdit();
  }

  onEdit(): void {
    const { undo, redo } = this.editor.steps;
    [this.undoer.disabled, this.redoer.disabled] = [undo === 0, redo === 0];
  }
}
