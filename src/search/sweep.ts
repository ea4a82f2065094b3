// A beam search over macro moves that sweeps forwards through game time. It compares states only with others of
// their own age, so it takes as much care over the opening as over the end, where `explore` mostly works at the end.
import type { Appraisal } from './archive.js';
import type { Explorer, SearchOptions, Start, Trail } from './explorer.js';

export interface Beam {
  /** States that go on from each step. */
  readonly width: number;
  /** The game time of one step, in the explorer's `clock`. */
  readonly stride: number;
  /** Simulated frames to spend on one step. */
  readonly effort: number;
  /** The score that a state loses for each step that it stays in the beam. */
  readonly ageing: number;
}

interface Runner<State> extends Start<State> {
  score: number;
  readonly key: number;
  readonly niche: number;
}

const PER_NICHE = 2;
const LONGEST_CHAIN = 4;
const CHAIN_CHANCE = 0.5;

/** Sweeps until the explorer says that it is over, and returns the trail to the state that it then stands in. */
export function sweep<State>(
  explorer: Explorer<State>,
  starts: readonly Start<State>[],
  options: SearchOptions<State> & Beam,
): Trail {
  const { dice, spare, onKept, width, stride, effort, ageing } = options;
  /** The states that each later step will choose among, by key. */
  const waiting = new Map<number, Map<number, Runner<State>>>();
  let beam: Runner<State>[] = [];
  let now = -1;
  let trail = starts[0].trail;

  const thin = (runners: Runner<State>[]): Runner<State>[] => {
    const taken = new Map<number, number>();
    let count = 0;
    return runners
      .sort((a, b) => b.score - a.score)
      .filter(({ niche, state }) => {
        const rivals = taken.get(niche) ?? 0;
        taken.set(niche, rivals + 1);
        const stays = rivals < PER_NICHE && count++ < width;
        if (!stays) spare.push(state);
        return stays;
      });
  };
  const keep = ({ score, key, niche }: Appraisal): void => {
    const step = Math.max(now + 1, Math.floor(explorer.clock / stride));
    const runners = waiting.get(step) ?? new Map<number, Runner<State>>();
    const twin = runners.get(key);
    if (twin && twin.score >= score) return;
    runners.set(key, { score, key, niche, trail, state: explorer.save(twin?.state ?? spare.pop()) });
    waiting.set(
      step,
      runners.size > 2 * width ? new Map(thin([...runners.values()]).map((it) => [it.key, it])) : runners,
    );
    onKept?.(trail);
  };

  for (const start of starts) {
    explorer.load(start.state);
    trail = start.trail;
    const appraisal = explorer.appraise();
    if (appraisal) keep(appraisal);
  }
  while (!explorer.isOver() && beam.length + waiting.size > 0) {
    now = beam.length > 0 ? now + 1 : Math.min(...waiting.keys());
    for (const runner of beam) runner.score -= ageing;
    beam = thin([...beam, ...(waiting.get(now)?.values() ?? [])]);
    waiting.delete(now);
    for (const end = explorer.spent + effort; explorer.spent < end && !explorer.isOver(); ) {
      const from = beam[Math.min(dice.below(beam.length), dice.below(beam.length))];
      explorer.load(from.state);
      trail = from.trail;
      for (
        let links = 0;
        links === 0 || explorer.isBusy || (links < LONGEST_CHAIN && dice.chance(CHAIN_CHANCE));
        links++
      ) {
        explorer.advance();
        trail = { before: trail, moves: explorer.takeMoves() };
        const appraisal = explorer.isOver() ? undefined : explorer.appraise();
        if (!appraisal) break;
        keep(appraisal);
      }
    }
  }
  for (const runners of [beam, ...waiting.values()]) for (const { state } of runners.values()) spare.push(state);
  return trail;
}
