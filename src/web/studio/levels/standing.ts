// What is known of one level, in words.
import type { Editing } from '../../../games/editing.js';
import { counted } from '../../../grid/words.js';
import type { Finding } from './findings.js';
import type { Drawing, Listed, Verdict } from './tasks.js';

export interface Standing {
  readonly title: string;
  readonly drawing?: Drawing;
  readonly verdict: Verdict['verdict'] | 'solving';
  /** `7 moves`, or the verdict. */
  readonly summary: string;
  readonly reason?: string;
  readonly arrows: readonly string[];
  /** The shortest solution, unless the text holds one as good. */
  readonly unwritten?: string;
  /** What is wrong with the stored solution. */
  readonly flaw?: string;
}

export function standingOf(level: Listed, index: number, { drawing, verdict }: Finding, editing: Editing): Standing {
  const { name, stored } = level;
  const moves = verdict?.verdict === 'won' ? (verdict.moves ?? '') : undefined;
  const arrows = editing.arrows(moves ?? '');
  const storedLength = editing.arrows(stored?.moves ?? '').length;
  let flaw: string | undefined;
  if (stored && !stored.won) flaw = `The stored solution no longer wins: ${stored.cause}.`;
  else if (moves !== undefined && storedLength > arrows.length)
    flaw = `The stored solution takes ${storedLength} moves.`;
  return {
    title: `${index + 1}. ${name}`,
    drawing,
    verdict: verdict?.verdict ?? 'solving',
    summary: moves === undefined ? (verdict?.verdict ?? 'solving…') : counted(arrows.length, 'move'),
    reason: verdict?.reason,
    arrows,
    unwritten: stored && !flaw ? undefined : moves,
    flaw,
  };
}
