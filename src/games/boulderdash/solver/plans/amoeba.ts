// Shutting an amoeba in, turning it with a magic wall, and leading flies into it.
import { El } from '../../element-ids.js';
import { Growth, MagicWall } from '../../engine/state.js';
import { Kind } from '../../kinds.js';
import type { Bot } from '../bot.js';
import { millsOf } from '../mills.js';
import { amoebaMayYield } from '../prospects.js';
import { gapsOf, mouthsOf } from '../steps/cut.js';
import { denAround, fliesInReach, fliesOf, holdsFly, openDen, trackOf, tunnelTo } from '../steps/dens.js';
import { CAREFUL } from '../steps/dig.js';
import { ferry } from '../steps/ferry.js';
import { cheapestHaul, Move } from '../steps/haul.js';
import { hintedInReach, type Needs } from './needs.js';
import type { SolverPlan, Steps } from './plan.js';

const WATCH_FRAMES = 20;
/** An amoeba that has not grown in so many watches is not waited for. */
const QUIET_WATCHES = 10;
const MOST_PLUGS = 8;
/** The share of its limit that an amoeba may reach before a boulder is sent for, which takes time. */
const RIPEST = 0.7;
const MOST_WATCHES = 40;
const CONVERSION_FRAMES = 6;

export const hemIn: SolverPlan = {
  urge: (bot, { shortfall, hinted }) =>
    (shortfall > 0 || hinted.has('sealed')) && bot.state.amoeba.growth === Growth.Awake && amoebaMayYield(bot) ? 30 : 0,
  *follow(bot, { shortfall }): Steps {
    const room = bot.random.chance(0.7) ? shortfall + bot.random.below(shortfall) : 0;
    const plugsLastHimself = bot.random.chance(0.6);
    const plugs: number[] = [];
    const plugsOutside = bot.random.chance(0.5);
    const gapsNow = (): number[] | undefined => {
      const narrowest = gapsOf(bot, room);
      return narrowest && plugsOutside ? mouthsOf(bot, narrowest) : narrowest;
    };
    let gaps = gapsNow();
    for (; gaps && gaps.length > Number(plugsLastHimself) && plugs.length < MOST_PLUGS; gaps = gapsNow()) {
      const open = gaps;
      const isDone = bot.sparing([...plugs, ...plugs.map((plug) => bot.next(plug, bot.down))], () => {
        const haul = cheapestHaul(
          bot,
          bot
            .finds(Kind.Boulder)
            .reachable()
            .filter((boulder) => !touchesAmoeba(bot, boulder)),
          ({ cell, move }) => move !== Move.Rolls && open.includes(cell) && !bot.isClear(bot.next(cell, bot.down)),
        );
        if (haul) plugs.push(haul.cell);
        return haul !== undefined && ferry(bot, haul);
      });
      if (!isDone) break;
      yield;
    }
    if (!gaps || gaps.length > 1 || (gaps.length === 1 && !bot.goTo(gaps[0], CAREFUL))) return;
    for (let quiet = 0; quiet < QUIET_WATCHES && bot.state.amoeba.growth === Growth.Awake; ) {
      const { size } = bot.state.amoeba;
      if (!bot.wait(WATCH_FRAMES)) return;
      quiet = bot.state.amoeba.size > size ? 0 : quiet + 1;
    }
  },
};

/** A magic wall that starts turns the amoeba into diamonds: he lets it grow large enough, and then drops a boulder in. */
export const ripen: SolverPlan = {
  urge: (bot, { shortfall }) => (shortfall > 0 && convertersOf(bot).length > 0 ? 40 : 0),
  *follow(bot, { shortfall }): Steps {
    const ripe = Math.min(shortfall * (1 + bot.random.fraction()), RIPEST * bot.state.amoeba.rules.limit);
    for (let watches = 0; bot.state.amoeba.size < ripe && watches < MOST_WATCHES; watches++)
      if (!bot.wait(WATCH_FRAMES)) return;
    const mouths = convertersOf(bot).map((mill) => bot.next(mill, bot.up));
    const boulders = bot.finds(Kind.Boulder).reachable();
    const haul = cheapestHaul(bot, boulders, ({ cell, move }) => move === Move.Falls && mouths.includes(cell));
    if (haul && ferry(bot, haul)) bot.wait(CONVERSION_FRAMES);
  },
};

function convertersOf(bot: Bot): number[] {
  const { amoeba, magicWall, rules } = bot.state;
  if (!rules.settings.magicConvertsAmoeba || magicWall !== MagicWall.Dormant || amoeba.growth !== Growth.Awake)
    return [];
  if (bot.finds(Kind.Sieve).count === 0 || !amoebaMayYield(bot)) return [];
  return millsOf(bot).filter((mill) => bot.allows('milled', mill, El.BOULDER));
}

function touchesAmoeba(bot: Bot, cell: number): boolean {
  for (let direction = 0; direction < 8; direction += 2)
    if (bot.kindAt(bot.next(cell, direction)) === Kind.Amoeba) return true;
  return false;
}

/** Butterflies for their diamonds, and any fly to burn a way through. */
function fliesToFeed(bot: Bot, needs: Needs): number[] {
  if (bot.finds(Kind.Amoeba).free === 0) return [];
  const hinted = hintedInReach(bot, needs, 'fed');
  const butterflies = needs.shortfall > 0 ? bot.finds(Kind.Butterfly).reachable() : [];
  const flies =
    [hinted, butterflies].find(({ length }) => length > 0) ?? (needs.wanted === undefined ? [] : fliesInReach(bot));
  return flies.filter((fly) => bot.allows('fed', fly));
}

/** Digs a tunnel from the amoeba to a den, and opens the den last. */
export const feed: SolverPlan = {
  urge: (bot, needs) => (fliesToFeed(bot, needs).length > 0 ? 40 : 0),
  *follow(bot, needs): Steps {
    const { random } = bot;
    const flies = fliesToFeed(bot, needs);
    const den = denAround(bot, flies[Math.floor(random.fraction() ** 2 * flies.length)]);
    const amoebas = bot.finds(Kind.Amoeba);
    const shut = den.rim.includes(bot.state.player) ? [] : den.rim;
    if (!bot.sparing(shut, () => bot.goTo(bot.field.from[bot.pickNear(amoebas, amoebas.free, 1)]))) return;
    yield;
    const now = denAround(bot, [...den.cells].find((cell) => bot.isClear(cell)) ?? bot.state.player);
    if (!holdsFly(bot, now)) return;
    const track = trackOf(bot, fliesOf(bot, now)[0]);
    if (!(random.chance(0.7) && tunnelTo(bot, track)) && !openDen(bot, now)) return;
    const ground = bot.finds(Kind.Ground);
    if (!bot.attempt(3, () => bot.goTo(bot.pickNear(ground, bot.finds(Kind.Ground).count, 3)) && bot.wait(10))) return;
    for (let quiet = 0; quiet < 3; ) {
      yield;
      const { kills } = bot.state;
      if (!bot.wait(WATCH_FRAMES)) return;
      quiet = bot.state.kills > kills ? 1 : quiet + 1;
    }
  },
};
