import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { lintGutter, lintKeymap, type Diagnostic as Mark, setDiagnostics } from '@codemirror/lint';
import {
  Annotation,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  type Text,
  Transaction,
} from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import type { Diagnostic, Position, Source } from '../../diagnostics/diagnostics.js';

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

/** Marks a change that is undone together with the one before it. */
const CONTINUES = Annotation.define<boolean>();

/**
 * Types where the browser must not. Over a selection, Chromium carries the old colour over in a style attribute, which
 * the page's policy forbids. At a cursor that is scrolled far away, the editor may take its work for the line above.
 */
const OWN_TYPING = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view): boolean {
    const { state } = view;
    const { from, to } = state.selection.main;
    const isInView = view.viewport.from <= from && to <= view.viewport.to;
    if (inputType !== 'insertText' || !data || (from === to && isInView)) return false;
    const insert = (): Transaction =>
      state.update(state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    // One of these puts brackets round the selection.
    const isHandled = state.facet(EditorView.inputHandler).some((handle) => handle(view, from, to, data, insert));
    if (!isHandled) view.dispatch(insert());
    return true;
  },
});

/** A line of a text, and when the author pointed at what it drew. */
export interface Spot {
  readonly source: Source;
  readonly line: number;
  /** By `performance.now`. */
  readonly pointedAt: number;
}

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
  /** When the text or the cursor last changed, by `performance.now`. */
  private usedAt = 0;
  /** What the last call of `replace` left. */
  private replaced: { readonly doc: Text; readonly time: number } | undefined;
  /** The text is asked for often, and may be long. */
  private spelt: { readonly doc: Text; readonly text: string } | undefined;

  constructor(
    parent: HTMLElement,
    private readonly options: EditorOptions,
  ) {
    const { dialect, onEdit, onMove } = options;
    this.extensions = [
      dialect,
      LIT_LINE,
      placeholder('Ctrl-Space offers what can stand here.\nF1 shows the manual and the keys.'),
      lintGutter(),
      lineNumbers(),
      OWN_TYPING,
      history({ joinToEvent: (change, isAdjacent) => change.annotation(CONTINUES) ?? isAdjacent }),
      highlightActiveLine(),
      bracketMatching(),
      closeBrackets(),
      indentOnInput(),
      // Tab is otherwise left alone, so that it leads out of the editor.
      keymap.of([{ key: 'Tab', run: acceptCompletion }]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.darkTheme.of(true),
      EditorView.cspNonce.of(document.querySelector<HTMLElement>('[nonce]')?.nonce ?? ''),
      EditorView.contentAttributes.of({ 'aria-label': 'Source' }),
      EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        if (docChanged || selectionSet) this.usedAt = performance.now();
        if (docChanged) onEdit();
        else if (selectionSet) onMove?.();
      }),
    ];
    this.view = new EditorView({ parent, extensions: this.extensions });
    // A list of problems that opens below must not cover the line that is being typed.
    new ResizeObserver(() => this.view.hasFocus && this.view.dispatch({ scrollIntoView: true })).observe(parent);
  }

  get text(): string {
    const { doc } = this.view.state;
    if (this.spelt?.doc !== doc) this.spelt = { doc, text: doc.toString() };
    return this.spelt.text;
  }

  get hasFocus(): boolean {
    return this.view.dom.contains(document.activeElement);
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

  /**
   * Changes only the stretch that differs, so that the cursor stays. It can be undone: by itself, or if it `follows`
   * from the last such change, together with that.
   */
  replace(text: string, { follows = false } = {}): void {
    const old = this.text;
    if (text === old) return;
    let [from, to, end] = [0, old.length, text.length];
    while (from < Math.min(to, end) && old[from] === text[from]) from++;
    while (from < Math.min(to, end) && old[to - 1] === text[end - 1]) [to, end] = [to - 1, end - 1];
    const joins = follows && this.replaced?.doc === this.view.state.doc;
    // The history joins only changes that are close in time.
    const time = joins && this.replaced ? this.replaced.time : Date.now();
    const annotations = [Transaction.time.of(time), joins ? CONTINUES.of(true) : isolateHistory.of('before')];
    this.view.dispatch({ changes: { from, to, insert: text.slice(from, end) }, annotations });
    this.replaced = { doc: this.view.state.doc, time };
  }

  get steps(): { readonly undo: number; readonly redo: number } {
    return { undo: undoDepth(this.view.state), redo: redoDepth(this.view.state) };
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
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
      annotations: Transaction.addToHistory.of(false),
      effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 40 }),
    });
  }

  /** Lights a line, or none. If the text has changed since, it is the nearest line that reads the same. */
  light(spot?: Spot): void {
    const { doc } = this.view.state;
    const wanted = spot?.source.text.split('\n')[spot.line - 1];
    const distance = (number: number): number => Math.abs(number - (spot?.line ?? 0));
    const [nearest] = [...doc.iterLines()]
      .flatMap((text, index) => (text === wanted ? [index + 1] : []))
      .sort((a, b) => distance(a) - distance(b));
    const offset = nearest === undefined ? undefined : doc.line(nearest).from;
    // A mouse that merely rests on a picture must not take the view from the cursor.
    const isAsked = spot !== undefined && spot.pointedAt > this.usedAt;
    const scroll = offset === undefined || !isAsked ? [] : [EditorView.scrollIntoView(offset, { yMargin: 40 })];
    this.view.dispatch({ effects: [LIGHT.of(offset), ...scroll] });
  }
}

function offsetOf(doc: Text, { line, column }: Position): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}
