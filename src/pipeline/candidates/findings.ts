// How each condition of a kept cave is known to hold.

import type { Game } from '../../games/game.js';
import type { Confirmation, Design } from '../../games/maker.js';
import type { Demand, MeasureCondition } from '../../graph/conditions.js';

export type Evidence = 'measured' | 'proved' | 'searched';

export interface Finding {
  /** As in `@require`, with its parameters filled in. */
  readonly condition: string;
  /** Null if it came from the command line. */
  readonly line: number | null;
  /** `searched` if any level was. */
  readonly evidence: Evidence;
  /** By level, from 1. Null for a level that the condition does not concern. */
  readonly levels: readonly (Evidence | null)[];
  /** The least that any of its searches was given, in simulated frames. Null if there were none. */
  readonly budget: number | null;
}

/** The measures come first. */
export function findingsOf(game: Game, design: Design, confirmations: readonly Confirmation[]): Finding[] {
  const levels = Array.from({ length: game.levels }, (_, index) => index + 1);
  const measured = design.conditions
    .filter((condition) => condition.kind === 'measure')
    .map(
      (condition): Finding => ({
        condition: rangeText(condition),
        line: condition.range?.start.line ?? null,
        evidence: 'measured',
        levels: levels.map((level) => (level === 1 ? 'measured' : null)),
        budget: null,
      }),
    );
  // Each level's drawing has its own copy of a demand that a block adds.
  const byDemand = new Map<string, Confirmation[]>();
  for (const confirmation of confirmations) {
    const { text, range } = confirmation.demand;
    const key = `${range.start.line} ${text}`;
    byDemand.set(key, [...(byDemand.get(key) ?? []), confirmation]);
  }
  const confirmed = Array.from(byDemand.values(), (all): Finding => {
    const [{ demand }] = all;
    const budgets = all.flatMap(({ budget }) => budget ?? []);
    return {
      condition: demandText(demand, game, design),
      line: demand.range.start.line,
      evidence: budgets.length > 0 ? 'searched' : 'proved',
      levels: levels.map((level) => evidenceOf(all.filter((it) => it.level === level))),
      budget: budgets.length > 0 ? Math.min(...budgets) : null,
    };
  });
  return [...measured, ...confirmed];
}

function evidenceOf(confirmations: readonly Confirmation[]): Evidence | null {
  if (confirmations.length === 0) return null;
  return confirmations.some(({ budget }) => budget !== undefined) ? 'searched' : 'proved';
}

function rangeText({ measure, low, high }: MeasureCondition): string {
  const ends = [low, high].map((end) => (Number.isFinite(end) ? String(end) : ''));
  return `${measure} ${low === high ? ends[0] : ends.join('~')}`;
}

function demandText(demand: Demand, game: Game, { vocabulary = game.vocabulary }: Design): string {
  return demand.kind === 'needs' ? demand.text.replace(/\$\w+/, () => vocabulary.nameOf(demand.element)) : demand.text;
}
