// The studio for a structure file: an edit is analysed, and what compiles goes to the board.

import { type Diagnostic, didYouMean } from '../../diagnostics/diagnostics.js';
import { counted } from '../../diagnostics/words.js';
import { GAMES } from '../../games/registry.js';
import type { Outline } from '../../language/outline.js';
import { remarkOf, type Shaping, type StructureRecipe, titleOf } from '../../pipeline/generators/recipe.js';
import type { StudioSession } from '../../pipeline/pages/protocol.js';
import { button } from '../common/dom.js';
import { diagnosticsOf, messageOf } from '../common/errors.js';
import { CandidateBoard } from './board.js';
import type { Card, CardActions } from './card.js';
import { chooseStart } from './chooser.js';
import { structureDialect } from './dialects.js';
import { exportCaves, exportPicture, playCave } from './exports.js';
import { Imports } from './imports.js';
import { Params } from './params.js';
import type { PastedSeeds } from './pasted-seeds.js';
import { TaskWorker } from './task-worker.js';
import type { Analysis, Candidate } from './tasks.js';
import { FIRST_SEED, Toolbar } from './toolbar.js';
import { Workspace } from './workspace.js';

const PATIENCE = { limitSeconds: 20, graceMs: 500 };
const STAND_IN_MS = 400;

export class Studio {
  private readonly imports = new Imports();
  private readonly standIn = new TaskWorker(PATIENCE);
  private readonly sketcher = new TaskWorker(PATIENCE);
  private readonly workspace: Workspace;
  private readonly params: Params;
  private readonly board: CandidateBoard;
  private readonly toolbar: Toolbar;
  private outlines: readonly Outline[] = [];
  private tiles: readonly string[] = [];
  private compiles = false;
  /** In the text, an import or a parameter, or one that drawing ran into. */
  private hasError = false;
  private isAnalysing = false;
  /** Of the last text that compiled. */
  private recipe: StructureRecipe | undefined;
  private analysis = new AbortController();

  constructor(private readonly session: StudioSession) {
    const { sketcher } = this;
    const { libraries, shaping } = session;
    const onEdit = (): void => void this.analyse();
    const dialect = structureDialect(() => ({ outlines: this.outlines, tiles: this.tiles, libraries }));
    this.workspace = new Workspace(session, { dialect, onEdit });
    this.params = new Params(shaping.set ?? {}, onEdit);
    this.board = new CandidateBoard({
      sketcher,
      actions: this.cardActions(),
      onProgress: () => {
        this.toolbar.update();
        this.workspace.postponed.check();
      },
      // The mistakes of the text as it stands go before the faults of an earlier one.
      onFault: (diagnostics) => this.compiles && this.report(diagnostics),
    });
    this.toolbar = new Toolbar(this.board, {
      deal: (runSeed) => {
        this.workspace.postponed.drop('the seed has changed');
        this.board.deal(runSeed);
      },
      pin: (pasted) => this.pin(pasted),
      exportKept: () => this.exportKept(),
    });
    this.board.deal(FIRST_SEED);
    this.workspace.mount({
      labels: { source: 'Generator', results: 'Candidates' },
      results: [this.toolbar.view, this.params.view, this.board.view],
      control: this.session.name === undefined && button('Generators', () => this.choose(false)),
    });
  }

  async start(): Promise<void> {
    const { generators, start } = this.session;
    const { openFile, editor } = this.workspace;
    const example = generators.find(({ name }) => name === start);
    await openFile.follow();
    if (example) openFile.begin(example.text, example.name);
    if (example || (openFile.exists && editor.text !== '')) editor.focus();
    else this.choose(true);
    this.workspace.watch(async () => {
      if (await this.imports.refresh()) void this.analyse();
    });
  }

  private choose(isFirst: boolean): void {
    chooseStart(this.session.generators, isFirst, (text, name) => {
      if (!isFirst) this.params.reset();
      this.workspace.openFile.begin(text, name);
      this.workspace.editor.focus();
    });
  }

  private cardActions(): Omit<CardActions, 'pin'> {
    const plain = ({ recipe, seed, level }: Candidate): Candidate => ({ recipe, seed, level });
    return {
      goTo: (position) => this.workspace.editor.goTo(position),
      light: (spot) => this.workspace.editor.light(spot),
      originsOf: (candidate) => this.sketcher.run('origins', plain(candidate)).catch(() => []),
      play: async ({ drawn, proven }, watch): Promise<void> => {
        if (!drawn) return;
        try {
          const { cave } = proven ?? (await this.sketcher.run('unsolved', plain(drawn)));
          playCave(drawn, cave, watch);
        } catch (error) {
          this.workspace.notices.show('play', 'error', `Not played: ${messageOf(error)}`);
        }
      },
      exportCave: (card) => this.warnOfExport([card], exportCaves([card], { isSingle: true })),
      exportPicture: async ({ drawn }): Promise<void> => {
        if (!drawn) return;
        try {
          const picture = await this.sketcher.run('picture', plain(drawn));
          await exportPicture(picture, `${titleOf(drawn.recipe)} ${drawn.seed}`);
        } catch (error) {
          this.workspace.notices.show('export', 'error', `Not exported: ${messageOf(error)}`);
        }
      },
    };
  }

  private pin({ seeds, origin }: PastedSeeds): void {
    const { notices } = this.workspace;
    const { recipe } = this;
    notices.clear('pin');
    for (const seed of seeds) this.board.pin(seed);
    if (seeds.length === 0) notices.show('pin', 'warning', 'Nothing is pinned, since that text names no seed.');
    if (!origin || !recipe) return;
    const isSame = (change: Partial<StructureRecipe>): boolean =>
      remarkOf({ ...recipe, ...change }, '') === remarkOf(recipe, '');
    const { set, ...options } = origin.shaping;
    const differs = (how: string): string => `That cave was drawn ${how}, so the pinned one may differ from it.`;
    if (titleOf(origin) !== titleOf(recipe)) notices.show('pin', 'warning', differs(`from ${origin.name}`));
    else if (!isSame({ shaping: { ...options, set: recipe.shaping.set } }))
      notices.show('pin', 'warning', differs('with another --size or --structure'));
    else if (!isSame({ shaping: origin.shaping })) {
      notices.show('pin', 'warning', differs('with other parameters'), {
        'Use its parameters': () => {
          notices.clear('pin');
          this.setParams(set);
        },
        Dismiss: () => notices.clear('pin'),
      });
    }
  }

  private setParams(set: Shaping['set']): void {
    this.params.reset(set);
    void this.analyse();
  }

  /** The other values are used, since the author may be about to write this parameter, or be renaming it. */
  private warnOfUnknownParams({ shaping }: StructureRecipe): void {
    const { notices } = this.workspace;
    const known = this.outlines.flatMap(({ params }) => params.map(({ name }) => name));
    const warnings = Object.entries(this.params.set)
      .filter(([name]) => !known.includes(name))
      .map(([name, value]) => {
        const hint = didYouMean(name, known);
        return `--set ${name}=${value} does nothing, since there is no such parameter${hint ? `; ${hint}` : '.'}`;
      });
    if (warnings.length === 0) notices.clear('set');
    else notices.show('set', 'warning', warnings.join(' '), { 'Drop it': () => this.setParams(shaping.set) });
  }

  private exportKept(): void {
    const { board } = this;
    const perform = (): void => {
      const kept = board.cards.filter(({ verdict }) => verdict === 'kept');
      const open = board.cards.filter(({ verdict }) => verdict === 'waiting' || verdict === 'unknown').length;
      if (kept.length === 0) this.workspace.notices.show('export', 'warning', 'Not exported: no candidate is kept.');
      else {
        const omission = open > 0 ? [`The export lacks ${counted(open, 'candidate')} that had no verdict.`] : [];
        this.warnOfExport(kept, [...omission, ...exportCaves(kept, { isSingle: false })]);
      }
    };
    const isReady = (): boolean => board.isSettled && !this.isAnalysing;
    this.workspace.postponed.ask({ name: 'The export', early: 'Export those kept so far', isReady, perform });
  }

  private warnOfExport(cards: readonly Card[], losses: readonly string[]): void {
    const { openFile, notices } = this.workspace;
    const warnings = [...losses];
    const isOld = this.hasError || this.isAnalysing || cards.some(({ drawn }) => drawn?.recipe !== this.recipe);
    if (isOld) {
      const cause = this.hasError ? 'There is an error, so the' : 'The';
      warnings.push(`${cause} export comes from an earlier text, imports or parameters. Its Remarks need those.`);
    } else if (!openFile.isSaved) warnings.push(`The Remarks in the export hold once ${openFile.name} is saved.`);
    if (warnings.length > 0) notices.show('export', 'warning', warnings.join(' '));
    else notices.clear('export');
  }

  private async analyse(): Promise<void> {
    this.analysis.abort();
    this.analysis = new AbortController();
    const { signal } = this.analysis;
    const { source } = this.workspace;
    const { version } = this.session;
    const shaping = { ...this.session.shaping, set: this.params.set };
    this.isAnalysing = true;
    this.workspace.postponed.drop('a parameter or an import has changed');
    this.board.pause();
    try {
      const imports = await this.imports.of(source, signal);
      const recipe = { kind: 'structure' as const, name: source.name, version, source, imports, shaping };
      const { outlines, tiles, diagnostics, compiled } = await this.compile(recipe, signal);
      const game = GAMES.find(({ name }) => name === compiled?.game);
      this.compiles = game !== undefined;
      this.tiles = tiles;
      if (outlines.length > 0) this.outlines = outlines;
      if (compiled && game) {
        this.recipe = compiled.recipe;
        this.board.show({ game, recipe: compiled.recipe });
        this.warnOfUnknownParams(compiled.recipe);
      }
      // The controls are also made if the text has never compiled, since a wrong value may need its control to be put
      // right.
      if (game || !this.params.view.hasChildNodes())
        this.params.show(outlines, [...(game ?? GAMES[0]).vocabulary.names, ...tiles]);
      this.report(diagnostics);
    } catch (error) {
      if (!signal.aborted) this.report(diagnosticsOf(error));
    }
    if (signal.aborted) return;
    this.isAnalysing = false;
    this.board.resume();
    this.workspace.postponed.check();
  }

  /**
   * Compiles on the worker that will draw, so that it is done once. If a slow drawing holds that one up, another stands
   * in.
   */
  private compile(recipe: StructureRecipe, signal: AbortSignal): Promise<Analysis> {
    return new Promise((resolve, reject) => {
      const ask = (taskWorker: TaskWorker): Promise<void> =>
        taskWorker.run('analyse', recipe, signal).then(resolve, reject);
      const timer = setTimeout(() => ask(this.standIn), STAND_IN_MS);
      void ask(this.sketcher).then(() => clearTimeout(timer));
    });
  }

  private report(found: readonly Diagnostic[]): void {
    const diagnostics = found.map((diagnostic) => this.imports.explain(diagnostic));
    this.hasError = diagnostics.some(({ severity }) => severity === 'error');
    this.workspace.report(diagnostics, { hasPictures: this.board.cards.some(({ drawn }) => drawn) });
  }
}
