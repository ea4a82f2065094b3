// The pictures and verdicts of a file's levels. They are kept by key, so only a level that has changed costs work.
import { InputError } from '../../../grid/diagnostics.js';
import { Lane } from '../lane.js';
import type { Drawing, Listed, Verdict } from './tasks.js';

/** So that undoing a change, or typing it again, needs no new search. */
const SPARE_FINDINGS = 50;
/** A quick verdict is waited for, so that the route does not blink at each keystroke. */
const VERDICT_WAIT_MS = 120;

export interface Finding {
  drawing?: Drawing;
  verdict?: Verdict;
  isUndrawable?: boolean;
}

interface Options {
  readonly format: string;
  /** The worker that draws. */
  readonly drawer: Lane;
  onProgress(isUrgent: boolean): void;
}

export class Findings {
  private known = new Map<string, Finding>();
  /** The most urgent first. */
  private wanted: readonly Listed[] = [];
  private search: { readonly key: string; readonly work: AbortController } | undefined;
  private isDrawing = false;
  private readonly solver = new Lane({ limitSeconds: 120, graceMs: 200 });

  constructor(private readonly options: Options) {}

  of({ key }: Listed): Finding {
    return this.known.get(key) ?? {};
  }

  /** Works outwards from the level that is `current`. */
  want(levels: readonly Listed[], current: number): void {
    const distances = new Map(levels.map((level, index) => [level, Math.abs(index - current)]));
    this.wanted = levels.toSorted((a, b) => (distances.get(a) ?? 0) - (distances.get(b) ?? 0));
    const live = new Map(levels.map((level) => [level.key, this.of(level)]));
    const spare = [...this.known].filter(([key, { verdict }]) => verdict && !live.has(key));
    this.known = new Map([...spare.slice(-SPARE_FINDINGS), ...live]);
    const [first] = this.wanted;
    const { search } = this;
    for (const finding of this.known.values()) this.trim(finding);
    if (search && (!live.has(search.key) || (search.key !== first.key && !this.of(first).verdict))) search.work.abort();
    if (!search) void this.solveAll();
    setTimeout(() => this.drawAll(), first && !this.of(first).verdict ? VERDICT_WAIT_MS : 0);
  }

  /** Full pictures of a long file's levels would fill the memory. */
  private trim(finding: Finding): void {
    const isCurrent = finding === this.known.get(this.wanted[0]?.key);
    if (finding.drawing?.picture && !isCurrent) finding.drawing = { ...finding.drawing, picture: undefined };
  }

  private nextUnsolved(): Listed | undefined {
    return this.wanted.find((level) => !this.of(level).verdict);
  }

  private async solveAll(): Promise<void> {
    const { format, onProgress } = this.options;
    for (let level = this.nextUnsolved(); level; level = this.nextUnsolved()) {
      const [finding, work] = [this.of(level), new AbortController()];
      this.search = { key: level.key, work };
      try {
        finding.verdict = await this.solver.run('solveLevel', { format, cave: level.cave }, work.signal);
      } catch (error) {
        if (work.signal.aborted) continue;
        if (!(error instanceof InputError)) throw error;
        finding.verdict = { verdict: 'unknown', reason: error.diagnostics[0].message };
      }
      if (finding.verdict.moves || !finding.drawing) await this.draw(level, finding);
      onProgress(level.key === this.wanted[0]?.key);
    }
    this.search = undefined;
  }

  private async drawAll(): Promise<void> {
    if (this.isDrawing) return;
    this.isDrawing = true;
    const isDue = (level: Listed): boolean => {
      const { drawing, isUndrawable } = this.of(level);
      return !isUndrawable && !(level === this.wanted[0] ? drawing?.picture : drawing);
    };
    for (let level = this.wanted.find(isDue); level; level = this.wanted.find(isDue)) {
      await this.draw(level, this.of(level));
      this.options.onProgress(level.key === this.wanted[0]?.key);
    }
    this.isDrawing = false;
  }

  private async draw({ cave }: Listed, finding: Finding): Promise<void> {
    const { format, drawer } = this.options;
    try {
      finding.drawing = await drawer.run('drawLevel', { format, cave, moves: finding.verdict?.moves });
      this.trim(finding);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      finding.isUndrawable = true;
      finding.verdict = { verdict: 'unknown', reason: error.diagnostics[0].message };
    }
  }
}
