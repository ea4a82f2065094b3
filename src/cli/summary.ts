import type { Tally } from '../pipeline/tally.js';
import { counted, report, tell } from './output.js';

const MAX_CAUSES = 3;
/** The share of all rejections below which a cause is not worth an author's time. */
const MINOR_SHARE = 0.1;

export function tellTally(tally: Tally): void {
  tell(`Drew ${counted(tally.drawn, 'candidate')}: ${tally.kept} kept, ${tally.rejected} rejected.`);
  const width = String(tally.rejected).length;
  for (const { reason, count } of tally.reasons()) tell(`  ${String(count).padStart(width)} ${reason}`);
}

/** Says which reasons dominated a run that did not fill its count, and what to change. */
export function tellShortfall(tally: Tally, count: number): void {
  const dominating = tally
    .causes()
    .filter((cause, rank) => rank === 0 || (rank < MAX_CAUSES && cause.count >= tally.rejected * MINOR_SHARE));
  report([
    {
      severity: 'error',
      message: `kept ${tally.kept} of ${counted(count, 'cave')} in ${counted(tally.drawn, 'attempt')}`,
      hint: dominating.length > 0 ? 'change what is named below, or raise --attempts' : 'raise --attempts',
    },
    ...dominating.map(({ reason, advice, range, count: times }) => ({
      severity: 'warning' as const,
      message: `${reason} rejected ${times} of ${counted(tally.drawn, 'candidate')}`,
      hint: advice,
      range,
    })),
  ]);
}
