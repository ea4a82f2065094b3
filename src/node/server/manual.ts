// The manual that comes with the package, as pages for the browser and as a glossary for the editor.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Marked, type Token, type Tokens } from 'marked';
import type { Glossary } from '../../pipeline/pages/protocol.js';
import { MANUAL_FOLDER } from '../package.js';
import type { Reply, Routes } from './http.js';
import { POLICY } from './page.js';

const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': `${POLICY}; style-src 'self'`,
};

/** The package holds the manual's text alone, so pictures are left out, and so are links that leave the manual. */
const markdown = new Marked({
  renderer: {
    heading({ tokens, depth, text }): string {
      const anchor = text
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-');
      return `<h${depth} id="${anchor}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    image: () => '',
    link({ href, tokens }): string | false {
      return href.startsWith('../') ? this.parser.parseInline(tokens) : false;
    },
  },
});

/** They hold nothing of the user's, so they need no token. */
export function manualRoutes(): Routes {
  return Object.fromEntries(pageNames().map((name) => [`GET /manual/${name}`, (): Reply => pageOf(name)]));
}

/** A row of a table explains the words that are code in its first cell, by the column "meaning", or else the last. */
export function manualGlossary(): Glossary {
  return pageNames().map((name) => {
    const tables = markdown.lexer(textOf(name)).filter((token): token is Tokens.Table => token.type === 'table');
    // Of two tables that have a word, the first counts.
    return Object.fromEntries(tables.reverse().flatMap((table) => [...meaningsIn(table)]));
  });
}

function meaningsIn({ header, rows }: Tokens.Table): Map<string, string> {
  const column = header.findIndex(({ text }) => text.toLowerCase() === 'meaning');
  const meanings = new Map<string, string>();
  for (const row of rows) {
    const meaning = plain(row.at(column)?.tokens ?? []).replace(/;? ?see (below|above)$/, '');
    for (const token of row[0].tokens) {
      const word = token.type === 'codespan' && /^[\w.-]+/.exec(token.text)?.[0];
      if (word && meaning) meanings.set(word, meanings.has(word) ? `${meanings.get(word)}; ${meaning}` : meaning);
    }
  }
  return meanings;
}

function plain(tokens: readonly Token[]): string {
  return tokens.map(({ tokens: inner, text }: Tokens.Generic) => (inner ? plain(inner) : text)).join('');
}

function pageOf(name: string): Reply {
  const body = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name} · Cavewright manual</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/studio.css">
<body class="manual">${markdown.parse(textOf(name), { async: false })}</body>
</html>
`;
  return { headers: HEADERS, body };
}

function pageNames(): string[] {
  return readdirSync(MANUAL_FOLDER)
    .filter((name) => name.endsWith('.md'))
    .sort();
}

function textOf(name: string): string {
  return readFileSync(join(MANUAL_FOLDER, name), 'utf8');
}
