// Looks for the cheapest cure of one level. Each draft is examined for the first thing that stops a win, and gives rise
// to a few drafts that remove it. First choices are followed to the end before any second choice is.
import { Heap } from '../../../search/heap.js';
import { El } from '../element-ids.js';
import type { Start } from '../engine/start.js';
import type { Input } from '../input.js';
import { Kind } from '../kinds.js';
import { Level } from '../level.js';
import { proveImpossible } from '../proofs/proofs.js';
import { atLevel } from '../settings.js';
import { Breaches } from './breach.js';
import { type Cure, costOf, floorOf, lastResortsOf } from './cure.js';
import { EditedLevel } from './draft.js';
import { type Effort, Overhead } from './effort.js';
import { BESIDE, distanceTo, movedExits, newExits, newInboxes, withDiamonds } from './places.js';
import { bestFirst } from './regions.js';
import { rescues } from './rescue.js';
import { GETAWAY, type Scouting, scout, survives } from './scout.js';
import { onTerms, winOnNearestTerms } from './terms.js';

export interface Case {
  readonly start: Start;
  /** The cave's other levels, as mended so far. */
  readonly others: readonly Start[];
  /** The cure of a level with the same map and the same fault. Levels that share a cure stay one cave. */
  readonly precedent?: Cure;
  /** Moves that once won this level. */
  readonly hints: readonly (readonly Input[])[];
  readonly keepQuota?: boolean;
}

const MOST_CELLS = 10;
const MOST_DIAMONDS_ADDED = 5;
/** Shares of the budget: for each search of a draft, for all drafts, and for each of the last searches of the best. */
const SHARE = { search: 1 / 30, drafts: 0.6, polish: 1 / 4 };
const SHORTEST_SEARCH = 1000;
/** A player who gets to less than this share of the open cells is shut in. */
const SHUT_IN = 1 / 8;
/** Once there is a cure, so many more drafts are examined for a cheaper one, and more if it is a last resort. */
const SECOND_TRIES = { usual: 8, lastResort: 24 };
/** A draft that opens the exit, or puts it beside the inbox, is put off as long as one with so many second choices. */
const LAST_CHOICE = 8;
/** A player who cannot live for so many frames is doomed by something that he cannot get to. */
const LONG_LIFE = 100;
/** Of drafts with as many second choices, the later goes first. */
const DEPTH_BONUS = 0.01;

export function findCure(given: Case, effort: Effort): Cure | undefined {
  return new CureSearch(given, effort).run();
}

class CureSearch {
  private readonly budget: number;
  private readonly root: EditedLevel;
  private best: Cure | undefined;
  /** Of the drafts that add no exit or diamond, the first in which the player got about as far as in any. */
  private roomiest: { draft: EditedLevel; scouting: Scouting } | undefined;
  private secondTries = 0;
  /** The level's quota, if more time or a lower quota might mend it with no cell changed. */
  private askedAsItIs: number | undefined;

  constructor(
    private readonly given: Case,
    private readonly effort: Effort,
  ) {
    this.budget = effort.limit;
    this.root = EditedLevel.of(given.start);
  }

  run(): Cure | undefined {
    const { effort, budget } = this;
    const copied = this.copyPrecedent();
    if (copied) return copied;
    effort.limit = budget * SHARE.drafts;
    this.searchDrafts();
    effort.limit = budget;
    this.spareCells();
    if (!this.best) this.openExit();
    if (this.best && !this.isAsGoodAsPrecedent()) this.polish(this.best);
    return this.best && this.trimmed(this.best);
  }

  /** Another level's cure, if this level has the same quota and that cure's moves win it too. */
  private copyPrecedent(): Cure | undefined {
    const { precedent, start } = this.given;
    if (!precedent) return undefined;
    const quotaOf = ({ settings, level }: Start): number => atLevel(settings.diamondsRequired, level);
    if (quotaOf(start) !== quotaOf(precedent.draft.original)) return undefined;
    const cure = { ...precedent, draft: this.root.with(precedent.draft.edits), time: undefined };
    return this.wins(cure) ? cure : undefined;
  }

  private searchDrafts(): void {
    const queue = new Heap<EditedLevel>();
    const seen = new Set<string>();
    const { precedent } = this.given;
    if (precedent) queue.push(this.root.with(precedent.draft.edits), -1);
    queue.push(this.root, 0);
    while (!this.effort.isSpent && !this.isSettled()) {
      const rank = queue.lowest;
      const draft = queue.pop();
      if (!draft) return;
      const isTooDear = draft.edits.length > MOST_CELLS || (this.best && floorOf(draft) >= this.costOf(this.best));
      if (isTooDear || seen.has(draft.key)) continue;
      seen.add(draft.key);
      if (this.best) this.secondTries++;
      for (const [choice, next] of this.remedies(draft).entries()) {
        const isLastResort = floorOf(next) > next.cost;
        queue.push(next, Math.max(0, rank) + choice - DEPTH_BONUS + (isLastResort ? LAST_CHOICE : 0));
      }
    }
  }

  private isSettled(): boolean {
    if (!this.best) return false;
    const tries = lastResortsOf(this.best).length > 0 ? SECOND_TRIES.lastResort : SECOND_TRIES.usual;
    return this.secondTries >= tries || this.isAsGoodAsPrecedent();
  }

  private isAsGoodAsPrecedent(): boolean {
    const { best } = this;
    const { precedent } = this.given;
    return best !== undefined && precedent !== undefined && this.costOf(best) <= this.costOf(precedent);
  }

  /** Tries the draft if it may be won. Returns what to try next, the most promising first. */
  private remedies(draft: EditedLevel): EditedLevel[] {
    const { effort } = this;
    const { others } = this.given;
    // The replay will be for this play seed, so a proof for the map that it draws is enough.
    const proof = proveImpossible({ ...draft.start, outputsUsed: 0 })?.name;
    effort.spent += Overhead.Search;
    if (!survives(draft, effort, GETAWAY)) {
      return draft.inboxes.length > 0 ? rescues(draft, GETAWAY, effort) : newInboxes(draft, others, effort);
    }

    const scouting = scout(draft, effort);
    this.noteRoom(draft, scouting);
    const breaches = new Breaches(draft, scouting);
    const room = isShutIn(draft, scouting) ? breaches.toRoom() : [];
    const asked = scouting.born.diamondsNeeded;
    const mayWin = proof !== 'no-outbox' && proof !== 'sealed-exit' && (draft.exits.length > 0 || draft === this.root);
    if (mayWin && draft === this.root) this.askedAsItIs = asked;
    const cure = mayWin ? this.attempt(draft, asked, SHARE.search) : undefined;
    if (!cure && draft.exits.length === 0) return [...room, ...newExits(draft, scouting, others)];

    const isDoomed = !cure && !survives(draft, effort, LONG_LIFE);
    if (isDoomed) room.unshift(...rescues(draft, LONG_LIFE, effort));
    const moved = movedExits(draft, scouting);
    if (!cure && !scouting.touchesExit)
      return bestFirst([...breaches.toExit(), ...moved, ...room], ({ cost }) => -cost);
    const got = cure ? (cure.quota ?? asked) : 0;
    const added = withDiamonds(draft, scouting, diamondsToAdd(draft, asked, got, this.given.keepQuota));
    const richer = [...breaches.toDiamonds(Math.max(1, asked - got)), ...added];
    return cure ? richer : [...(isDoomed ? room : []), ...richer, ...moved, ...room];
  }

  private noteRoom(draft: EditedLevel, scouting: Scouting): void {
    const isPlain = draft.edits.every(({ element }) => [El.INBOX, El.DIRT, El.SPACE].includes(element));
    const hasMore = scouting.reached.length > 2 * (this.roomiest?.scouting.reached.length ?? 0);
    if (isPlain && hasMore) this.roomiest = { draft, scouting };
  }

  private attempt(draft: EditedLevel, asked: number, share: number, known?: readonly Input[]): Cure | undefined {
    const { effort, best } = this;
    const { hints, precedent } = this.given;
    const all = [known, precedent?.moves, ...hints].filter((moves) => moves !== undefined);
    const win = winOnNearestTerms(draft.start, asked, {
      effort,
      budget: Math.max(SHORTEST_SEARCH, this.budget * share),
      hints: all,
    });

    const cure = win && { ...win, draft };
    if (!cure || !this.wins(cure)) return undefined;
    if (!best || this.costOf(cure) < this.costOf(best)) this.best = cure;
    return cure;
  }

  /** No cell is changed until a longer search has failed to win the map as it is. */
  private spareCells(): void {
    const { askedAsItIs, best, root } = this;
    if (askedAsItIs === undefined || best?.draft === root || this.isAsGoodAsPrecedent()) return;
    this.attempt(root, askedAsItIs, SHARE.polish / 2);
  }

  /** A quota is not lowered, nor time added, until a longer search has failed to do without. */
  private polish({ draft, asked, quota, time, most, moves }: Cure): void {
    if (time === undefined && (quota === undefined || quota === most)) return;
    this.attempt(draft, asked, SHARE.polish, moves.slice(0, -1));
  }

  /** In GDash a quota of 0 never opens the exit, so the last resort is an exit that is open already. */
  private openExit(): void {
    if (!this.roomiest || this.effort.isSpent) return;
    const { draft, scouting } = this.roomiest;
    const why = 'no win was found that takes a diamond';
    const opened = draft.exits.slice(0, 1).map((cell) => draft.with([{ cell, element: El.OUTBOXopen, why }]));
    for (const next of [...opened, ...newExits(draft, scouting, [], El.OUTBOXopen)]) {
      if (this.attempt(next, 0, SHARE.search)) return;
    }
  }

  /** Without the edits that its win does not need. */
  private trimmed(cure: Cure): Cure {
    let kept = cure;
    for (const edit of cure.draft.edits.filter(({ isOptional }) => isOptional)) {
      const smaller = { ...kept, draft: kept.draft.without([edit]) };
      if (this.wins(smaller)) kept = smaller;
    }
    return kept;
  }

  private costOf(cure: Cure): number {
    return costOf(cure, this.given.keepQuota);
  }

  private wins(cure: Cure): boolean {
    return this.effort.wins(onTerms(Level.of(cure.draft.start), cure), cure.moves);
  }
}

function isShutIn(draft: EditedLevel, { reached, born }: Scouting): boolean {
  const open = draft.cellsWhere((cell) => draft.kindAt(cell) < Kind.Exit).length;
  return reached.length < open * SHUT_IN || reached.every((cell) => distanceTo(draft, cell, [born.player]) <= BESIDE);
}

/** One if the level yields none. With `keepQuota`, as many as the quota lacks, up to a limit. */
function diamondsToAdd(draft: EditedLevel, asked: number, got: number, keepQuota = false): number {
  if (!keepQuota) return Number(got === 0);
  if (asked === 0) {
    // A quota that is counted from the map has to come to 1 at least.
    const lying = draft.cellsWhere((cell) => draft.kindAt(cell) === Kind.Diamond).length;
    const given = atLevel(draft.start.settings.diamondsRequired, draft.start.level);
    return Math.min(MOST_DIAMONDS_ADDED, Math.max(1, 1 - given - lying));
  }
  return asked - got <= MOST_DIAMONDS_ADDED ? asked - got : Number(got === 0);
}
