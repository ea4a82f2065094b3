// What can be told of any level without solving it.
import type { CaveFacts, Label } from '../../game.js';
import type { Level } from '../level.js';
import { verifySolution } from '../replay.js';
import { Tile } from '../tiles.js';
import { measuresOf } from './measures.js';
import { LONGEST_TEXT } from './settings.js';

/** Between a field's own text and the remark. */
const JOINT = '; ';
const REMARK = /(?:^|; )(Cavewright \S+: draw .*)$/s;
const CUT_MARK = ' ...';

/** A field's own text, and the remark at its end. */
function parted(text: string): [own: string, remark: string] {
  const match = REMARK.exec(text);
  return match ? [text.slice(0, match.index), match[1]] : [text, ''];
}

export function describe(level: Level): CaveFacts {
  const [author, remark] = parted(level.author);
  return { name: level.title, author, remark: remark || parted(level.hint)[1], levels: 1 };
}

/** The remark goes where no player sees it: after a hint that nothing shows, else after the author's name. */
export function relabel(level: Level, { name, remark }: Label): Level {
  const [[hint], [author]] = [parted(level.hint), parted(level.author)];
  const plain = { ...level, title: name.slice(0, LONGEST_TEXT), hint, author };
  if (remark === '') return plain;
  const isHintShown = level.top.includes(Tile.Hint) || level.bottom.includes(Tile.Hint);
  return isHintShown ? { ...plain, author: joined(author, remark) } : { ...plain, hint: joined(hint, remark) };
}

/** A remark that is too long loses its last options, and shows that. One that would lose more is left out. */
function joined(own: string, remark: string): string {
  const whole = own === '' ? remark : `${own}${JOINT}${remark}`;
  if (whole.length <= LONGEST_TEXT) return whole;
  const cut = whole.slice(0, Math.max(0, whole.lastIndexOf(' --', LONGEST_TEXT - CUT_MARK.length))) + CUT_MARK;
  return REMARK.test(cut) ? cut : own;
}

export function terms({ chips, seconds }: Level): Record<string, string> {
  return { chips: String(chips), time: seconds > 0 ? String(seconds) : 'none' };
}

export function measure(level: Level): Record<string, number> {
  const { solution, ruleset } = level;
  return solution && ruleset === 'lynx' && verifySolution(level, solution).won ? measuresOf(level, solution) : {};
}
