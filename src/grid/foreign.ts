// What people hand over in place of plain text.
import type { Diagnostic } from './diagnostics.js';

interface Kind {
  readonly what: string;
  readonly hint: string;
  /** Matches the first bytes, each as one character. */
  readonly bytes?: RegExp;
  /** Matches the decoded text. */
  readonly text?: RegExp;
}

const SIGNATURE_BYTES = 16;
const SAVE_AS_TEXT = 'save it as plain text';

const KINDS: readonly Kind[] = [
  {
    what: 'in UTF-32, which is not read',
    bytes: /^(\xff\xfe\0\0|\0\0\xfe\xff|([^\0]\0{3}){2}|(\0{3}[^\0]){2})/,
    hint: 'save it as UTF-8',
  },
  {
    what: 'a zip archive, or a word processor document',
    bytes: /^PK\p{Cc}{2}/u,
    hint: `unpack it, or ${SAVE_AS_TEXT}`,
  },
  { what: 'a compressed archive', bytes: /^(\p{Cc}\x8b|7z\xbc\xaf|Rar!\p{Cc}|..-lh\d-)/su, hint: 'unpack it first' },
  { what: 'a word processor document', bytes: /^\xd0\xcf.\xe0/s, hint: SAVE_AS_TEXT },
  { what: 'a PDF document', bytes: /^%PDF-\d/, hint: `copy its text into an editor, and ${SAVE_AS_TEXT}` },
  { what: 'a picture', bytes: /^(\x89PNG|GIF8[79]a|\xff\xd8\xff)/, hint: 'give the file that it was drawn from' },
  { what: 'rich text (RTF)', text: /^\{\\rtf/, hint: SAVE_AS_TEXT },
  {
    what: 'a web page (HTML or XML)',
    text: /^\s*<(!doctype|html|head|body|\?xml)\b/i,
    hint: 'download the raw file, not the page that shows it',
  },
];

/** Names what a file is, if it is one of those. `opening` is the start of its text. */
export function foreignFault(name: string, bytes: Uint8Array, opening: string): Diagnostic | undefined {
  const signature = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  const kind = KINDS.find((it) => it.bytes?.test(signature) || it.text?.test(opening));
  return kind && { severity: 'error', message: `${name} is ${kind.what}`, hint: kind.hint };
}
