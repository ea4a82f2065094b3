// What the studio has for any kind of file: the editor, its problems, saving, and a pane for the results.

import type { Diagnostic, Source } from '../../diagnostics/diagnostics.js';
import type { Codec } from '../../games/workbench.js';
import type { StudioSession } from '../../pipeline/pages/protocol.js';
import { type Child, element, fill } from '../common/dom.js';
import { messageOf } from '../common/errors.js';
import { Drafts } from './drafts.js';
import { Editor, type EditorOptions } from './editor.js';
import { showHelp } from './help.js';
import { Notices } from './notices.js';
import { OpenFile } from './open-file.js';
import { Postponed } from './postponed.js';
import { problemRows } from './problems.js';

/** Looking at the files, unlike watching them, works on every file system and however an editor saves. */
const LOOK_MS = 500;

interface Panes {
  /** Of the two panes. */
  readonly labels: { readonly source: string; readonly results: string };
  readonly results: readonly Child[];
  /** Stands in the header. */
  readonly control?: Child;
}

interface WorkspaceOptions extends EditorOptions {
  readonly codec?: Codec;
  /** Is called in place of saving the text as it stands. */
  save?(): void;
}

export class Workspace {
  readonly notices = new Notices();
  readonly postponed = new Postponed(this.notices);
  readonly editor: Editor;
  readonly openFile: OpenFile;
  private readonly fileName: string | undefined;
  private readonly drafts: Drafts | undefined;
  private readonly save: () => void;
  private pending: string | undefined;
  private readonly pane = element('div', { className: 'editor' });
  private readonly fileLabel = element('span', { className: 'file' });
  private readonly saveState = element('span', { className: 'save-state note', role: 'status' });
  private readonly problems = element('ul', { className: 'problems', 'aria-label': 'Problems' });
  private readonly staleNote = element('p', { className: 'stale', hidden: true }, 'These are the last good pictures.');

  constructor({ name: fileName, fileId }: StudioSession, options: WorkspaceOptions) {
    this.fileName = fileName;
    this.drafts = fileId === undefined ? undefined : new Drafts(fileId);
    this.save = options.save ?? ((): void => void this.openFile.save());
    const onEdit = (): void => {
      this.showFile();
      this.postponed.drop('the text has changed');
      options.onEdit();
    };
    const { notices, drafts } = this;
    this.editor = new Editor(this.pane, { ...options, onEdit });
    this.openFile = new OpenFile({
      editor: this.editor,
      notices,
      fileName,
      drafts,
      codec: options.codec,
      onChange: () => this.showFile(),
    });
  }

  get source(): Source {
    return { name: this.openFile.name, text: this.editor.text };
  }

  /** Takes over the page. */
  mount({ labels, results, control }: Panes): void {
    const { save } = this;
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
    addEventListener('beforeunload', (event) => this.openFile.isAtRisk && event.preventDefault());
    addEventListener('keydown', (event) => {
      // The editor has its own undo, and in the player Ctrl-S snaps downwards.
      const action = event.defaultPrevented ? undefined : this.actionOf(event);
      if (!action) return;
      event.preventDefault();
      action();
    });
  }

  private actionOf({ key, code, target, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const { editor } = this;
    if (key === 'F1' && !document.querySelector('dialog')) return showHelp;
    if (!(ctrlKey || metaKey) || altKey) return undefined;
    // On a keyboard without Latin letters, the key's place counts.
    const letter = (/^\P{ASCII}$/u.test(key) ? code.replace('Key', '') : key).toLowerCase();
    if (letter === 's') return this.save;
    if ((target as Element).closest('input:not([type=checkbox], [type=color]), dialog')) return undefined;
    if (letter === 'y' || (letter === 'z' && shiftKey)) return () => editor.redo();
    return letter === 'z' ? () => editor.undo() : undefined;
  }

  /** From now on, takes in what other programs do to the file. `lookFurther` does so for other files. */
  watch(lookFurther?: () => Promise<void>): void {
    const look = async (): Promise<void> => {
      try {
        await this.openFile.follow();
        await lookFurther?.();
        this.notices.clear('server');
      } catch (error) {
        this.notices.show('server', 'error', `Out of touch with the files: ${messageOf(error)}.`, {});
      }
      setTimeout(look, LOOK_MS);
    };
    this.openFile.recover();
    this.showFile();
    setTimeout(look, LOOK_MS);
  }

  report(diagnostics: readonly Diagnostic[], { hasPictures }: { readonly hasPictures: boolean }): void {
    const { source, editor } = this;
    editor.mark(diagnostics, source);
    fill(this.problems, ...problemRows(diagnostics, { name: source.name, goTo: (position) => editor.goTo(position) }));
    this.staleNote.hidden = !hasPictures || !diagnostics.some(({ severity }) => severity === 'error');
  }

  /** Says this in place of "Saved", while a save has more to come. */
  showPending(words?: string): void {
    this.pending = words;
    this.showFile();
  }

  private showFile(): void {
    const { name, isSaved } = this.openFile;
    this.drafts?.keep(isSaved || this.editor.text === '' ? undefined : this.editor.text);
    fill(this.fileLabel, name);
    const state = isSaved ? (this.pending ?? (this.fileName ? 'Saved' : '')) : 'Unsaved';
    if (this.saveState.textContent !== state) fill(this.saveState, state);
    document.title = `${isSaved ? '' : '• '}${name} · Cavewright studio`;
  }
}
