// What to tell people who hand over something else in place of plain text.
import type { Diagnostic } from '../diagnostics/diagnostics.js';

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

/** Any control character but a blank or a line end. */
const CONTROL = /(?![\t\n\v\f\r\x7f-\x9f])\p{Cc}/u;
const IMPORT_BYTES = 256;
const OPENING_LINES = 5;

/** Names what a file is, unless it is plain text. `opening` is the start of its text. */
export function foreignFault(
  name: string,
  bytes: Uint8Array,
  opening: string,
  binaryType?: string,
): Diagnostic | undefined {
  const kind = isImport(name, bytes) ? GDASH : kindOf(opening, binaryType);
  return kind && { severity: 'error', message: `${name} is ${kind.what}`, hint: kind.hint };
}

/** One of the files that GDash imports. A text that merely has such a name is none. */
function isImport(name: string, bytes: Uint8Array): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, IMPORT_BYTES));
  return (start.startsWith('GDash') || /\.(gds|brc)$/i.test(name)) && CONTROL.test(start);
}

function kindOf(opening: string, binaryType?: string): Kind | undefined {
  // The detector takes many zeros for UTF-16, and a text for binary if it starts with `BM` or has junk at its end.
  const lines = opening.split(/[\r\n]+/, binaryType ? OPENING_LINES : 1);
  const isBinary = binaryType === PDF || lines.some((line) => (binaryType ? CONTROL.test(line) : line.includes('\0')));
  if (isBinary) return BINARIES.find(([type]) => type.test(binaryType ?? ''))?.[1] ?? BINARY;
  return MARKUPS.find(([start]) => start.test(opening))?.[1];
}
