// Slime lets things through in its own time, if there is room below.
import { El } from '../../element-ids.js';
import { Kind } from '../../kinds.js';
import type { Run } from '../run.js';
import { excavate, stepAside } from '../steps/dig.js';
import { ferry } from '../steps/ferry.js';
import { cheapestHaul, Move } from '../steps/haul.js';
import { pitBelow, spanOf } from '../steps/sieves.js';
import type { Needs } from './needs.js';
import type { Plan, Steps } from './plan.js';

const WATCH_FRAMES = 16;
const LONGEST_WATCH = 6;

function slimesOf(run: Run, { shortfall, wanted, hinted }: Needs): number[] {
  const sieves = run.finds(Kind.Sieve);
  if (sieves.free === 0 || (shortfall === 0 && wanted === undefined && !hinted.has('seeped'))) return [];
  return sieves.reachable().filter((cell) => run.state.cells[cell] === El.SLIME);
}

function isLoaded(run: Run, slime: number): boolean {
  const kind = run.kindAt(run.next(slime, run.up));
  return kind === Kind.Diamond || kind === Kind.Boulder;
}

function drainable(run: Run, needs: Needs): number[] {
  return slimesOf(run, needs).filter((slime) => isLoaded(run, slime) && run.isFree(run.next(slime, run.down)));
}

export const drainSlime: Plan = {
  urge: (run, needs) => (drainable(run, needs).length > 0 ? 30 : 0),
  *follow(run, needs): Steps {
    const { random } = run;
    const slimes = drainable(run, needs);
    const one = slimes[Math.floor(random.fraction() ** 2 * slimes.length)];
    const span = random.chance(0.7) ? spanOf(run, one, slimes) : [one];
    const pit = pitBelow(run, span, span.length * random.between(1, 5));
    excavate(run, pit);
    if (pit.includes(run.state.player)) stepAside(run);
    for (let watch = random.below(LONGEST_WATCH); watch >= 0 && span.some((slime) => isLoaded(run, slime)); watch--) {
      yield;
      if (!run.wait(WATCH_FRAMES)) return;
    }
  },
};

/** What lies under slime may be out of reach of all but a boulder. */
export const loadSlime: Plan = {
  urge: (run, needs) => (run.finds(Kind.Boulder).free > 0 && slimesOf(run, needs).length > 0 ? 15 : 0),
  follow(run, needs) {
    const slimes = slimesOf(run, needs).filter((slime) => run.isClear(run.next(slime, run.down)));
    const tops = slimes.filter(() => run.random.chance(0.6)).map((slime) => run.next(slime, run.up));
    const boulders = tops.length > 0 ? run.finds(Kind.Boulder).reachable() : [];
    const haul = cheapestHaul(run, boulders, ({ cell, move }) => move !== Move.Lies && tops.includes(cell));
    if (haul && ferry(run, haul, false)) run.wait(run.random.below(2 * WATCH_FRAMES));
  },
};
