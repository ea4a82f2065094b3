// The studio for a file of caves. Whatever changes the text, the caves that it has changed are drawn and solved again.

import { capitalised } from '../../../diagnostics/words.js';
import { clamp } from '../../../grid/geometry.js';
import { extensionOf } from '../../../pipeline/files/formats.js';
import type { StudioSession } from '../../../pipeline/pages/protocol.js';
import { messageOf } from '../../common/errors.js';
import { formatDialect } from '../dialects.js';
import { TaskWorker } from '../task-worker.js';
import { Workspace } from '../workspace.js';
import { Arranger } from './arranger.js';
import { CaveEditor } from './cave-editor.js';
import { CaveList } from './cave-list.js';
import { type CaveStatus, caveStatusOf } from './cave-status.js';
import { type Editable, editableNamed, type Listed } from './editable.js';
import { Findings } from './findings.js';
import { Mender } from './mender.js';
import { Overview } from './overview.js';
import { Proofs } from './proofs.js';
import { TileList } from './tile-list.js';
import { type Trial, tryCave } from './trying.js';
import { type View, Views } from './views.js';

/** The other caves go up in batches, since a repaint for each would take longer than solving them. */
const BATCH_MS = 300;

export class LevelStudio {
  private readonly editable: Editable;
  private readonly reader = new TaskWorker({ limitSeconds: 20, graceMs: 2000 });
  private readonly workspace: Workspace;
  private readonly caveList: CaveList;
  private readonly findings: Findings;
  private readonly proofs: Proofs;
  private readonly views: Views;
  private readonly mender: Mender;
  private readonly caveEditor: CaveEditor;
  private readonly overview: Overview;
  private readonly tileList = new TileList();
  private current = 0;
  private level = 1;
  private brushing = new AbortController();
  private isShowDue = false;
  private batch: ReturnType<typeof setTimeout> | undefined;

  constructor(session: StudioSession, format: string) {
    const editable = editableNamed(format);
    const { reader } = this;
    const { game, workbench } = editable;
    const workspace = new Workspace(session, {
      dialect: formatDialect(workbench),
      codec: workbench.codec,
      onEdit: () => {
        for (const part of [caveList, this.proofs, this.views]) part.onEdit();
      },
      onMove: () => caveList.isGood && this.indexAtCursor() !== this.current && this.turn(this.indexAtCursor()),
      save: () => {
        this.caveEditor.settings.commit();
        void this.proofs.save();
      },
    });
    const onFault = (): void => {
      if (this.views.current !== 'text') this.look('text');
      this.onProgress(true);
    };
    const caveList = new CaveList({
      editable,
      workspace,
      reader,
      onChange: (before) => this.onChange(before),
      onFault,
    });
    const findings = new Findings({ editable, reader, onProgress: (isUrgent) => this.onProgress(isUrgent) });
    [this.editable, this.workspace, this.caveList, this.findings] = [editable, workspace, caveList, findings];
    this.proofs = new Proofs({ editable, workspace, caveList, findings, statuses: () => this.statuses() });
    this.views = new Views(game.noun, workspace.editor, (view) => this.look(view));
    this.mender = new Mender(editable, {
      apply: ({ print }, mended) => {
        if (caveList.caves[this.current]?.print === print) void caveList.revise(this.current, () => mended);
        this.caveEditor.mapCanvas.focus();
      },
      mark: (cells) => this.caveEditor.mapCanvas.mark(cells),
    });
    this.caveEditor = this.newCaveEditor();
    const arranger = new Arranger({
      session,
      editable,
      workspace,
      caveList,
      turn: (index) => this.choose(index),
      onChange: () => this.showSoon(),
    });
    this.overview = new Overview(editable, {
      ...arranger.actions,
      open: (index) => this.open(index),
      writeAll: () => this.proofs.writeAll(),
    });
    workspace.mount({
      labels: { source: 'Text', results: `${capitalised(game.noun)}s` },
      results: [this.caveEditor.view, this.overview.view, this.tileList.view],
      control: this.views.control,
    });
    this.views.show(workbench.isHandWritten ? 'text' : 'board');
  }

  async start(): Promise<void> {
    const { openFile, editor } = this.workspace;
    await openFile.follow();
    if (editor.text === '') editor.open(this.editable.workbench.starter(extensionOf(openFile.name)));
    editor.focus();
    this.workspace.watch();
  }

  private newCaveEditor(): CaveEditor {
    const { editable, caveList } = this;
    const { workbench } = editable;
    return new CaveEditor(editable, this.mender.view, {
      step: (places) => this.choose(clamp(this.current + places, 0, caveList.caves.length - 1)),
      showLevel: (level) => {
        this.level = level;
        this.want();
      },
      play: (how) => this.play(how),
      write: () => {
        void this.proofs.write([caveList.caves[this.current]]);
        // The button is about to be disabled, and the keys should still work.
        this.caveEditor.mapCanvas.focus();
      },
      paint: (dabs) => {
        const index = this.current;
        void caveList.change((text) => workbench.paint(text, index, dabs), { touched: [index] });
      },
      adjust: (field, values) => caveList.revise(this.current, (cave) => workbench.adjust(cave, field, values)),
    });
  }

  /** `before` is given if the text has been read whole. */
  private onChange(before?: readonly Listed[]): void {
    const { caveList, views } = this;
    if (!before) {
      this.want();
      this.keepCursor();
    } else {
      this.proofs.onRead();
      // What an undo has changed must be seen.
      const changed = caveList.caves.flatMap(({ key }, index) => (key === before[index]?.key ? [] : index));
      const isTyped = this.workspace.editor.hasFocus;
      if (isTyped) this.turn(this.indexAtCursor());
      else
        this.choose(changed.length === 1 ? changed[0] : clamp(this.current, 0, Math.max(0, caveList.caves.length - 1)));
      if (before.length === 0 && caveList.caves.length === 1 && views.current === 'board') this.look('cave');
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
    this.workspace.postponed.check();
    this.proofs.onProgress();
  }

  /** Above the first cave, such as in a tile that is being defined, the cave stays the one that it was. */
  private indexAtCursor(): number {
    const { lines } = this.caveList.listing;
    const cursor = this.workspace.editor.line;
    const index = lines.findLastIndex((line) => line <= cursor);
    return index < 0 ? Math.max(0, Math.min(this.current, lines.length - 1)) : index;
  }

  private keepCursor(): void {
    const { caveList, current, views } = this;
    const line = caveList.listing.lines.at(current);
    if (line && caveList.isGood && views.current === 'text' && this.indexAtCursor() !== current)
      this.workspace.editor.turnTo(line);
  }

  private look(view: View): void {
    const { caveList, workspace, current } = this;
    this.views.show(view);
    this.want();
    this.show();
    if (view === 'board') this.overview.focus(current);
    else if (view === 'cave') this.caveEditor.mapCanvas.focus();
    else if (caveList.isGood && caveList.caves[current]) workspace.editor.turnTo(caveList.listing.lines[current]);
  }

  private open(index: number): void {
    this.choose(index);
    if (this.views.current === 'board') this.look('cave');
    this.caveEditor.view.scrollIntoView({ block: 'start' });
  }

  private choose(index: number): void {
    this.turn(index);
    this.keepCursor();
  }

  private turn(index: number): void {
    const { text = '', caves } = this.caveList;
    this.current = index;
    this.want();
    this.brushing.abort();
    this.brushing = new AbortController();
    this.reader.run('listBrushes', { format: this.editable.format.name, text, index }, this.brushing.signal).then(
      (brushes) => {
        this.caveEditor.offer(brushes);
        this.tileList.show(caves.length === 0 ? brushes : []);
      },
      // A failure is ignored: the next reading of the text brings the brushes, or reports the fault.
      () => {},
    );
  }

  private want(): void {
    const { caves } = this.caveList;
    const open = this.views.current === 'board' ? undefined : caves.at(this.current);
    this.level = Math.min(this.level, open?.levels.length ?? this.level);
    this.findings.want({ caves, open, level: this.level, changed: this.proofs.changed });
    this.showSoon();
  }

  private statuses(): CaveStatus[] {
    return this.caveList.caves.map((cave, index) => caveStatusOf(cave, index, this.findings, this.editable.workbench));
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
    const { current: index, level, caveList, views } = this;
    const { isStale, caves } = caveList;
    const cave = views.current === 'board' ? undefined : caves.at(index);
    const caveStatus = cave && caveStatusOf(cave, index, this.findings, this.editable.workbench);
    if (caveStatus) this.caveEditor.show(caveStatus, { index, count: caves.length, level, isStale });
    else this.caveEditor.view.hidden = true;
    this.mender.show(caveStatus, level);
    if (views.current !== 'cave') this.overview.show(this.statuses(), { current: index, isStale });
  }

  private play(how: Pick<Trial, 'watch' | 'from'>): void {
    const { editable, caveList, workspace, current: index, level } = this;
    const solution = this.findings.verdictOf(caveList.caves[index], level)?.solution;
    try {
      tryCave(editable, caveList, workspace.openFile.name, { index, level, solution, ...how });
    } catch (error) {
      workspace.notices.show('play', 'error', `Cannot play: ${messageOf(error)}.`);
    }
  }
}
