// Titles and hints in the Lynx's own alphabet, on a screen of a few short lines.

/** In the order of their codes. The line break is also what ends a title. */
const ALPHABET = '\n 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ!"\'(),-.:;?';
const PERCENT = 0xff;
export const LINE_BREAK = 0;

export const COLUMNS = 19;
export const HINT_LINES = 7;
/** c4 breaks a hint's first line, and the others, this early. A hint that has room for it is broken in the same places. */
const C4_COLUMNS = { first: 18, rest: 17 };

export function codeOf(character: string): number {
  return character === '%' ? PERCENT : ALPHABET.indexOf(character);
}

export function characterOf(code: number): string | undefined {
  return code === PERCENT ? '%' : ALPHABET[code];
}

/** In capitals, without accents, and without the characters that the alphabet lacks. */
export function fold(text: string): string {
  const capitals = text.replace(/\s/g, ' ').normalize('NFD').toUpperCase();
  return [...capitals].filter((character) => codeOf(character) >= 0).join('');
}

/** Breaks folded text into lines, of which there may be too many to show. None is empty, as that would end the hint. */
export function wrapHint(text: string): string[] {
  const narrow = wrap(text, C4_COLUMNS.first, C4_COLUMNS.rest);
  return narrow.length <= HINT_LINES && narrow.join(' ') === text ? narrow : wrap(text, COLUMNS, COLUMNS);
}

/** Each break stands for one space, unless a word is longer than a line. */
function wrap(text: string, firstColumns: number, restColumns: number): string[] {
  const lines: string[] = [];
  for (let rest = text, columns = firstColumns; rest !== ''; columns = restColumns) {
    const space = rest.length <= columns ? rest.length : rest.lastIndexOf(' ', columns);
    lines.push(rest.slice(0, space > 0 ? space : columns));
    rest = rest.slice(space > 0 ? space + 1 : columns);
  }
  return lines;
}
