// What to tell people who hand over something else in place of plain text.
import type { Diagnostic } from './diagnostics.js';

interface Kind {
  readonly what: string;
  readonly hint: string;
}

const SAVE_AS_TEXT = 'save it as plain text';
const GDASH: Kind = { what: "one of GDash's binary imports", hint: 'open it in GDash, and save it as BDCFF' };
const BINARY: Kind = {
  what: 'a binary file, or text in an encoding that is not read',
  hint: 'text must be in UTF-8, UTF-16 or Windows-1252',
};
const PDF = 'application/pdf';

/** By media type. */
const BINARIES: readonly (readonly [RegExp, Kind])[] = [
  [
    /\/zip|officedocument|opendocument/,
    { what: 'a zip archive, or a word processor document', hint: `unpack it, or ${SAVE_AS_TEXT}` },
  ],
  [/gzip|bzip|xz|7z|rar|zstd|tar/, { what: 'a compressed archive', hint: 'unpack it first' }],
  [/pdf/, { what: 'a PDF document', hint: `copy its text into an editor, and ${SAVE_AS_TEXT}` }],
  [/^image/, { what: 'a picture', hint: 'give the file that it was drawn from' }],
];

/** Text that wraps the text that was meant, by how it starts. */
const MARKUPS: readonly (readonly [RegExp, Kind])[] = [
  [/^\{\\rtf/, { what: 'rich text (RTF)', hint: SAVE_AS_TEXT }],
  [
    /^\s*<(!doctype|html|head|body|\?xml)\b/i,
    { what: 'a web page (HTML or XML)', hint: 'download the raw file, not the page that shows it' },
  ],
];

/** Text has none so early. One further down is for the format's own reader to point at. */
const EARLY_CONTROL = /^(?:[^\n]*\n){0,3}?[^\n]*?(?![\t\n\v\f\r\x7f-\x9f])\p{Cc}/u;

/** Names what a file is, unless it is plain text. `opening` is the start of its text. */
export function foreignFault(name: string, opening: string, binaryType?: string): Diagnostic | undefined {
  const kind = kindOf(name, opening, binaryType);
  return kind && { severity: 'error', message: `${name} is ${kind.what}`, hint: kind.hint };
}

function kindOf(name: string, opening: string, binaryType?: string): Kind | undefined {
  if (binaryType !== PDF && !(EARLY_CONTROL.test(opening) && (binaryType || opening.includes('\0'))))
    return MARKUPS.find(([start]) => start.test(opening))?.[1];
  if (opening.startsWith('GDash') || /\.(gds|brc)$/i.test(name)) return GDASH;
  return BINARIES.find(([type]) => type.test(binaryType ?? ''))?.[1] ?? BINARY;
}
