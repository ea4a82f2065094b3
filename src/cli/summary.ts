import { counted } from '../grid/words.js';
import { type Lot, totalOf } from '../pipeline/plan.js';
import { reasonsOf } from '../pipeline/tally.js';
import { report, tell } from './output.js';

const MAX_CAUSES = 3;
/** The share of all rejections below which a cause is not worth an author's time. */
const MINOR_SHARE = 0.1;

export function tellTally(lots: readonly Lot[]): void {
  const [drawn, kept] = [totalOf(lots, 'drawn'), totalOf(lots, 'kept')];
  const rejected = drawn - kept;
  const reasons = reasonsOf(lots.map(({ tally }) => tally));
  const isSet = lots.some(({ range }) => range !== undefined);
  const command = isSet ? '`cavewright stats` on a generator of the @set' : '`cavewright stats`';
  const ending = rejected > 0 ? ` (${command} explains the reasons):` : '.';
  tell(`Drew ${counted(drawn, 'candidate')}: ${kept} kept, ${rejected} rejected${ending}`);
  for (const { reason, count } of reasons) tell(`  ${String(count).padStart(String(rejected).length)} ${reason}`);
}

/** For each lot that is not full, says which reasons dominated, and what to change. Tells whether there was any. */
export function tellShortfalls(lots: readonly Lot[], noun: string): boolean {
  const short = lots.filter(({ tally, count }) => tally.kept < count);
  for (const lot of short) tellShortfall(lot, noun);
  return short.length > 0;
}

function tellShortfall({ recipe, tally, count, range }: Lot, noun: string): void {
  const dominating = tally
    .causes()
    .filter((cause, rank) => rank === 0 || (rank < MAX_CAUSES && cause.count >= tally.rejected * MINOR_SHARE));
  report([
    {
      severity: 'error',
      message: `${recipe.name} gave only ${tally.kept} of ${counted(count, noun)} in ${counted(tally.drawn, 'attempt')}`,
      hint: dominating.length > 0 ? 'change what is named below, or raise --attempts' : 'raise --attempts',
      range,
    },
    ...dominating.map((cause) => ({
      severity: 'warning' as const,
      message: `${cause.count} of ${counted(tally.drawn, 'candidate')} rejected as ${cause.reason}`,
      hint: cause.advice,
      range: cause.range,
    })),
  ]);
}
