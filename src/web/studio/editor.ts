import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { bracketMatching, indentOnInput, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, lintKeymap, type Diagnostic as Mark, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';
import type { Diagnostic, Position, Source } from '../../grid/diagnostics.js';
import { complete, type Names } from './completion.js';
import { readToken, startPlace } from './scanner.js';

const TOKEN_TAGS = {
  comment: tags.comment,
  string: tags.string,
  number: tags.number,
  variable: tags.variableName,
  keyword: tags.keyword,
  structure: tags.className,
  element: tags.atom,
  flag: tags.labelName,
};

const LANGUAGE = StreamLanguage.define({
  startState: startPlace,
  copyState: (place) => ({ ...place }),
  token: (stream, place) => {
    const token = readToken(stream, place);
    return token && `cave-${token}`;
  },
  indent: ({ contexts }, after, { unit }) => unit * Math.max(0, contexts.length - (after.startsWith('}') ? 2 : 1)),
  tokenTable: Object.fromEntries(Object.entries(TOKEN_TAGS).map(([token, tag]) => [`cave-${token}`, tag])),
  languageData: {
    commentTokens: { line: '//' },
    indentOnInput: /^\s*\}$/,
    closeBrackets: { brackets: ['{', '[', '"'] },
  },
});

const COLOURS = tagHighlighter(Object.entries(TOKEN_TAGS).map(([token, tag]) => ({ tag, class: `cave-${token}` })));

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

export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(
    parent: HTMLElement,
    names: () => Names,
    private readonly onEdit: () => void,
  ) {
    this.extensions = [
      LANGUAGE,
      LIT_LINE,
      syntaxHighlighting(COLOURS),
      lintGutter(),
      lineNumbers(),
      history(),
      highlightActiveLine(),
      bracketMatching(),
      closeBrackets(),
      indentOnInput(),
      autocompletion({ icons: false, override: [(context) => complete(context, names())] }),
      // Tab is otherwise left alone, so that it leads out of the editor.
      keymap.of([{ key: 'Tab', run: acceptCompletion }]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.cspNonce.of(document.querySelector<HTMLElement>('[nonce]')?.nonce ?? ''),
      EditorView.contentAttributes.of({ 'aria-label': 'Source' }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
    ];
    this.view = new EditorView({ parent, extensions: this.extensions });
    // A list of problems that opens below must not cover the line that is being typed.
    new ResizeObserver(() => this.view.hasFocus && this.view.dispatch({ scrollIntoView: true })).observe(parent);
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Starts afresh, with nothing to undo. */
  open(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
    this.onEdit();
  }

  /** Changes only the stretch that differs, so that the cursor stays. It can be undone. */
  replace(text: string): void {
    const old = this.text;
    if (text === old) return;
    let [from, to, end] = [0, old.length, text.length];
    while (from < Math.min(to, end) && old[from] === text[from]) from++;
    while (from < Math.min(to, end) && old[to - 1] === text[end - 1]) [to, end] = [to - 1, end - 1];
    this.view.dispatch({
      changes: { from, to, insert: text.slice(from, end) },
      annotations: isolateHistory.of('full'),
    });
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
