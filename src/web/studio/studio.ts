// Joins the parts of the studio: an edit is analysed, and what compiles goes to the board.
import { GAMES } from '../../games/registry.js';
import { type Diagnostic, InputError, type Source } from '../../grid/diagnostics.js';
import type { Outline } from '../../language/outline.js';
import type { StudioSession } from '../../pipeline/protocol.js';
import { type StructureRecipe, titleOf } from '../../pipeline/recipe.js';
import { element, fill } from '../common/dom.js';
import { messageOf } from '../common/server.js';
import { Board } from './board.js';
import type { Card, CardActions } from './card.js';
import { chooseStart } from './chooser.js';
import { Editor } from './editor.js';
import { exportCaves, exportPicture, playCard } from './exports.js';
import { Imports } from './imports.js';
import { Lane } from './lane.js';
import { Manuscript } from './manuscript.js';
import { Notices } from './notices.js';
import { Params } from './params.js';
import { problemRows } from './problems.js';
import type { Analysis, Candidate } from './tasks.js';
import { Toolbar } from './toolbar.js';

/** Looking at the files, unlike watching them, works on every file system and however an editor saves. */
const LOOK_MS = 500;
const PATIENCE = { limitSeconds: 20, graceMs: 500 };
const STAND_IN_MS = 400;

export class Studio {
  private readonly notices = new Notices();
  private readonly imports = new Imports();
  private readonly standIn = new Lane(PATIENCE);
  private readonly sketcher = new Lane(PATIENCE);
  private readonly editor: Editor;
  private readonly manuscript: Manuscript;
  private readonly params: Params;
  private readonly board: Board;
  private readonly toolbar: Toolbar;
  private readonly fileLabel = element('span', { className: 'file' });
  private readonly saveState = element('span', { className: 'save-state note', role: 'status' });
  private readonly problems = element('ul', { className: 'problems', 'aria-label': 'Problems' });
  private readonly staleNote = element('p', { className: 'stale', hidden: true }, 'These are the last good pictures.');
  private outlines: readonly Outline[] = [];
  private compiles = false;
  private analysis = new AbortController();

  constructor(private readonly session: StudioSession) {
    const { notices, sketcher, problems } = this;
    const { name: fileName, libraries, shaping } = session;
    const pane = element('div', { className: 'editor' });
    const onEdit = (): void => void this.analyse();
    this.editor = new Editor(pane, () => ({ outlines: this.outlines, libraries }), onEdit);
    this.manuscript = new Manuscript({ editor: this.editor, notices, fileName, onChange: () => this.showFile() });
    this.params = new Params(shaping.set ?? {}, onEdit);
    this.board = new Board({
      sketcher,
      actions: this.cardActions(),
      onProgress: () => this.toolbar.update(),
      // The mistakes of the text as it stands go before the faults of an earlier one.
      onFault: (diagnostics) => this.compiles && this.report(diagnostics),
    });
    this.toolbar = new Toolbar(this.board, () => this.exportCaves(this.board.cards));
    const results = [this.staleNote, this.toolbar.view, this.params.view, this.board.view];
    fill(
      document.body,
      this.header(),
      notices.view,
      element(
        'main',
        { className: 'panes' },
        element('section', { className: 'source', 'aria-label': 'Generator' }, pane, problems),
        element('section', { className: 'results', 'aria-label': 'Candidates' }, ...results),
      ),
    );
    document.body.className = 'studio';
    addEventListener('beforeunload', (event) => this.manuscript.isAtRisk && event.preventDefault());
    addEventListener('keydown', (event) => {
      if (event.key.toLowerCase() !== 's' || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      event.preventDefault();
      void this.manuscript.save();
    });
  }

  async start(): Promise<void> {
    const { generators, start } = this.session;
    const example = generators.find(({ name }) => name === start);
    await this.manuscript.follow();
    if (example) this.manuscript.begin(example.text, example.name);
    if (example || (this.manuscript.exists && this.editor.text !== '')) this.editor.focus();
    else this.choose(true);
    this.showFile();
    setTimeout(() => this.follow(), LOOK_MS);
  }

  private header(): HTMLElement {
    const hasFile = this.session.name !== undefined;
    const save = (): void => void this.manuscript.save();
    return element(
      'header',
      { className: 'masthead' },
      element('h1', {}, 'Cavewright'),
      this.fileLabel,
      this.saveState,
      !hasFile && element('button', { onclick: () => this.choose(false) }, 'Generators'),
      element('button', { className: 'primary', title: 'Ctrl-S', onclick: save }, hasFile ? 'Save' : 'Download'),
    );
  }

  private choose(isFirst: boolean): void {
    chooseStart(this.session.generators, isFirst, (text, name) => {
      if (!isFirst) this.params.reset();
      this.manuscript.begin(text, name);
      this.editor.focus();
    });
  }

  private cardActions(): Omit<CardActions, 'pin'> {
    const plain = ({ recipe, seed, level }: Candidate): Candidate => ({ recipe, seed, level });
    return {
      goTo: (position) => this.editor.goTo(position),
      light: (candidate, line) => this.editor.light(candidate?.recipe.source, line),
      originsOf: (candidate) => this.sketcher.run('origins', plain(candidate)).catch(() => []),
      play: playCard,
      exportCaves: (cards) => this.exportCaves(cards),
      exportPicture: async ({ drawn }): Promise<void> => {
        if (!drawn) return;
        try {
          const picture = await this.sketcher.run('picture', plain(drawn));
          await exportPicture(picture, `${titleOf(drawn.recipe)} ${drawn.seed}`);
        } catch (error) {
          this.notices.show('export', 'error', `Not exported: ${messageOf(error)}`);
        }
      },
    };
  }

  private exportCaves(cards: readonly Card[]): void {
    const { manuscript, editor, notices } = this;
    const warnings = exportCaves(cards).map((loss) => `In the export, ${loss}.`);
    const isOld = cards.some(({ proven, drawn }) => proven && drawn?.recipe.source.text !== editor.text);
    if (isOld) warnings.push('The export comes from the last text without errors. Its Remarks need that text.');
    else if (!manuscript.isSaved) warnings.push(`The Remarks in the export hold once ${manuscript.name} is saved.`);
    if (warnings.length > 0) notices.show('export', 'warning', warnings.join(' '));
    else notices.clear('export');
  }

  private get source(): Source {
    return { name: this.manuscript.name, text: this.editor.text };
  }

  private async analyse(): Promise<void> {
    this.analysis.abort();
    this.analysis = new AbortController();
    const { signal } = this.analysis;
    const { source } = this;
    const { version } = this.session;
    const shaping = { ...this.session.shaping, set: this.params.set };
    this.board.pause();
    this.showFile();
    try {
      const imports = await this.imports.of(source, signal);
      const recipe = { kind: 'structure' as const, name: source.name, version, source, imports, shaping };
      const { outlines, diagnostics, compiled } = await this.compile(recipe, signal);
      const game = GAMES.find(({ name }) => name === compiled?.game);
      this.compiles = game !== undefined;
      if (outlines.length > 0) this.outlines = outlines;
      if (compiled && game) this.board.show({ game, recipe: compiled.recipe });
      // A value that is wrong from the start needs its control too.
      if (game || !this.params.view.hasChildNodes()) this.params.show(outlines, (game ?? GAMES[0]).vocabulary.names);
      this.report(diagnostics);
    } catch (error) {
      if (!signal.aborted)
        this.report((error instanceof InputError ? error : new InputError(messageOf(error))).diagnostics);
    }
    if (!signal.aborted) this.board.resume();
  }

  /** Where it will be drawn, so that it is compiled once. If a slow drawing holds that up, another worker stands in. */
  private compile(recipe: StructureRecipe, signal: AbortSignal): Promise<Analysis> {
    return new Promise((resolve, reject) => {
      const ask = (lane: Lane): Promise<void> => lane.run('analyse', recipe, signal).then(resolve, reject);
      const timer = setTimeout(() => ask(this.standIn), STAND_IN_MS);
      void ask(this.sketcher).then(() => clearTimeout(timer));
    });
  }

  private report(found: readonly Diagnostic[]): void {
    const { source, editor } = this;
    const diagnostics = found.map((diagnostic) => this.imports.explain(diagnostic));
    editor.mark(diagnostics, source);
    fill(this.problems, ...problemRows(diagnostics, { name: source.name, goTo: (position) => editor.goTo(position) }));
    const hasError = diagnostics.some(({ severity }) => severity === 'error');
    this.staleNote.hidden = !hasError || !this.board.cards.some(({ drawn }) => drawn);
  }

  private showFile(): void {
    const { name, isSaved } = this.manuscript;
    const hasFile = this.session.name !== undefined;
    fill(this.fileLabel, name);
    const state = isSaved ? (hasFile ? 'Saved' : '') : 'Unsaved';
    if (this.saveState.textContent !== state) fill(this.saveState, state);
    document.title = `${isSaved ? '' : '• '}${name} · Cavewright studio`;
  }

  private async follow(): Promise<void> {
    try {
      await this.manuscript.follow();
      if (await this.imports.refresh()) void this.analyse();
      this.notices.clear('server');
    } catch (error) {
      this.notices.show('server', 'error', `Out of touch with the files: ${messageOf(error)}.`, {});
    }
    setTimeout(() => this.follow(), LOOK_MS);
  }
}
