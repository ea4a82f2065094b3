import { expect, test } from 'vitest';
import { El } from '../../../../src/games/boulderdash/element-ids.js';
import { PLAIN } from '../../../../src/games/boulderdash/elements.js';
import { startPlay, step } from '../../../../src/games/boulderdash/engine/engine.js';
import { Input } from '../../../../src/games/boulderdash/input.js';
import { boundsOf } from '../../../../src/games/boulderdash/proofs/bounds.js';
import { Possible, Thing, thingsOf } from '../../../../src/games/boulderdash/proofs/possible.js';
import { type Ban, FOUL, RequestReferee } from '../../../../src/games/boulderdash/referee.js';
import { Random } from '../../../../src/random/random.js';
import { smallStart, walledIn } from '../small-caves.js';

const LEGEND = { 1: 'KEY1', A: 'DOOR1' };
const CODES = [...'......     wwWWWrrrddQcMsaxF1A'];
const KINDS = [
  'entered',
  'dug',
  'collected',
  'took',
  'unlocked',
  'pushed',
  'dropped',
  'crushed',
  'fed',
  'blasted',
  'milled',
  'seeped',
  'sealed',
] as const;
const SETTINGS = [
  'DiagonalMovement=true',
  'Gravitation=left',
  'AmoebaThreshold=0.02',
  'DummyProperties.diamondcollector=true',
  'MagicWallProperties.convertamoeba=false',
];

test('no game puts anything where it is not possible, under any ban', () => {
  const random = new Random('possible');
  const pattern = () => ({
    kinds: [random.pick(KINDS)],
    boxes: random.pick([undefined, [{ x: random.below(5), y: random.below(4), width: 4, height: 4 }]]),
  });
  let [frames, ruledOut] = [0, 0];
  for (let game = 0; game < 300; game++) {
    const cells = Array.from({ length: 42 }, () => random.pick(CODES)).with(random.below(42), 'P');
    const settings = ['HatchingDelay=1', 'PushingBoulderProb=1', ...SETTINGS.filter(() => random.chance(0.25))];
    const start = smallStart(walledIn(cells.join('').match(/.{7}/g)), settings, LEGEND);
    const bans: Ban[] = random.chance(0.7) ? [{ ...pattern(), until: random.pick([undefined, pattern()]) }] : [];
    const { things } = new Possible(start, bans);
    const { mostDiamonds } = boundsOf(start, bans);
    const state = startPlay(start);
    state.referee = new RequestReferee(bans, []);
    const isAlive = () =>
      [El.GUY, El.INBOX, El.GUYBIRTH1, El.GUYBIRTH2, El.GUYBIRTH3].includes(PLAIN[state.cells[state.player]]);
    for (; state.frame < 80 && isAlive() && !state.doomed && !(state.notes & FOUL); frames++) {
      const found = (element: El) => (PLAIN[element] === El.GUY ? Thing.Player : thingsOf(PLAIN[element]));
      const stray = state.cells.findIndex((element, cell) => (found(element) & ~things[cell]) !== 0);
      if (stray >= 0 || state.diamonds > mostDiamonds) expect.fail(`game ${game}, frame ${state.frame}, cell ${stray}`);
      step(state, random.below(8) | (random.chance(0.2) ? Input.Fire : 0));
    }
    ruledOut += Number(things.some((each, cell) => start.grid.cells[cell] === El.SPACE && !(each & Thing.Boulder)));
  }
  expect(frames).toBeGreaterThan(5000);
  expect(ruledOut).toBeGreaterThan(50);
});

// biome-ignore format: a cave a row
test.each([
  ['a boulder does not climb to a mill', ['Pr..', '....', '.WMW', '....', 'r..X'], [], 1],
  ['a butterfly that nothing can fall on gives nothing', ['c..', '.P.', 'r.X'], [], 0],
  ['a stage that needs a banned one is out of reach too', ['P1A.r.', 'WWW...', 'X.W.c.'], [{ kinds: ['took'], until: { kinds: ['crushed'] } }], 0],
  ['an amoeba gives no more than it has room for', ['XP.a'], [], 3],
])('%s', (_, rows, bans, most) => {
  expect(boundsOf(smallStart(walledIn(rows), [], LEGEND), bans).mostDiamonds).toBe(most);
});
