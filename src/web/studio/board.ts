// The grid of candidates. Pictures come first, from one worker; verdicts follow, from the others.

import { type Diagnostic, InputError } from '../../diagnostics/diagnostics.js';
import type { Game } from '../../games/game.js';
import { candidateSeed } from '../../pipeline/candidates/seeds.js';
import type { StructureRecipe } from '../../pipeline/generators/recipe.js';
import { Signatures } from '../../pipeline/variety/signature.js';
import { element } from '../common/dom.js';
import { Card, type CardActions, type Drawn, NOT_JUDGED } from './card.js';
import { TaskWorker } from './task-worker.js';

const CANDIDATES = 12;
const MOST_JUDGES = 4;
/** Solving waits for a pause in the typing. */
const PAUSE_MS = 300;

interface Subject {
  readonly game: Game;
  readonly recipe: StructureRecipe;
}

interface Options {
  readonly sketcher: TaskWorker;
  readonly actions: Omit<CardActions, 'pin'>;
  /** Is told of each picture and each verdict. */
  onProgress(): void;
  /** Is told why drawing had to stop. */
  onFault(diagnostics: readonly Diagnostic[]): void;
}

export class CandidateBoard {
  readonly view = element('div', { className: 'board' });
  cards: readonly Card[] = [];
  private subject: Subject | undefined;
  level = 1;
  /** Whether no more pictures or verdicts are to come. */
  isSettled = false;
  private runSeed = '';
  /** The seeds of the run's first candidates, in order. */
  private dealt: readonly string[] = [];
  private isDrawn = false;
  private work = new AbortController();
  private readonly judges = Array.from(
    { length: Math.max(1, Math.min(MOST_JUDGES, navigator.hardwareConcurrency - 1)) },
    () => new TaskWorker({ limitSeconds: 120, graceMs: 0 }),
  );

  constructor(private readonly options: Options) {}

  show(subject: Subject): void {
    this.subject = subject;
    this.restart();
  }

  /** Stops solving, which would compete with the compiler, until the next `show` or `resume`. */
  pause(): void {
    if (this.isDrawn) this.work.abort();
  }

  resume(): void {
    if (this.work.signal.aborted) this.restart();
  }

  showLevel(level: number): void {
    this.level = level;
    this.restart();
  }

  /** The first candidates of `generate` with this seed, after those that are pinned. */
  deal(runSeed = this.runSeed): void {
    this.runSeed = runSeed;
    this.dealt = Array.from({ length: CANDIDATES }, (_, index) => candidateSeed(runSeed, index + 1));
    const pinned = this.cards.filter(({ isPinned }) => isPinned).map(({ seed }) => seed);
    const focused = document.activeElement as HTMLElement | null;
    this.cards = [...new Set([...pinned, ...this.dealt])].map((seed) => this.cardOf(seed));
    this.view.replaceChildren(...this.cards.map(({ view }) => view));
    focused?.focus();
    this.progress();
    this.restart();
  }

  /** `seed` is a cave's own. */
  pin(seed: string, isPinned = true): void {
    const card = this.cardOf(seed);
    card.isPinned = isPinned;
    this.cards = [...this.cards.filter((other) => other !== card), card];
    this.deal();
  }

  private cardOf(seed: string): Card {
    const pin = (card: Card): void => this.pin(seed, !card.isPinned);
    return this.cards.find((card) => card.seed === seed) ?? new Card(seed, { ...this.options.actions, pin });
  }

  private restart(): void {
    this.work.abort();
    this.work = new AbortController();
    this.isDrawn = this.isSettled = false;
    const { signal } = this.work;
    if (!this.subject) return;
    void this.fill(this.subject, signal)
      .catch((error) => {
        if (signal.aborted) return;
        if (!(error instanceof InputError)) throw error;
        this.view.ariaBusy = 'false';
        this.options.onFault(error.diagnostics);
      })
      .then(() => {
        if (signal.aborted) return;
        this.isSettled = true;
        this.progress();
      });
  }

  /** Near copies are found as in `generate`: in the run's order, of which a pin from elsewhere is no part. */
  private progress(): void {
    const kept = new Signatures();
    const copies = new Set<string>();
    for (const seed of this.dealt) {
      const signature = this.cardOf(seed).proven?.signature;
      if (signature && !kept.admit(signature)) copies.add(seed);
    }
    for (const card of this.cards) card.markNearCopy(copies.has(card.seed));
    this.options.onProgress();
  }

  private async fill(subject: Subject, signal: AbortSignal): Promise<void> {
    const { game, recipe } = subject;
    const level = Math.min(this.level, game.levels);
    const stale = this.cards.filter(({ drawn }) => drawn?.recipe !== recipe || drawn.level !== level);
    this.view.ariaBusy = 'true';
    for (const cards of byView(stale)) await this.draw(cards, subject, level, signal);
    this.view.ariaBusy = 'false';
    this.isDrawn = true;
    await new Promise((done) => setTimeout(done, PAUSE_MS));
    const waiting = byView(this.cards.filter(({ outcome }) => !outcome)).flat();
    await Promise.all(this.judges.map((taskWorker) => this.judge(waiting, recipe, taskWorker, signal)));
  }

  /** Pictures go up together, since a repaint for each would take longer than drawing them. */
  private async draw(
    cards: readonly Card[],
    { game, recipe }: Subject,
    level: number,
    signal: AbortSignal,
  ): Promise<void> {
    const ready = new Map<Card, Drawn>();
    const showReady = (): void => {
      for (const [card, drawn] of ready) card.show(drawn);
      ready.clear();
      this.progress();
    };
    const timer = setInterval(showReady, PAUSE_MS);
    signal.addEventListener('abort', showReady);
    try {
      for (const card of cards) {
        const candidate = { recipe, seed: card.seed, level };
        ready.set(card, { ...candidate, game, sketch: await this.options.sketcher.run('sketch', candidate, signal) });
      }
    } finally {
      clearInterval(timer);
      signal.removeEventListener('abort', showReady);
      showReady();
    }
  }

  /** The workers share the list of cards that wait. */
  private async judge(
    waiting: Card[],
    recipe: StructureRecipe,
    taskWorker: TaskWorker,
    signal: AbortSignal,
  ): Promise<void> {
    for (let card = waiting.shift(); card; card = waiting.shift()) {
      const { seed } = card;
      try {
        card.judge(await taskWorker.run('judge', { recipe, seed }, signal));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const [{ message, range }] = error.diagnostics;
        card.judge({ kind: 'rejected', seed, reason: NOT_JUDGED, advice: message, range });
      }
      this.progress();
    }
  }
}

/** Those in view, and the others. */
function byView(cards: readonly Card[]): Card[][] {
  const inView = cards.filter(({ view }) => {
    const { top, bottom } = view.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  return [inView, cards.filter((card) => !inView.includes(card))];
}
