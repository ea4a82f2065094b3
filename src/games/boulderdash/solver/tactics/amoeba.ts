// Shutting an amoeba in, and leading butterflies into it.
import { Growth } from '../../engine/state.js';
import { Kind } from '../../kinds.js';
import { amoebaMayYield, narrowestFront } from '../prospects.js';
import type { Run, Tactic } from '../run.js';
import { openDen } from './dens.js';
import { isShortOfDiamonds } from './goals.js';

const GAPS_TRIED = 6;
const WATCH_FRAMES = 20;
const LONGEST_WATCH = 30;

function isGap(run: Run, cell: number): boolean {
  let shut = 0;
  for (let direction = 0; direction < 8; direction += 2) if (run.kindAt(run.next(cell, direction)) >= Kind.Exit) shut++;
  return shut >= 2 && run.field.isFree(run.state, cell);
}

/** A cell in which the player would leave the amoeba no way out. */
function findPlug(run: Run): number | undefined {
  if (narrowestFront(run, run.state.player) === 0) return run.state.player;
  const gaps = Array.from(run.spread.cells.subarray(0, run.spread.count)).filter((cell) => isGap(run, cell));
  for (let tries = 0; tries < GAPS_TRIED && gaps.length > 0; tries++) {
    const [gap] = gaps.splice(run.random.below(gaps.length), 1);
    if (narrowestFront(run, gap) === 0) return gap;
  }
  return undefined;
}

export const plugAmoeba: Tactic = {
  weight: (run) => (isShortOfDiamonds(run) && amoebaMayYield(run) ? 15 : 0),
  play(run) {
    const plug = findPlug(run);
    if (plug === undefined || !run.goTo(plug)) return;
    for (let i = 0; i < LONGEST_WATCH && run.state.amoeba.growth === Growth.Awake && run.wait(WATCH_FRAMES); i++);
  },
};

/** Digs a tunnel from the amoeba to a butterfly's den. */
export const feedAmoeba: Tactic = {
  weight: (run) =>
    isShortOfDiamonds(run) && run.finds(Kind.Amoeba).free > 0 && run.finds(Kind.Butterfly).free > 0 ? 20 : 0,
  play(run) {
    const { random } = run;
    const amoebas = run.finds(Kind.Amoeba);
    if (!run.goTo(run.field.from[run.pickNear(amoebas, amoebas.free, 1)])) return;
    const butterflies = run.finds(Kind.Butterfly);
    if (butterflies.free === 0 || !openDen(run, run.pickNear(butterflies, butterflies.free, 2))) return;
    const ground = run.finds(Kind.Ground);
    if (run.goTo(run.pickNear(ground, ground.count, 3))) run.wait(random.between(5, 60));
  },
};
