// Puts the solver's wins into the text, and says after a save what `verify` would.
import { counted } from '../../../diagnostics/words.js';
import type { Workspace } from '../workspace.js';
import type { CaveList } from './cave-list.js';
import { type CaveStatus, failuresOf } from './cave-status.js';
import { type Editable, type Listed, titleOf } from './editable.js';
import type { Findings } from './findings.js';

/** A save waits this long for verdicts. Later ones follow in a second save, since work must not wait for a search. */
const PATIENCE_MS = 1000;
const MOST_NAMED = 6;

interface Options {
  readonly editable: Editable;
  readonly workspace: Workspace;
  readonly caveList: CaveList;
  readonly findings: Findings;
  statuses(): CaveStatus[];
}

export class Proofs {
  /** As the file was opened, or as another program has left it. */
  private opened = { text: '', prints: new Set<string>(), keys: new Set<string>() };
  private savedKeys = new Set<string>();
  /** Is tried whenever a verdict has come, until it says that it is done. */
  private sequel: (() => boolean) | undefined;

  constructor(private readonly options: Options) {}

  /** The caves whose replays a save brings up to date. It leaves all others as they are. */
  get changed(): Listed[] {
    const { opened, savedKeys } = this;
    return this.options.caveList.caves.filter(
      ({ print, key }) => !opened.prints.has(print) && !(opened.keys.has(key) && savedKeys.has(key)),
    );
  }

  /** Is called when the text has been read whole. */
  onRead(): void {
    const { original } = this.options.workspace.openFile;
    if (original === this.opened.text) return;
    const caves = this.options.caveList.cavesOf(original);
    this.savedKeys = new Set(caves.map(({ key }) => key));
    this.opened = { text: original, prints: new Set(caves.map(({ print }) => print)), keys: this.savedKeys };
  }

  onEdit(): void {
    this.options.workspace.notices.clear('verify');
  }

  onProgress(): void {
    const { sequel } = this;
    if (sequel?.() && sequel === this.sequel) this.sequel = undefined;
  }

  /** Stores the wins that are known of these caves. */
  write(caves: readonly Listed[], { follows = false } = {}): Promise<boolean> {
    const { editable, caveList, statuses } = this.options;
    const { workbench } = editable;
    const revised = statuses().flatMap(({ cave: listed, levels }, index) => {
      if (!caves.includes(listed)) return [];
      // A stored solution that is as short as the solver's stays.
      const due = levels.filter((it) => it.verdict !== 'solving' && (it.isUnwritten || !workbench.shortest));
      const cave = due.reduce((sofar, it) => workbench.withSolution(sofar, it.level, it.solution), listed.cave);
      return cave === listed.cave ? [] : [{ index, cave }];
    });
    const edit = (text: string): string =>
      revised.reduce((sofar, it) => workbench.revise(sofar, it.index, it.cave), text);
    return caveList.isGood
      ? caveList.change(edit, { touched: revised.map(({ index }) => index), follows })
      : Promise.resolve(false);
  }

  writeAll(): void {
    const { editable, workspace, caveList, findings, statuses } = this.options;
    const { proof } = editable.workbench;
    const perform = (): void => {
      const left = statuses().filter(({ levels }) => levels.some(({ verdict }) => verdict !== 'won'));
      void this.write(caveList.caves);
      const titles = left.map(
        ({ title, levels }) =>
          title +
          levelsOf(
            levels.filter((it) => it.verdict !== 'won'),
            levels,
          ),
      );
      const whose = `${counted(left.length, editable.game.noun)}: ${listOf(titles)}`;
      if (left.length === 0) workspace.notices.clear('write');
      else workspace.notices.show('write', 'warning', `No ${proof} was written for ${whose}.`);
    };
    const isReady = (): boolean => caveList.isGood && caveList.caves.every((cave) => findings.isSettled(cave));
    workspace.postponed.ask({ name: `Writing the ${proof}s`, early: 'Write those found so far', isReady, perform });
  }

  async save(): Promise<void> {
    const { editable, workspace, caveList, findings } = this.options;
    const { isHandWritten, proof } = editable.workbench;
    const isSettled = (): boolean => isHandWritten || this.changed.every((cave) => findings.isSettled(cave));
    if (!isHandWritten)
      await Promise.race([this.until(isSettled), new Promise((late) => setTimeout(late, PATIENCE_MS))]);
    const { changed } = this;
    const isWhole = isSettled() || !caveList.isGood;
    if (!isHandWritten) await this.write(changed, { follows: true });
    const { text } = workspace.editor;
    const keys = new Set(caveList.caves.map(({ key }) => key));
    this.sequel = undefined;
    workspace.showPending(isWhole ? undefined : `Saved; ${proof}s follow when solved…`);
    if (!(await workspace.openFile.save())) return workspace.showPending();
    if (isWhole && caveList.text === text) this.savedKeys = keys;
    const isReady = isWhole ? (): boolean => caveList.caves.every((cave) => findings.resultsOf(cave)) : isSettled;
    await caveList.settled();
    await this.until(() => workspace.editor.text !== text || !caveList.isGood || isReady());
    if (workspace.editor.text === text && !isWhole) return this.save();
    workspace.showPending();
    if (workspace.editor.text === text) this.report();
  }

  /** Never ends if another save comes first. */
  private until(isReady: () => boolean): Promise<void> {
    return new Promise((done) => {
      this.sequel = (): boolean => {
        if (isReady()) done();
        return isReady();
      };
      this.onProgress();
    });
  }

  private report(): void {
    const { editable, workspace, caveList, findings, statuses } = this.options;
    const { proof } = editable.workbench;
    const { notices, openFile } = workspace;
    const bare = caveList.caves.flatMap((cave, index) =>
      findings.resultsOf(cave)?.length ? [] : [titleOf(cave, index)],
    );
    const failing = statuses().flatMap(({ cave, title, levels }) => {
      const lost = levels.filter(({ level }) => failuresOf(findings.resultsOf(cave) ?? [], level).length > 0);
      return lost.length > 0 ? [title + levelsOf(lost, levels)] : [];
    });
    const unproven = statuses().flatMap(({ cave, title, levels }) => {
      const results = findings.resultsOf(cave) ?? [];
      const lacking = levels.filter(({ level }) => !results.some((it) => it.level === level));
      const isNews = results.length > 0 && lacking.length > 0 && !this.opened.keys.has(cave.key);
      return isNews ? [title + levelsOf(lacking, levels)] : [];
    });
    const faults = [
      failing.length > 0 && `A ${proof} loses in ${listOf(failing)}.`,
      bare.length + unproven.length > 0 && `There is no ${proof} for ${listOf([...unproven, ...bare])}.`,
    ].filter(Boolean);
    const Dismiss = (): void => notices.clear('verify');
    const verdict = failing.length + bare.length > 0 ? 'but does not pass verify' : 'and passes verify';
    if (!caveList.isGood) notices.show('verify', 'warning', `${openFile.name} is saved, but has errors.`);
    else if (faults.length === 0) Dismiss();
    else {
      notices.show('verify', 'warning', `${openFile.name} is saved, ${verdict}. ${faults.join(' ')}`, {
        [`Write the ${proof}s that are found`]: () => this.writeAll(),
        Dismiss,
      });
    }
  }
}

/** ` (levels 2, 4)`. Nothing if a cave has only one. */
function levelsOf(some: readonly { readonly level: number }[], all: readonly unknown[]): string {
  if (all.length === 1) return '';
  return ` (${some.length === 1 ? 'level' : 'levels'} ${some.map(({ level }) => level).join(', ')})`;
}

function listOf(titles: readonly string[]): string {
  const more = titles.length - MOST_NAMED;
  return titles.slice(0, MOST_NAMED).join(', ') + (more > 0 ? `, and ${more} more` : '');
}
