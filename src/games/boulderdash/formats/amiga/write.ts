// Writes a game file in Latin-1, with every option on every level.
import { InputError } from '../../../../diagnostics/diagnostics.js';
import type { Lose } from '../../../format.js';
import { type Header, newHeader } from '../../cave.js';
import { makeComments } from './comments.js';
import { type AmigaEntry, notesLost } from './entry.js';

/** What a string cannot hold: its own quote, a line end, and all that is no printable Latin-1. */
const UNSAFE = /[^\t -~\u00a0-\u00ff]|"/gu;
const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/["‘’‚“”„]/, "'"],
  [/[‐-―]/, '-'],
  [/\s/, ' '],
];

export function* assembleAmiga(header: Header, entries: Iterable<AmigaEntry>, lose: Lose): Generator<Uint8Array> {
  const [first] = entries;
  if (!first) throw new InputError('an Amiga game file needs at least one cave');
  loseOfHeader(header, lose);
  const comments = makeComments(header).map((comment) => `${comment}\n`);
  yield encode(`${comments.join('')}BoulderGame(\n  GameName("${stringOf(header.name, lose)}")`);
  let number = 0;
  for (const { name, intermission, body, losses, formerHeader } of entries) {
    number++;
    const loseOfCave: Lose = (what) => lose(`cave ${number}: ${what}`);
    const joined = formerHeader ? makeComments(formerHeader as Header).map((comment) => `  ${comment}\n`) : [];
    yield encode(
      `,\n\n${joined.join('')}  ${intermission ? 'Intermission' : 'Cave'}(\n    Name("${stringOf(name, loseOfCave)}"),\n${body}`,
    );
    for (const loss of losses) loseOfCave(loss);
  }
  yield encode('\n)\n');
}

/** The nearest text that can stand between quotes. */
export function stringOf(text: string, lose?: Lose): string {
  const held = text.normalize('NFC').replace(UNSAFE, (character) => {
    const bare = character.normalize('NFKD').replace(UNSAFE, '');
    return LOOK_ALIKES.find(([like]) => like.test(character))?.[1] ?? (bare || '?');
  });
  if (held !== text.normalize('NFC')) lose?.(`the name becomes ${held}, as it must be Latin-1 without double quotes`);
  return held;
}

function loseOfHeader(header: Header, lose: Lose): void {
  const usual = newHeader('');
  const differs = (...keys: (keyof Header)[]): boolean => keys.some((key) => header[key] !== usual[key]);
  const names = [
    ...notesLost(header),
    ...(differs('titleScreen', 'titleScreenScroll') ? ['TitleScreen'] : []),
    ...(differs('lives', 'maxLives') ? ['Lives'] : []),
    ...(differs('bonusLife') ? ['BonusLife'] : []),
  ];
  if (names.length > 0) lose(`not kept of the set: ${names.join(', ')}`);
}

function encode(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}
