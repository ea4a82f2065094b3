// What can be told of any level without solving it.
import type { CaveFacts } from '../../game.js';
import type { Label } from '../../maker.js';
import { asPlayed } from '../formats/overrides.js';
import type { Level } from '../level.js';
import { isRemark, parted } from '../remark.js';
import { verifySolution } from '../replay.js';
import { measuresOf } from './measures.js';
import { LONGEST_TEXT } from './settings.js';

export function describe(level: Level): CaveFacts {
  const [author, ofAuthor] = parted(level.author);
  return { name: level.title, author, remark: level.remark ?? (ofAuthor || parted(level.hint)[1]), levels: 1 };
}

export function relabel({ remark: _, ...level }: Level, label: Label): Level {
  const [[hint], [author]] = [parted(level.hint), parted(level.author)];
  const { name, remark } = label;
  return { ...level, title: name.slice(0, LONGEST_TEXT), hint, author, ...(isRemark(remark) && { remark }) };
}

export function terms(level: Level): Record<string, string> {
  const { chips, seconds } = asPlayed(level);
  return { chips: String(chips), time: seconds > 0 ? String(seconds) : 'none' };
}

export function measure(level: Level): Record<string, number> {
  const { solution, ruleset } = level;
  return solution && ruleset === 'lynx' && verifySolution(level, solution).won ? measuresOf(level, solution) : {};
}
