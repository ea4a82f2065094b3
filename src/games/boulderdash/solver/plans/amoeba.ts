// Shutting an amoeba in, turning it with a magic wall, and leading flies into it.
import { El } from '../../element-ids.js';
import { Growth, MagicWall } from '../../engine/state.js';
import { Kind } from '../../kinds.js';
import { millsOf } from '../mills.js';
import { amoebaMayYield } from '../prospects.js';
import type { Run } from '../run.js';
import { gapsOf, mouthsOf } from '../steps/cut.js';
import { denAround, fliesInReach, fliesOf, holdsFly, openDen, trackOf, tunnelTo } from '../steps/dens.js';
import { CAREFUL } from '../steps/dig.js';
import { ferry } from '../steps/ferry.js';
import { cheapestHaul, Move } from '../steps/haul.js';
import { hintedInReach, type Needs } from './needs.js';
import type { Plan, Steps } from './plan.js';

const WATCH_FRAMES = 20;
/** An amoeba that has not grown in so many watches is not waited for. */
const QUIET_WATCHES = 10;
const MOST_PLUGS = 8;
/** The share of its limit that an amoeba may reach before a boulder is sent for, which takes time. */
const RIPEST = 0.7;
const MOST_WATCHES = 40;
const CONVERSION_FRAMES = 6;

export const hemIn: Plan = {
  urge: (run, { shortfall, hinted }) =>
    (shortfall > 0 || hinted.has('sealed')) && run.state.amoeba.growth === Growth.Awake && amoebaMayYield(run) ? 30 : 0,
  *follow(run, { shortfall }): Steps {
    const room = run.random.chance(0.7) ? shortfall + run.random.below(shortfall) : 0;
    const plugsLastHimself = run.random.chance(0.6);
    const plugs: number[] = [];
    const plugsOutside = run.random.chance(0.5);
    const gapsNow = (): number[] | undefined => {
      const narrowest = gapsOf(run, room);
      return narrowest && plugsOutside ? mouthsOf(run, narrowest) : narrowest;
    };
    let gaps = gapsNow();
    for (; gaps && gaps.length > Number(plugsLastHimself) && plugs.length < MOST_PLUGS; gaps = gapsNow()) {
      const open = gaps;
      const isDone = run.sparing([...plugs, ...plugs.map((plug) => run.next(plug, run.down))], () => {
        const haul = cheapestHaul(
          run,
          run
            .finds(Kind.Boulder)
            .reachable()
            .filter((boulder) => !touchesAmoeba(run, boulder)),
          ({ cell, move }) => move !== Move.Rolls && open.includes(cell) && !run.isClear(run.next(cell, run.down)),
        );
        if (haul) plugs.push(haul.cell);
        return haul !== undefined && ferry(run, haul);
      });
      if (!isDone) break;
      yield;
    }
    if (!gaps || gaps.length > 1 || (gaps.length === 1 && !run.goTo(gaps[0], CAREFUL))) return;
    for (let quiet = 0; quiet < QUIET_WATCHES && run.state.amoeba.growth === Growth.Awake; ) {
      const { size } = run.state.amoeba;
      if (!run.wait(WATCH_FRAMES)) return;
      quiet = run.state.amoeba.size > size ? 0 : quiet + 1;
    }
  },
};

/** A magic wall that starts turns the amoeba into diamonds: he lets it grow large enough, and then drops a boulder in. */
export const ripen: Plan = {
  urge: (run, { shortfall }) => (shortfall > 0 && convertersOf(run).length > 0 ? 40 : 0),
  *follow(run, { shortfall }): Steps {
    const ripe = Math.min(shortfall * (1 + run.random.fraction()), RIPEST * run.state.amoeba.rules.limit);
    for (let watches = 0; run.state.amoeba.size < ripe && watches < MOST_WATCHES; watches++)
      if (!run.wait(WATCH_FRAMES)) return;
    const mouths = convertersOf(run).map((mill) => run.next(mill, run.up));
    const boulders = run.finds(Kind.Boulder).reachable();
    const haul = cheapestHaul(run, boulders, ({ cell, move }) => move === Move.Falls && mouths.includes(cell));
    if (haul && ferry(run, haul)) run.wait(CONVERSION_FRAMES);
  },
};

function convertersOf(run: Run): number[] {
  const { amoeba, magicWall, rules } = run.state;
  if (!rules.settings.magicConvertsAmoeba || magicWall !== MagicWall.Dormant || amoeba.growth !== Growth.Awake)
    return [];
  if (run.finds(Kind.Sieve).count === 0 || !amoebaMayYield(run)) return [];
  return millsOf(run).filter((mill) => run.allows('milled', mill, El.BOULDER));
}

function touchesAmoeba(run: Run, cell: number): boolean {
  for (let direction = 0; direction < 8; direction += 2)
    if (run.kindAt(run.next(cell, direction)) === Kind.Amoeba) return true;
  return false;
}

/** Butterflies for their diamonds, and any fly to burn a way through. */
function fliesToFeed(run: Run, needs: Needs): number[] {
  if (run.finds(Kind.Amoeba).free === 0) return [];
  const hinted = hintedInReach(run, needs, 'fed');
  const butterflies = needs.shortfall > 0 ? run.finds(Kind.Butterfly).reachable() : [];
  const flies =
    [hinted, butterflies].find(({ length }) => length > 0) ?? (needs.wanted === undefined ? [] : fliesInReach(run));
  return flies.filter((fly) => run.allows('fed', fly));
}

/** Digs a tunnel from the amoeba to a den, and opens the den last. */
export const feed: Plan = {
  urge: (run, needs) => (fliesToFeed(run, needs).length > 0 ? 40 : 0),
  *follow(run, needs): Steps {
    const { random } = run;
    const flies = fliesToFeed(run, needs);
    const den = denAround(run, flies[Math.floor(random.fraction() ** 2 * flies.length)]);
    const amoebas = run.finds(Kind.Amoeba);
    const shut = den.rim.includes(run.state.player) ? [] : den.rim;
    if (!run.sparing(shut, () => run.goTo(run.field.from[run.pickNear(amoebas, amoebas.free, 1)]))) return;
    yield;
    const now = denAround(run, [...den.cells].find((cell) => run.isClear(cell)) ?? run.state.player);
    if (!holdsFly(run, now)) return;
    const track = trackOf(run, fliesOf(run, now)[0]);
    if (!(random.chance(0.7) && tunnelTo(run, track)) && !openDen(run, now)) return;
    const ground = run.finds(Kind.Ground);
    if (!run.attempt(3, () => run.goTo(run.pickNear(ground, run.finds(Kind.Ground).count, 3)) && run.wait(10))) return;
    for (let quiet = 0; quiet < 3; ) {
      yield;
      const { kills } = run.state;
      if (!run.wait(WATCH_FRAMES)) return;
      quiet = run.state.kills > kills ? 1 : quiet + 1;
    }
  },
};
