// What the studio has for any kind of file: the editor, its problems, saving, and a pane for the results.
import type { Diagnostic, Source } from '../../grid/diagnostics.js';
import { type Child, element, fill } from '../common/dom.js';
import { messageOf } from '../common/errors.js';
import { Editor, type EditorOptions } from './editor.js';
import { showHelp } from './help.js';
import { Manuscript } from './manuscript.js';
import { Notices } from './notices.js';
import { Postponed } from './postponed.js';
import { problemRows } from './problems.js';

/** Looking at the files, unlike watching them, works on every file system and however an editor saves. */
const LOOK_MS = 500;

interface Layout {
  /** Of the two panes. */
  readonly labels: { readonly source: string; readonly results: string };
  readonly results: readonly Child[];
  /** Stands in the header. */
  readonly control?: Child;
}

export class Desk {
  readonly notices = new Notices();
  readonly postponed = new Postponed(this.notices);
  readonly editor: Editor;
  readonly manuscript: Manuscript;
  private readonly pane = element('div', { className: 'editor' });
  private readonly fileLabel = element('span', { className: 'file' });
  private readonly saveState = element('span', { className: 'save-state note', role: 'status' });
  private readonly problems = element('ul', { className: 'problems', 'aria-label': 'Problems' });
  private readonly staleNote = element('p', { className: 'stale', hidden: true }, 'These are the last good pictures.');

  constructor(
    private readonly fileName: string | undefined,
    options: EditorOptions,
  ) {
    const onEdit = (): void => {
      this.showFile();
      this.postponed.drop('the text has changed');
      options.onEdit();
    };
    const { notices } = this;
    this.editor = new Editor(this.pane, { ...options, onEdit });
    this.manuscript = new Manuscript({ editor: this.editor, notices, fileName, onChange: () => this.showFile() });
  }

  get source(): Source {
    return { name: this.manuscript.name, text: this.editor.text };
  }

  /** Takes over the page. */
  mount({ labels, results, control }: Layout): void {
    const save = (): void => void this.manuscript.save();
    fill(
      document.body,
      element(
        'header',
        { className: 'masthead' },
        element('h1', {}, 'Cavewright'),
        this.fileLabel,
        this.saveState,
        control,
        element('button', { title: 'The manual and the keys (F1)', onclick: showHelp }, 'Help'),
        element(
          'button',
          { className: 'primary', title: 'Ctrl-S', onclick: save },
          this.fileName ? 'Save' : 'Download',
        ),
      ),
      this.notices.view,
      element(
        'main',
        { className: 'panes' },
        element('section', { className: 'source', 'aria-label': labels.source }, this.pane, this.problems),
        element('section', { className: 'results', 'aria-label': labels.results }, this.staleNote, ...results),
      ),
    );
    document.body.className = 'studio';
    addEventListener('beforeunload', (event) => this.manuscript.isAtRisk && event.preventDefault());
    addEventListener('keydown', (event) => {
      // The editor has its own undo, and in the player Ctrl-S snaps downwards.
      const action = event.defaultPrevented ? undefined : this.actionOf(event);
      if (!action) return;
      event.preventDefault();
      action();
    });
  }

  private actionOf({ key, code, target, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const { editor, manuscript } = this;
    if (key === 'F1' && !document.querySelector('dialog')) return showHelp;
    if (!(ctrlKey || metaKey) || altKey) return undefined;
    // On a keyboard without Latin letters, the key's place counts.
    const letter = (/^\P{ASCII}$/u.test(key) ? code.replace('Key', '') : key).toLowerCase();
    if (letter === 's') return () => void manuscript.save();
    if ((target as Element).closest('input, dialog')) return undefined;
    if (letter === 'y' || (letter === 'z' && shiftKey)) return () => editor.redo();
    return letter === 'z' ? () => editor.undo() : undefined;
  }

  /** From now on, takes in what other programs do to the file. `lookFurther` does so for other files. */
  watch(lookFurther?: () => Promise<void>): void {
    const look = async (): Promise<void> => {
      try {
        await this.manuscript.follow();
        await lookFurther?.();
        this.notices.clear('server');
      } catch (error) {
        this.notices.show('server', 'error', `Out of touch with the files: ${messageOf(error)}.`, {});
      }
      setTimeout(look, LOOK_MS);
    };
    this.showFile();
    setTimeout(look, LOOK_MS);
  }

  report(diagnostics: readonly Diagnostic[], { hasPictures }: { readonly hasPictures: boolean }): void {
    const { source, editor } = this;
    editor.mark(diagnostics, source);
    fill(this.problems, ...problemRows(diagnostics, { name: source.name, goTo: (position) => editor.goTo(position) }));
    this.staleNote.hidden = !hasPictures || !diagnostics.some(({ severity }) => severity === 'error');
  }

  private showFile(): void {
    const { name, isSaved } = this.manuscript;
    fill(this.fileLabel, name);
    const state = isSaved ? (this.fileName ? 'Saved' : '') : 'Unsaved';
    if (this.saveState.textContent !== state) fill(this.saveState, state);
    document.title = `${isSaved ? '' : '• '}${name} · Cavewright studio`;
  }
}
