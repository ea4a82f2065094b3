// The caves of the text, kept in step with it. Typing is read whole, in a worker. A change that the page makes to one
// cave is read at once and by itself, so that a stroke in a long file takes no longer than in a short one.
import { InputError } from '../../../diagnostics/diagnostics.js';
import { diagnosticsOf } from '../../common/errors.js';
import type { TaskWorker } from '../task-worker.js';
import type { Workspace } from '../workspace.js';
import { type Editable, type Listed, listed } from './editable.js';
import { type Listing, listCaves } from './tasks.js';

/** After a change that is read already, the warnings can wait this long. */
const PAUSE_MS = 600;

interface Options {
  readonly editable: Editable;
  readonly workspace: Workspace;
  readonly reader: TaskWorker;
  /** `before` is given if the text has been read whole. */
  onChange(before?: readonly Listed[]): void;
  onFault(): void;
}

interface Change {
  /** The caves that it changes, unless it adds, moves or removes some. */
  readonly touched?: readonly number[];
  /** It is undone together with the change before it. */
  readonly follows?: boolean;
}

export class CaveList {
  /** Of the last text without errors. */
  listing: Listing = { caves: [], lines: [] };
  /** The last text without errors. A click may change the file only while it has this text. */
  text: string | undefined;
  isStale = false;
  private reading = new AbortController();
  private done: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: Options) {}

  get caves(): readonly Listed[] {
    return this.listing.caves;
  }

  get isGood(): boolean {
    return this.options.workspace.editor.text === this.text;
  }

  /** Of any text. One with errors has none. */
  cavesOf(text: string): readonly Listed[] {
    if (text === this.text) return this.caves;
    try {
      return listCaves({ format: this.options.editable.format.name, source: { name: '', text } }).caves;
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }

  onEdit(): void {
    this.reading.abort();
    clearTimeout(this.timer);
    if (this.isGood && !this.isStale) this.timer = setTimeout(() => this.read(), PAUSE_MS);
    else this.done = this.read();
  }

  /** Waits until the text has been read, and tells whether it could be. */
  async settled(): Promise<boolean> {
    for (let done: Promise<void> | undefined; !this.isGood && done !== this.done; await done) done = this.done;
    return this.isGood;
  }

  /** Makes a change, or says why it cannot. `edit` gives the new text. */
  async change(edit: (text: string) => string, { touched, follows }: Change = {}): Promise<boolean> {
    const { editable, workspace, onChange } = this.options;
    const { workbench } = editable;
    try {
      if (!this.isGood && !(await this.settled())) throw new InputError('the text has an error');
      const text = edit(workspace.editor.text);
      workspace.notices.clear('change');
      if (text === workspace.editor.text) return true;
      if (touched) {
        const caves = [...this.caves];
        for (const index of touched) caves[index] = listed(editable, workbench.caveAt(text, index));
        [this.listing, this.text] = [{ caves, lines: workbench.lines(text) }, text];
      }
      workspace.editor.replace(text, { follows });
      if (touched) onChange();
      return true;
    } catch (error) {
      const { message } = diagnosticsOf(error).find(({ severity }) => severity === 'error') ?? { message: error };
      workspace.notices.show('change', 'error', `Nothing was changed: ${message}.`);
      return false;
    }
  }

  revise(index: number, change: (cave: unknown) => unknown): Promise<boolean> {
    const { workbench } = this.options.editable;
    return this.change((text) => workbench.revise(text, index, change(this.caves[index].cave)), { touched: [index] });
  }

  private async read(): Promise<void> {
    this.reading = new AbortController();
    const { signal } = this.reading;
    const { editable, workspace, reader, onChange, onFault } = this.options;
    const { source } = workspace;
    try {
      const { warnings, ...listing } = await reader.run('listCaves', { format: editable.format.name, source }, signal);
      const before = this.caves;
      [this.listing, this.text, this.isStale] = [listing, source.text, false];
      workspace.report(warnings, { hasPictures: true });
      onChange(before);
    } catch (error) {
      if (signal.aborted) return;
      this.isStale = true;
      workspace.report(diagnosticsOf(error), { hasPictures: this.text !== undefined });
      onFault();
    }
  }
}
