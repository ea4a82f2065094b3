// Highlighting and completion, for structure files and for files of caves.
import { autocompletion } from '@codemirror/autocomplete';
import { StreamLanguage, type StreamParser, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { type Tag, tagHighlighter, tags } from '@lezer/highlight';
import type { Token, TokenKind, Workbench } from '../../games/workbench.js';
import type { Glossary } from '../../pipeline/pages/protocol.js';
import { ask } from '../common/server.js';
import { complete, completeFormat, type Names } from './completion.js';
import { tooltipAt, withGlossary } from './descriptions.js';
import { type Completer, unobtrusive } from './offers.js';
import { readToken, startPlace } from './scanner.js';

const TOKEN_TAGS: Readonly<Record<TokenKind, Tag>> = {
  comment: tags.comment,
  string: tags.string,
  number: tags.number,
  variable: tags.variableName,
  keyword: tags.keyword,
  structure: tags.className,
  element: tags.atom,
  flag: tags.labelName,
};
const CLASSES = Object.entries(TOKEN_TAGS).map(([kind, tag]) => ({ tag, class: `cave-${kind}` }));

export function structureDialect(names: () => Names): Extension {
  return dialectOf((context) => complete(context, names()), {
    startState: startPlace,
    copyState: (place) => ({ ...place }),
    token: (stream, place) =>
      readToken(stream, place) ?? (names().tiles.includes(stream.current().toUpperCase()) ? 'element' : null),
    indent: ({ contexts }, after, { unit }) => unit * Math.max(0, contexts.length - (after.startsWith('}') ? 2 : 1)),
    languageData: {
      commentTokens: { line: '//' },
      indentOnInput: /^\s*\}$/,
      closeBrackets: { brackets: ['{', '[', '"'] },
    },
  });
}

export function formatDialect(workbench: Workbench): Extension {
  return dialectOf<{ context: string; tokens: readonly Token[] }>((context) => completeFormat(context, workbench), {
    startState: () => ({ context: '', tokens: [] }),
    copyState: (state) => ({ ...state }),
    blankLine: (state) => Object.assign(state, workbench.scan('', state.context)),
    token(stream, state): string | null {
      if (stream.sol()) Object.assign(state, workbench.scan(stream.string, state.context));
      const [token, ...rest] = state.tokens;
      state.tokens = rest;
      stream.pos = token ? stream.pos + token.length : stream.string.length;
      return token?.kind ?? null;
    },
    // Any bracket may be a character of a map, where a second one would widen the row.
    languageData: { commentTokens: { line: workbench.comment }, closeBrackets: { brackets: [] } },
  });
}

function dialectOf<State>(completer: Completer, parser: StreamParser<State>): Extension {
  let glossary: Glossary = [];
  // A failure is ignored: if the server is gone, the regular check of the file reports that.
  ask<Glossary>('glossary').then(
    (answer) => (glossary = answer),
    () => {},
  );
  const completions = withGlossary(completer, () => glossary);
  const language = StreamLanguage.define<State>({
    ...parser,
    token: (stream, state) => {
      const kind = parser.token(stream, state);
      return kind && `cave-${kind}`;
    },
    tokenTable: Object.fromEntries(CLASSES.map((it) => [it.class, it.tag])),
  });
  return [
    language,
    syntaxHighlighting(tagHighlighter(CLASSES)),
    autocompletion({ icons: false, override: [unobtrusive(completions)] }),
    hoverTooltip(({ state }, offset) => tooltipAt(state, offset, completions), { hideOnChange: true }),
  ];
}
