// Moves with no aim, which find what no plan knows of.
import { Kind } from '../../kinds.js';
import type { Run } from '../run.js';
import type { Plan } from './plan.js';

export const wander: Plan = {
  urge: () => 8,
  follow(run) {
    const ground = run.finds(Kind.Ground);
    run.goTo(run.pickNear(ground, ground.count, 2));
  },
};

export const fumble: Plan = { urge: () => 8, follow: fumbleAbout };

/** A few random steps, snaps and pushes. */
export function fumbleAbout(run: Run): void {
  const { random } = run;
  for (let moves = random.between(1, 6); moves > 0; moves--) {
    const direction = run.anyDirection();
    if (run.kindAt(run.next(run.state.player, direction)) > Kind.Boulder) continue;
    if (random.chance(0.25)) run.snap(direction);
    else run.go(direction, 1);
  }
}

export const pause: Plan = {
  urge: (run) => (run.finds(Kind.Passing).count > 0 ? 10 : 5),
  follow(run) {
    const isSlow = run.finds(Kind.Amoeba).count + run.finds(Kind.Sieve).count > 0;
    run.wait(run.random.between(1, isSlow && run.random.chance(0.4) ? 60 : 8));
  },
};
