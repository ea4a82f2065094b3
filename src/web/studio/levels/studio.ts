// The studio for a file of levels: an edit is read, and each level that has changed is drawn and solved.
import type { Point } from '../../../grid/geometry.js';
import { capitalised, counted } from '../../../grid/words.js';
import { extensionOf } from '../../../pipeline/formats.js';
import { diagnosticsOf } from '../../common/errors.js';
import { openPlayer } from '../../player/theatre.js';
import { Desk } from '../desk.js';
import { formatDialect } from '../dialects.js';
import { Lane } from '../lane.js';
import { Bench } from './bench.js';
import { Findings } from './findings.js';
import { Overview } from './overview.js';
import { Shelf } from './shelf.js';
import { type Standing, standingOf } from './standing.js';
import { type Editable, editableNamed, type Listing } from './tasks.js';

/** The other levels go up in batches, since a repaint for each would take longer than solving them. */
const BATCH_MS = 300;

export class LevelStudio {
  private readonly editable: Editable;
  private readonly reader = new Lane({ limitSeconds: 20, graceMs: 2000 });
  private readonly desk: Desk;
  private readonly findings: Findings;
  private readonly bench: Bench;
  private readonly overview: Overview;
  private readonly shelf = new Shelf();
  /** Of the last text without errors. */
  private listing: Listing = { header: undefined, levels: [], warnings: [] };
  /** That text, with what has been painted on it since. No other may be changed by a click. */
  private goodText: string | undefined;
  private isStale = false;
  /** Whether the stroke of the brush has yet to change the text. */
  private isStrokeNew = true;
  private current = 0;
  private reading = new AbortController();
  private isShowDue = false;
  private batch: ReturnType<typeof setTimeout> | undefined;

  constructor(
    fileName: string,
    private readonly format: string,
  ) {
    this.editable = editableNamed(format);
    const { noun } = this.editable.game.customs;
    this.desk = new Desk(fileName, {
      dialect: formatDialect(this.editable.editing),
      onEdit: () => void this.read(),
      onMove: () => this.isGood && this.indexAtCursor() !== this.current && this.turn(),
    });
    const { editor, postponed } = this.desk;
    const onProgress = (isUrgent: boolean): void => {
      if (isUrgent) this.showSoon();
      else this.showLater();
      postponed.check();
    };
    this.findings = new Findings({ format, drawer: this.reader, onProgress });
    this.bench = new Bench({
      play: (watch) => this.play(watch),
      write: () => {
        this.write((index) => index === this.current);
        // The button is about to be disabled, and Ctrl-Z should still work.
        editor.focus();
      },
      beginStroke: () => (this.isStrokeNew = true),
      paint: (cell, brush) => this.paint(cell, brush),
    });
    const choose = (index: number): void => {
      this.turn(index);
      if (this.isGood) editor.turnTo(this.listing.levels[index].line);
      this.bench.view.scrollIntoView({ block: 'nearest' });
    };
    this.overview = new Overview(noun, choose, () => this.writeAll());
    const labels = { source: 'Text', results: `${capitalised(noun)}s` };
    this.desk.mount({ labels, results: [this.bench.view, this.overview.view, this.shelf.view] });
  }

  async start(): Promise<void> {
    const { manuscript, editor } = this.desk;
    await manuscript.follow();
    if (editor.text === '') editor.open(this.editable.editing.starter(extensionOf(manuscript.name)));
    editor.focus();
    this.desk.watch();
  }

  private get isGood(): boolean {
    return this.desk.editor.text === this.goodText;
  }

  private async read(): Promise<void> {
    this.reading.abort();
    this.reading = new AbortController();
    const { signal } = this.reading;
    const { desk, format } = this;
    const { source } = desk;
    try {
      this.listing = await this.reader.run('listLevels', { format, source }, signal);
      [this.goodText, this.isStale] = [source.text, false];
      desk.report(this.listing.warnings, { hasPictures: true });
      this.turn();
      desk.postponed.check();
    } catch (error) {
      if (signal.aborted) return;
      this.isStale = true;
      desk.report(diagnosticsOf(error), { hasPictures: this.goodText !== undefined });
      this.showSoon();
    }
  }

  /** Above the first level, such as in a tile that is being defined, the level stays the one that it was. */
  private indexAtCursor(): number {
    const { levels } = this.listing;
    const cursor = this.desk.editor.line;
    const index = levels.findLastIndex(({ line }) => line <= cursor);
    return index < 0 ? Math.max(0, Math.min(this.current, levels.length - 1)) : index;
  }

  private turn(index = this.indexAtCursor()): void {
    const { format, goodText: text = '', listing } = this;
    this.current = index;
    this.findings.want(listing.levels, index);
    this.showSoon();
    this.reader.run('listBrushes', { format, text, index }, this.reading.signal).then(
      (brushes) => {
        this.bench.offer(brushes);
        this.shelf.show(listing.levels.length === 0 ? brushes : []);
      },
      // The next reading brings them, or reports the fault.
      () => {},
    );
  }

  private standings(): Standing[] {
    const { editing } = this.editable;
    return this.listing.levels.map((level, index) => standingOf(level, index, this.findings.of(level), editing));
  }

  private showLater(): void {
    this.batch ??= setTimeout(() => {
      this.batch = undefined;
      this.showSoon();
    }, BATCH_MS);
  }

  private showSoon(): void {
    if (this.isShowDue) return;
    this.isShowDue = true;
    requestAnimationFrame(() => {
      const { current, isStale } = this;
      const standings = this.standings();
      this.isShowDue = false;
      if (standings[current]) this.bench.show(standings[current], { isStale });
      else this.bench.view.hidden = true;
      this.overview.show(standings, { current, isStale });
    });
  }

  private write(isWanted: (index: number) => boolean): void {
    const { editor } = this.desk;
    if (!this.isGood) return;
    const solutions = new Map<number, string>();
    this.standings().forEach(({ unwritten }, index) => {
      if (unwritten !== undefined && isWanted(index)) solutions.set(index, unwritten);
    });
    editor.apply(this.editable.editing.store(editor.text, solutions));
  }

  private writeAll(): void {
    const { postponed, notices, editor } = this.desk;
    const { noun } = this.editable.game.customs;
    const perform = (): void => {
      const left = this.standings().filter(({ verdict }) => verdict !== 'won');
      const titles = left.map(({ title }) => title).join(', ');
      this.write(() => true);
      if (left.length === 0) notices.clear('write');
      else notices.show('write', 'warning', `No solution was written for ${counted(left.length, noun)}: ${titles}.`);
    };
    const isReady = (): boolean => this.isGood && this.standings().every(({ verdict }) => verdict !== 'solving');
    postponed.ask({ name: 'Writing the solutions', early: 'Write those found so far', isReady, perform });
    editor.focus();
  }

  private paint(cell: Point, brush: string): void {
    const { editor } = this.desk;
    if (!this.isGood) return;
    const changes = this.editable.editing.paint(editor.text, this.current, cell, brush);
    if (changes.length === 0) return;
    editor.stroke(changes, { isFirst: this.isStrokeNew });
    this.isStrokeNew = false;
    this.goodText = editor.text;
  }

  private play(watch: boolean): void {
    const { game, editing } = this.editable;
    const { header, levels } = this.listing;
    const level = levels[this.current];
    const moves = this.findings.of(level).verdict?.moves;
    const set = { header, caves: [moves === undefined ? level.cave : editing.withSolution(level.cave, moves)] };
    openPlayer({ game, set, name: this.desk.manuscript.name, cave: 1, level: 1, watch });
  }
}
