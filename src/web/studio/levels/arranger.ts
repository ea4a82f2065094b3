// What the board does to the set: it moves, renames, deletes, adds and redoes caves. Each is one step to undo.
import { InputError } from '../../../diagnostics/diagnostics.js';
import {
  type CaveText,
  deleteCave,
  insertCave,
  moveCave,
  renameCave,
  replaceCave,
} from '../../../pipeline/files/arrange.js';
import type { StudioSession } from '../../../pipeline/pages/protocol.js';
import { decodeText } from '../../../text/decode.js';
import { messageOf } from '../../common/errors.js';
import type { Workspace } from '../workspace.js';
import type { CaveList } from './cave-list.js';
import { type Editable, type Listed, titleOf } from './editable.js';
import { NewCaves } from './new-caves.js';
import { offerCaves } from './offers.js';
import type { BoardActions } from './overview.js';

interface Options {
  readonly session: StudioSession;
  readonly editable: Editable;
  readonly workspace: Workspace;
  readonly caveList: CaveList;
  /** Makes this the current cave. */
  turn(index: number): void;
  /** A redo has begun or ended. */
  onChange(): void;
}

export class Arranger {
  readonly actions: Omit<BoardActions, 'open' | 'writeAll'> = {
    move: (from, to) => this.arrange((file) => moveCave(file, from + 1, to + 1), to),
    rename: (index, name) => void this.arrange((file) => renameCave(file, index + 1, name.trim())),
    remove: (index) => void this.arrange((file) => deleteCave(file, index + 1)),
    add: () => this.add(),
    redo: (index) => this.toggleRedo(index),
    isRedoing: (index) => this.redos.has(this.options.caveList.caves[index].print),
    vary: (index) => void this.vary(index),
  };
  private readonly newCaves: NewCaves;
  /** The redos under way, by the cave's `print` and not its index, since it may be moved meanwhile. */
  private readonly redos = new Map<string, AbortController>();
  /** Each redo waits for the one before, so that it can avoid its name and its map. */
  private queue: Promise<void> = Promise.resolve();

  constructor(private readonly options: Options) {
    this.newCaves = new NewCaves(options.session, options.editable);
  }

  /** The cave at `then` becomes the current one. */
  private async arrange(edit: (file: CaveText) => Uint8Array, then?: number): Promise<boolean> {
    const { editable, workspace, caveList, turn } = this.options;
    const { game, format, workbench } = editable;
    const decode = workbench.codec?.decode ?? decodeText;
    const { name } = workspace.openFile;
    const isDone = await caveList.change((text) =>
      decode(edit({ name, bytes: new TextEncoder().encode(text), game, format })),
    );
    if (isDone && then !== undefined && (await caveList.settled())) turn(then);
    return isDone;
  }

  private add(): void {
    const { editable, caveList } = this.options;
    const { format, workbench } = editable;
    const blank = workbench.caveAt(workbench.starter(format.extensions[0]), 0);
    const { length } = caveList.caves;
    void this.arrange((file) => insertCave(file, length, blank), length);
  }

  /** Where the cave is by now. Of caves that are alike in all, the one at `index` counts. */
  private find({ print }: Listed, index: number): number {
    const { caves } = this.options.caveList;
    const found = caves[index]?.print === print ? index : caves.findIndex((it) => it.print === print);
    if (found < 0) throw new InputError('it was changed or deleted meanwhile');
    return found;
  }

  private toggleRedo(index: number): void {
    const { caveList, workspace, onChange } = this.options;
    const cave = caveList.caves[index];
    const running = this.redos.get(cave.print);
    const work = new AbortController();
    const end = (): void => {
      if (this.redos.get(cave.print) === work) this.redos.delete(cave.print);
      onChange();
    };
    if (running) {
      running.abort();
      this.redos.delete(cave.print);
    } else {
      this.redos.set(cave.print, work);
      const topic = `redo ${index}`;
      workspace.notices.clear(topic);
      const fail = (error: unknown): void => {
        const words = `${titleOf(cave, index)} was not redone: ${messageOf(error)}.`;
        if (!work.signal.aborted) workspace.notices.show(topic, 'error', words);
      };
      this.queue = this.queue.then(() => this.redo(cave, index, work.signal).catch(fail).finally(end));
    }
    onChange();
  }

  private async redo(cave: Listed, index: number, signal: AbortSignal): Promise<void> {
    const { caveList, workspace } = this.options;
    const origin = await this.newCaves.originOf(cave, signal);
    const place = async (): Promise<number> => {
      if (!(await caveList.settled())) throw new InputError('the text has an error');
      return this.find(cave, index);
    };
    const made = await this.newCaves.make({ index: await place(), text: workspace.editor.text, origin }, signal);
    const now = await place();
    await this.arrange((file) => replaceCave(file, now + 1, made.cave));
  }

  private async vary(index: number): Promise<void> {
    const { caveList } = this.options;
    await caveList.settled();
    const { text = '', caves } = caveList;
    const cave = caves.at(index);
    if (!cave) return;
    const add = (made: unknown): Promise<boolean> =>
      this.arrange((file) => insertCave(file, this.find(cave, index) + 1, made));
    await offerCaves(this.newCaves, { text, index, cave, title: titleOf(cave, index) }, add);
  }
}
