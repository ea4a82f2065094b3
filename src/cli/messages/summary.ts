import { counted } from '../../diagnostics/words.js';
import { reasonsOf } from '../../pipeline/candidates/tally.js';
import { type Batch, isSettled, recipesOf, totalOf } from '../../pipeline/planning/plan.js';
import { report, tell } from './output.js';

const MAX_CAUSES = 3;
const MAX_COMPROMISES = 6;
const MAX_STEPS = 25;
/** The share of all rejections below which a cause is not worth an author's time. */
const MINOR_SHARE = 0.1;

/** Says how far a run has come, after each cave of a short set and after some of a long one. */
export function tellStep(batches: readonly Batch[]): void {
  const [kept, count] = [totalOf(batches, 'kept'), totalOf(batches, 'wanted')];
  if (kept < count && kept % Math.ceil(count / MAX_STEPS) === 0)
    tell(`${kept}/${count} kept, ${totalOf(batches, 'drawn')} drawn`);
}

export function tellTally(batches: readonly Batch[]): void {
  const [drawn, kept] = [totalOf(batches, 'drawn'), totalOf(batches, 'kept')];
  const rejected = drawn - kept;
  const reasons = reasonsOf(batches.map(({ tally }) => tally));
  const isSet = batches.some(({ range }) => range !== undefined);
  const command = isSet ? '`cavewright stats` on a generator of the @set' : '`cavewright stats`';
  const ending = rejected > 0 ? ` (${command} explains the reasons):` : '.';
  tell(`Drew ${counted(drawn, 'candidate')}: ${kept} kept, ${rejected} rejected${ending}`);
  for (const { reason, count } of reasons) tell(`  ${String(count).padStart(String(rejected).length)} ${reason}`);
}

/** Warns of each cave that was kept outside its line's range of difficulty, as the nearest that was found. */
export function tellCompromises(batches: readonly Batch[], noun: string): void {
  const missed = batches.flatMap(({ tally, range, difficulty }) =>
    range && difficulty
      ? tally.compromises.map(
          (value) => `${value} for ${difficulty.low}~${difficulty.high} on line ${range.start.line}`,
        )
      : [],
  );
  if (missed.length === 0) return;
  const more = missed.length > MAX_COMPROMISES ? ', …' : '';
  tell(
    `For ${counted(missed.length, noun)} the nearest difficulty was taken: ${missed.slice(0, MAX_COMPROMISES).join(', ')}${more}`,
  );
}

/** For each batch that is not full, says which reasons dominated, and what to change. Tells whether there was any. */
export function tellShortfalls(batches: readonly Batch[], noun: string): boolean {
  const short = batches.filter(({ tally, count }) => tally.kept < count);
  for (const batch of short) tellShortfall(batch, noun);
  return short.length > 0;
}

function tellShortfall(batch: Batch, noun: string): void {
  const { recipe, pinned, tally, count, range } = batch;
  const [only] = tally.causes();
  if (isSettled(batch) && only) {
    const what = recipe.kind === 'finished' ? `${noun} ${recipe.number}` : `seed ${pinned}`;
    report([
      {
        severity: 'error',
        message: `${what} of ${recipe.name} is rejected as ${only.reason}`,
        hint: only.advice,
        range,
      },
    ]);
    return;
  }
  const names = new Set(recipesOf(batch).map(({ name }) => name));
  const dominating = tally
    .causes()
    .filter((cause, rank) => rank === 0 || (rank < MAX_CAUSES && cause.count >= tally.rejected * MINOR_SHARE));
  report([
    {
      severity: 'error',
      message: `${[...names].join(' | ')} gave only ${tally.kept} of ${counted(count, noun)} in ${counted(tally.drawn, 'attempt')}`,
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
