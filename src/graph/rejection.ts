import type { SourceRange } from '../diagnostics/diagnostics.js';

/** A measure that fell outside its range. */
export interface Miss {
  readonly value: number;
  /** How far outside. The range may be rolled for each candidate, so values alone do not tell which came nearest. */
  readonly gap: number;
}

/** Thrown by any step of the pipeline to drop the candidate in hand. It is no fault: the run goes on to the next. */
export class Rejection extends Error {
  override readonly name = 'Rejection';

  /**
   * @param reason A few words in kebab case, under which rejections are counted.
   * @param advice What an author could change if this reason dominates. The same for every candidate, but for the level.
   * @param range The line of the generator that could not be satisfied, if there is one.
   * @param miss What the candidate reached, if a range rejects it.
   * @param level The level that the advice names, if it names one.
   */
  constructor(
    readonly reason: string,
    readonly advice: string,
    readonly range?: SourceRange,
    readonly miss?: Miss,
    readonly level?: number,
  ) {
    super(`${reason}: ${advice}`);
  }
}
