import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { lintGutter, lintKeymap, type Diagnostic as Mark, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import type { TextEdit } from '../../games/editing.js';
import type { Diagnostic, Position, Source } from '../../grid/diagnostics.js';

/** Carries the offset of the line to light. */
const LIGHT = StateEffect.define<number | undefined>();
const LIT_LINE = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lit, { effects, changes }): DecorationSet {
    const effect = effects.find((it) => it.is(LIGHT));
    if (!effect) return lit.map(changes);
    return Decoration.set(effect.value === undefined ? [] : Decoration.line({ class: 'lit' }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorOptions {
  /** Highlighting and completion. */
  readonly dialect: Extension;
  onEdit(): void;
  /** Is told when the cursor has been moved. */
  onMove?(): void;
}

export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(
    parent: HTMLElement,
    private readonly options: EditorOptions,
  ) {
    const { dialect, onEdit, onMove } = options;
    this.extensions = [
      dialect,
      LIT_LINE,
      lintGutter(),
      lineNumbers(),
      history(),
      highlightActiveLine(),
      bracketMatching(),
      closeBrackets(),
      indentOnInput(),
      // Tab is otherwise left alone, so that it leads out of the editor.
      keymap.of([{ key: 'Tab', run: acceptCompletion }]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.cspNonce.of(document.querySelector<HTMLElement>('[nonce]')?.nonce ?? ''),
      EditorView.contentAttributes.of({ 'aria-label': 'Source' }),
      EditorView.updateListener.of(({ docChanged, selectionSet }) =>
        docChanged ? onEdit() : selectionSet && onMove?.(),
      ),
    ];
    this.view = new EditorView({ parent, extensions: this.extensions });
    // A list of problems that opens below must not cover the line that is being typed.
    new ResizeObserver(() => this.view.hasFocus && this.view.dispatch({ scrollIntoView: true })).observe(parent);
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** That of the cursor. */
  get line(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** Starts afresh, with nothing to undo. */
  open(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
    this.options.onEdit();
  }

  /** Changes only the stretch that differs, so that the cursor stays. It can be undone. */
  replace(text: string): void {
    const old = this.text;
    if (text === old) return;
    let [from, to, end] = [0, old.length, text.length];
    while (from < Math.min(to, end) && old[from] === text[from]) from++;
    while (from < Math.min(to, end) && old[to - 1] === text[end - 1]) [to, end] = [to - 1, end - 1];
    this.apply([{ from, to, insert: text.slice(from, end) }]);
  }

  /** They are undone together. */
  apply(changes: readonly TextEdit[]): void {
    if (changes.length > 0) this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  undo(): void {
    undo(this.view);
  }

  focus(): void {
    this.view.focus();
  }

  /** Underlines those diagnostics that lie in `source`, which is the text as it stands. */
  mark(diagnostics: readonly Diagnostic[], source: Source): void {
    const { state } = this.view;
    const marks = diagnostics.flatMap(({ severity, message, hint, range }): Mark[] => {
      if (range?.source.name !== source.name) return [];
      const [from, to] = [offsetOf(state.doc, range.start), offsetOf(state.doc, range.end)];
      return [{ from, to, severity, message: hint ? `${message}\n${hint}` : message }];
    });
    this.view.dispatch(setDiagnostics(state, marks));
  }

  goTo(position: Position): void {
    this.view.dispatch({ selection: { anchor: offsetOf(this.view.state.doc, position) }, scrollIntoView: true });
    this.focus();
  }

  /** Puts the cursor on a line, and that near the top. The focus stays where it is. */
  turnTo(line: number): void {
    const anchor = offsetOf(this.view.state.doc, { line, column: 1 });
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 40 }),
    });
  }

  /** Lights a line of `source`, or none. If the text has changed since, it is the nearest line that reads the same. */
  light(source?: Source, line?: number): void {
    const { doc } = this.view.state;
    const wanted = line === undefined ? undefined : source?.text.split('\n')[line - 1];
    const distance = (number: number): number => Math.abs(number - (line ?? 0));
    const [nearest] = [...doc.iterLines()]
      .flatMap((text, index) => (text === wanted ? [index + 1] : []))
      .sort((a, b) => distance(a) - distance(b));
    const offset = nearest === undefined ? undefined : doc.line(nearest).from;
    const scroll = offset === undefined ? [] : [EditorView.scrollIntoView(offset, { yMargin: 40 })];
    this.view.dispatch({ effects: [LIGHT.of(offset), ...scroll] });
  }
}

function offsetOf(doc: Text, { line, column }: Position): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}
