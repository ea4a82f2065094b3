// Where a generated level says how to draw it again. A .dat file has no field for that, and programs refuse or warn of
// unknown ones. But of two hints they show the later, so the remark is stored as hints that the true one follows.

const OPENING = /^Cavewright \S+: draw /;
/** As release 0.1.0 stored it: at the end of the hint, or of the author's name. */
const APPENDED = /(?:^|; )(Cavewright \S+: draw .*)$/s;

/** Follows the remark of a level without a hint, since c4 cannot read back an empty one. */
export const BLANK_HINT = ' ';

export function isRemark(text: string): boolean {
  return OPENING.test(text);
}

/** A text of the level's own, and the remark at its end. */
export function parted(text: string): [own: string, remark: string] {
  const match = APPENDED.exec(text);
  return match ? [text.slice(0, match.index), match[1]] : [text, ''];
}
