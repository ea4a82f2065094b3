// The grid of candidates. Pictures come first, from one worker; verdicts follow, from the others.
import type { Game } from '../../games/game.js';
import { type Diagnostic, InputError } from '../../grid/diagnostics.js';
import type { StructureRecipe } from '../../pipeline/recipe.js';
import { candidateSeed } from '../../pipeline/seeds.js';
import { element } from '../shared/dom.js';
import { Card, type CardActions } from './card.js';
import { Lane } from './lane.js';

const CANDIDATES = 12;
const MOST_JUDGES = 4;
/** Solving waits for a pause in the typing. */
const PAUSE_MS = 300;

export interface Subject {
  readonly game: Game;
  readonly recipe: StructureRecipe;
}

interface Options {
  readonly sketcher: Lane;
  readonly actions: Omit<CardActions, 'pin'>;
  /** Is told of each picture and each verdict. */
  onProgress(): void;
  /** Is told why drawing had to stop. */
  onFault(diagnostics: readonly Diagnostic[]): void;
}

export class Board {
  readonly view = element('div', { className: 'board' });
  cards: readonly Card[] = [];
  private subject: Subject | undefined;
  private level = 1;
  private runSeed = '';
  private work = new AbortController();
  private readonly judges = Array.from(
    { length: Math.max(1, Math.min(MOST_JUDGES, navigator.hardwareConcurrency - 1)) },
    () => new Lane({ limitSeconds: 120, graceMs: 0 }),
  );

  constructor(private readonly options: Options) {}

  show(subject: Subject): void {
    this.subject = subject;
    this.restart();
  }

  showLevel(level: number): void {
    this.level = level;
    this.restart();
  }

  /** The first candidates of `generate` with this seed, after those that are pinned. */
  deal(runSeed = this.runSeed): void {
    this.runSeed = runSeed;
    const dealt = Array.from({ length: CANDIDATES }, (_, index) => candidateSeed(runSeed, index + 1));
    const pinned = this.cards.filter(({ isPinned }) => isPinned).map(({ seed }) => seed);
    const focused = document.activeElement as HTMLElement | null;
    this.cards = [...new Set([...pinned, ...dealt])].map((seed) => this.cardOf(seed));
    this.view.replaceChildren(...this.cards.map(({ view }) => view));
    focused?.focus();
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
    const { signal } = this.work;
    if (!this.subject) return;
    this.fill(this.subject, signal).catch((error) => {
      if (signal.aborted) return;
      if (!(error instanceof InputError)) throw error;
      this.view.ariaBusy = 'false';
      this.options.onFault(error.diagnostics);
    });
  }

  private async fill({ game, recipe }: Subject, signal: AbortSignal): Promise<void> {
    const { sketcher, onProgress } = this.options;
    const level = Math.min(this.level, game.levels);
    const stale = this.cards.filter(({ drawn }) => drawn?.recipe !== recipe || drawn.level !== level);
    this.view.ariaBusy = 'true';
    for (const card of inViewFirst(stale)) {
      const candidate = { recipe, seed: card.seed, level };
      card.show({ ...candidate, game, sketch: await sketcher.run('sketch', candidate, signal) });
      onProgress();
    }
    this.view.ariaBusy = 'false';
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    const waiting = inViewFirst(this.cards.filter(({ outcome }) => !outcome));
    await Promise.all(
      this.judges.map(async (judge) => {
        for (let card = waiting.shift(); card; card = waiting.shift()) {
          const { seed } = card;
          try {
            card.judge(await judge.run('judge', { recipe, seed, level }, signal));
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
            const [{ message, range }] = error.diagnostics;
            card.judge({ kind: 'rejected', seed, reason: 'not-judged', advice: message, range });
          }
          onProgress();
        }
      }),
    );
  }
}

function inViewFirst(cards: readonly Card[]): Card[] {
  const isAbove = (card: Card): boolean => card.view.getBoundingClientRect().bottom < 0;
  return [...cards.filter((card) => !isAbove(card)), ...cards.filter(isAbove)];
}
