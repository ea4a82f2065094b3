// Best-first search over errands, in rounds of different character. An errand is played only when its turn comes.
import { Random } from '../../../random/random.js';
import { BestLines } from '../../../search/best-lines.js';
import { mix, movesOf, type Trail } from '../../../search/explorer.js';
import { Frontier } from '../../../search/frontier.js';
import { Life, type State } from '../engine/state.js';
import { CELLS, type Input, SIDE } from '../level.js';
import { Tile } from '../tiles.js';
import { type Deed, deedOf, listErrands, type Offer, perform } from './errands.js';
import { Estimator } from './estimate.js';
import { GROUND, Ground } from './ground.js';
import type { Pilot } from './pilot.js';
import { rounds, type Style } from './rounds.js';
import { WalkResult } from './walk.js';

export interface Win {
  readonly deeds: readonly Deed[];
  readonly inputs: readonly Input[];
}

interface Line extends Trail {
  readonly before: Line | undefined;
  readonly deed?: Deed;
}

const START: Line = { before: undefined, moves: [] };

interface Node {
  readonly state: State;
  readonly line: Line;
  readonly estimate: number;
  readonly niche: number;
  /** The errands not yet tried, the best last. */
  readonly offers: Offer[];
}

/** A round ends once its states hold this much between them, counted in actors, which bounds its memory. */
const CAPACITY = 600_000;
/** What a node weighs apart from its actors. */
const NODE_WEIGHT = 70;
const RETRY_COST = 40;
const EFFORT_GROWTH = 4;
const MOST_EFFORT = 64;
const STROLLS = 24;
/** What the budget is charged for hashing and storing a state, in cells looked at. */
const NODE_WORK = 120;

export function findWin(pilot: Pilot): Win | undefined {
  const random = new Random('chips solver');
  const estimator = new Estimator(pilot.atlas, pilot.board);
  const best = new BestLines<Line>();
  for (const style of rounds(pilot.atlas.hasMonsters)) {
    pilot.isTrusting = style.isTrusting;
    const round = new Round(pilot, estimator, style, random);
    const win = round.play(style.resumes ? cutBack(best.pick(random) ?? START, random) : START);
    if (win || pilot.isSpent) return win;
    // Without monsters, another round would only try the same errands in another order.
    if (round.isExhausted && !style.resumes && !pilot.atlas.hasMonsters) break;
    const { estimate, line } = round.best;
    best.offer(estimate, -estimate, line);
  }
  return undefined;
}

/** An earlier point on a line, most often one near its end. */
function cutBack(line: Line, random: Random): Line {
  let point = line;
  for (let n = Math.floor(winOf(line).deeds.length * random.fraction() ** 2); n > 0; n--) point = point.before ?? START;
  return point;
}

class Round {
  isExhausted = false;
  best = { estimate: Infinity, line: START };
  private readonly frontier: Frontier<Node>;
  private readonly seen = new Set<number>();
  private readonly nodes: Node[] = [];
  private weight = 0;
  /** The round ends here, unless it gets nearer to a win first. */
  private deadline = Infinity;

  constructor(
    private readonly pilot: Pilot,
    private readonly estimator: Estimator,
    private readonly style: Style,
    private readonly random: Random,
  ) {
    this.frontier = new Frontier(style.fatigue);
  }

  play(from: Line): Win | undefined {
    const { pilot, frontier } = this;
    pilot.replay(movesOf(from));
    let node = this.appraise(from);
    let win: Win | undefined;
    while (node && !win && !pilot.isSpent && pilot.spent < this.deadline && this.weight < CAPACITY) {
      const line = this.tryNext(node);
      if (line && pilot.hasWon) win = winOf(line);
      const child: Node | undefined = line && !win ? this.appraise(line) : undefined;
      // A state that is nearer to a win is expanded at once, without waiting for its turn.
      if (child && child.estimate < node.estimate) node = child;
      else {
        if (child) this.shelve(child);
        node = frontier.take();
      }
    }
    this.isExhausted = !node;
    for (const { state, offers } of this.nodes) if (offers.length > 0) pilot.release(state);
    return win;
  }

  private tryNext(node: Node): Line | undefined {
    const { pilot } = this;
    const [offer] = node.offers.splice(-1);
    pilot.load(node.state);
    const deed = deedOf(pilot, offer.errand);
    const outcome = deed ? perform(pilot, deed, offer.effort * this.style.effort) : WalkResult.Hopeless;
    if (outcome === WalkResult.Thwarted && offer.effort < MOST_EFFORT) {
      offer.effort *= EFFORT_GROWTH;
      offer.cost = Math.max(offer.cost, -RETRY_COST) + RETRY_COST;
      node.offers.push(offer);
      node.offers.sort((a, b) => b.cost - a.cost);
    }
    if (node.offers.length > 0) this.shelve(node);
    else pilot.release(node.state);
    return outcome === WalkResult.Done ? { before: node.line, moves: pilot.inputs, deed } : undefined;
  }

  private shelve(node: Node): void {
    const { cost } = node.offers[node.offers.length - 1];
    this.frontier.add(node, node.estimate + cost + this.style.haste * node.state.tick, node.niche);
  }

  /** A node for the state that the pilot stands in, unless one like it is known or nothing can be done there. */
  private appraise(line: Line): Node | undefined {
    const { pilot, estimator, style, random } = this;
    const { board, state } = pilot;
    pilot.look();
    board.work += NODE_WORK;
    const situation = this.situation(line.deed);
    if (!this.isNew(mix(situation, board.chip))) return undefined;
    if (!style.isFine && line.deed?.kind === 'push') {
      // Where in his region Chip stands matters little, and pushes reach the same layout in many ways.
      pilot.field.survey(() => false);
      if (!this.isNew(mix(situation + 1, pilot.field.region))) return undefined;
    }
    const estimate = estimator.estimate();
    if (estimate < this.best.estimate) {
      this.best = { estimate, line };
      this.deadline = pilot.spent + style.patience;
    }
    const offers = listErrands(pilot, estimator, style.isFine ? this.strolls() : []);
    if (offers.length === 0) return undefined;
    for (const offer of offers) offer.cost += style.noise * random.fraction();
    offers.sort((a, b) => b.cost - a.cost);
    const niche = board.held.reduce(mix, mix(board.owed, Math.floor(estimate / style.grain)));
    const node = { state: pilot.save(), line, estimate, niche, offers };
    this.nodes.push(node);
    this.weight += NODE_WEIGHT + state.actors.length + offers.length;
    return node;
  }

  private isNew(key: number): boolean {
    return this.seen.size < this.seen.add(key).size;
  }

  /** A hash of all that tells states apart, but for where Chip is. Only a fine round minds where monsters are. */
  private situation(deed: Deed | undefined): number {
    const { board, state } = this.pilot;
    let key = board.held.reduce(mix, board.owed);
    const words = new Int32Array(board.terrain.buffer);
    for (let i = 0; i < words.length; i++) key = mix(mix(key, words[i]), words[i] >>> 16);
    const hasPressed = deed?.kind === 'visit' && (deed.tile === Tile.RedButton || deed.tile === Tile.BrownButton);
    let [actors, monsters] = [0, 0];
    for (const { kind, cell, facing, life, reversing } of state.actors) {
      if (life !== Life.Alive || kind === Tile.Chip) continue;
      if (kind === Tile.Block) actors += mix(mix(kind, cell), cell);
      else if (this.style.isFine) actors += mix(mix(kind + facing, cell), cell);
      else if (kind === Tile.Tank) actors += mix(kind, facing ^ (reversing ? 2 : 0));
      else monsters++;
    }
    // A clone machine that runs by itself must not make every state a new one.
    actors += hasPressed ? monsters : Math.min(monsters, this.pilot.root.actors.length);
    return mix(key, actors | 0);
  }

  /** Random cells, some of them close by. Walking there lures monsters, or lets them pass. */
  private strolls(): number[] {
    const { random } = this;
    const { chip, terrain } = this.pilot.board;
    const nearby = (): number => chip + random.between(-3, 3) * SIDE + random.between(-3, 3);
    return Array.from({ length: STROLLS }, (_, i) => (i % 4 === 0 ? nearby() : random.below(CELLS))).filter(
      (cell) => !(GROUND[terrain[cell]] & Ground.Conveyor),
    );
  }
}

function winOf(last: Line): Win {
  const deeds: Deed[] = [];
  for (let line: Line | undefined = last; line?.deed; line = line.before) deeds.push(line.deed);
  return { deeds: deeds.reverse(), inputs: movesOf(last) };
}
