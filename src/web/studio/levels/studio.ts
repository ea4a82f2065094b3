// The studio for a file of caves. Whatever changes the text, the caves that it has changed are drawn and solved again.

import { capitalised } from '../../../diagnostics/words.js';
import { clamp } from '../../../grid/geometry.js';
import { extensionOf } from '../../../pipeline/files/formats.js';
import type { StudioSession } from '../../../pipeline/pages/protocol.js';
import { messageOf } from '../../common/errors.js';
import { Desk } from '../desk.js';
import { formatDialect } from '../dialects.js';
import { Lane } from '../lane.js';
import { Arranger } from './arranger.js';
import { Bench } from './bench.js';
import { Book } from './book.js';
import { type Editable, editableNamed, type Listed } from './editable.js';
import { Findings } from './findings.js';
import { Mender } from './mender.js';
import { Overview } from './overview.js';
import { Proofs } from './proofs.js';
import { Shelf } from './shelf.js';
import { type Standing, standingOf } from './standing.js';
import { type Trial, tryCave } from './trying.js';
import { type View, Views } from './views.js';

/** The other caves go up in batches, since a repaint for each would take longer than solving them. */
const BATCH_MS = 300;

export class LevelStudio {
  private readonly editable: Editable;
  private readonly reader = new Lane({ limitSeconds: 20, graceMs: 2000 });
  private readonly desk: Desk;
  private readonly book: Book;
  private readonly findings: Findings;
  private readonly proofs: Proofs;
  private readonly views: Views;
  private readonly mender: Mender;
  private readonly bench: Bench;
  private readonly overview: Overview;
  private readonly shelf = new Shelf();
  private current = 0;
  private level = 1;
  private brushing = new AbortController();
  private isShowDue = false;
  private batch: ReturnType<typeof setTimeout> | undefined;

  constructor(session: StudioSession, format: string) {
    const editable = editableNamed(format);
    const { reader } = this;
    const { game, workbench } = editable;
    const desk = new Desk(session, {
      dialect: formatDialect(workbench),
      codec: workbench.codec,
      onEdit: () => {
        for (const part of [book, this.proofs, this.views]) part.onEdit();
      },
      onMove: () => book.isGood && this.indexAtCursor() !== this.current && this.turn(this.indexAtCursor()),
      save: () => {
        this.bench.settings.commit();
        void this.proofs.save();
      },
    });
    const onFault = (): void => {
      if (this.views.current !== 'text') this.look('text');
      this.onProgress(true);
    };
    const book = new Book({ editable, desk, reader, onChange: (before) => this.onChange(before), onFault });
    const findings = new Findings({ editable, reader, onProgress: (isUrgent) => this.onProgress(isUrgent) });
    [this.editable, this.desk, this.book, this.findings] = [editable, desk, book, findings];
    this.proofs = new Proofs({ editable, desk, book, findings, standings: () => this.standings() });
    this.views = new Views(game.noun, desk.editor, (view) => this.look(view));
    this.mender = new Mender(editable, {
      apply: ({ print }, mended) => {
        if (book.caves[this.current]?.print === print) void book.revise(this.current, () => mended);
        this.bench.easel.focus();
      },
      mark: (cells) => this.bench.easel.mark(cells),
    });
    this.bench = this.newBench();
    const arranger = new Arranger({
      session,
      editable,
      desk,
      book,
      turn: (index) => this.choose(index),
      onChange: () => this.showSoon(),
    });
    this.overview = new Overview(editable, {
      ...arranger.actions,
      open: (index) => this.open(index),
      writeAll: () => this.proofs.writeAll(),
    });
    desk.mount({
      labels: { source: 'Text', results: `${capitalised(game.noun)}s` },
      results: [this.bench.view, this.overview.view, this.shelf.view],
      control: this.views.control,
    });
    this.views.show(workbench.isHandWritten ? 'text' : 'board');
  }

  async start(): Promise<void> {
    const { manuscript, editor } = this.desk;
    await manuscript.follow();
    if (editor.text === '') editor.open(this.editable.workbench.starter(extensionOf(manuscript.name)));
    editor.focus();
    this.desk.watch();
  }

  private newBench(): Bench {
    const { editable, book } = this;
    const { workbench } = editable;
    return new Bench(editable, this.mender.view, {
      step: (places) => this.choose(clamp(this.current + places, 0, book.caves.length - 1)),
      showLevel: (level) => {
        this.level = level;
        this.want();
      },
      play: (how) => this.play(how),
      write: () => {
        void this.proofs.write([book.caves[this.current]]);
        // The button is about to be disabled, and the keys should still work.
        this.bench.easel.focus();
      },
      paint: (dabs) => {
        const index = this.current;
        void book.change((text) => workbench.paint(text, index, dabs), { touched: [index] });
      },
      adjust: (field, values) => book.revise(this.current, (cave) => workbench.adjust(cave, field, values)),
    });
  }

  /** `before` is given if the text has been read whole. */
  private onChange(before?: readonly Listed[]): void {
    const { book, views } = this;
    if (!before) {
      this.want();
      this.keepCursor();
    } else {
      this.proofs.onRead();
      // What an undo has changed must be seen.
      const changed = book.caves.flatMap(({ key }, index) => (key === before[index]?.key ? [] : index));
      const isTyped = this.desk.editor.hasFocus;
      if (isTyped) this.turn(this.indexAtCursor());
      else this.choose(changed.length === 1 ? changed[0] : clamp(this.current, 0, Math.max(0, book.caves.length - 1)));
      if (before.length === 0 && book.caves.length === 1 && views.current === 'board') this.look('cave');
    }
    this.onProgress(true);
  }

  private onProgress(isUrgent: boolean): void {
    if (isUrgent) this.showSoon();
    else {
      this.batch ??= setTimeout(() => {
        this.batch = undefined;
        this.showSoon();
      }, BATCH_MS);
    }
    this.desk.postponed.check();
    this.proofs.onProgress();
  }

  /** Above the first cave, such as in a tile that is being defined, the cave stays the one that it was. */
  private indexAtCursor(): number {
    const { lines } = this.book.listing;
    const cursor = this.desk.editor.line;
    const index = lines.findLastIndex((line) => line <= cursor);
    return index < 0 ? Math.max(0, Math.min(this.current, lines.length - 1)) : index;
  }

  private keepCursor(): void {
    const { book, current, views } = this;
    const line = book.listing.lines.at(current);
    if (line && book.isGood && views.current === 'text' && this.indexAtCursor() !== current)
      this.desk.editor.turnTo(line);
  }

  private look(view: View): void {
    const { book, desk, current } = this;
    this.views.show(view);
    this.want();
    this.show();
    if (view === 'board') this.overview.focus(current);
    else if (view === 'cave') this.bench.easel.focus();
    else if (book.isGood && book.caves[current]) desk.editor.turnTo(book.listing.lines[current]);
  }

  private open(index: number): void {
    this.choose(index);
    if (this.views.current === 'board') this.look('cave');
    this.bench.view.scrollIntoView({ block: 'start' });
  }

  private choose(index: number): void {
    this.turn(index);
    this.keepCursor();
  }

  private turn(index: number): void {
    const { text = '', caves } = this.book;
    this.current = index;
    this.want();
    this.brushing.abort();
    this.brushing = new AbortController();
    this.reader.run('listBrushes', { format: this.editable.format.name, text, index }, this.brushing.signal).then(
      (brushes) => {
        this.bench.offer(brushes);
        this.shelf.show(caves.length === 0 ? brushes : []);
      },
      // A failure is ignored: the next reading of the text brings the brushes, or reports the fault.
      () => {},
    );
  }

  private want(): void {
    const { caves } = this.book;
    const open = this.views.current === 'board' ? undefined : caves.at(this.current);
    this.level = Math.min(this.level, open?.levels.length ?? this.level);
    this.findings.want({ caves, open, level: this.level, changed: this.proofs.changed });
    this.showSoon();
  }

  private standings(): Standing[] {
    return this.book.caves.map((cave, index) => standingOf(cave, index, this.findings, this.editable.workbench));
  }

  private showSoon(): void {
    if (this.isShowDue) return;
    this.isShowDue = true;
    requestAnimationFrame(() => {
      this.isShowDue = false;
      this.show();
    });
  }

  private show(): void {
    const { current: index, level, book, views } = this;
    const { isStale, caves } = book;
    const cave = views.current === 'board' ? undefined : caves.at(index);
    const standing = cave && standingOf(cave, index, this.findings, this.editable.workbench);
    if (standing) this.bench.show(standing, { index, count: caves.length, level, isStale });
    else this.bench.view.hidden = true;
    this.mender.show(standing, level);
    if (views.current !== 'cave') this.overview.show(this.standings(), { current: index, isStale });
  }

  private play(how: Pick<Trial, 'watch' | 'from'>): void {
    const { editable, book, desk, current: index, level } = this;
    const solution = this.findings.verdictOf(book.caves[index], level)?.solution;
    try {
      tryCave(editable, book, desk.manuscript.name, { index, level, solution, ...how });
    } catch (error) {
      desk.notices.show('play', 'error', `Cannot play: ${messageOf(error)}.`);
    }
  }
}
