// The studio for a structure file: an edit is analysed, and what compiles goes to the board.
import { GAMES } from '../../games/registry.js';
import type { Diagnostic } from '../../grid/diagnostics.js';
import type { Outline } from '../../language/outline.js';
import type { StudioSession } from '../../pipeline/protocol.js';
import { type StructureRecipe, titleOf } from '../../pipeline/recipe.js';
import { button } from '../common/dom.js';
import { diagnosticsOf, messageOf } from '../common/errors.js';
import { Board } from './board.js';
import type { Card, CardActions } from './card.js';
import { chooseStart } from './chooser.js';
import { Desk } from './desk.js';
import { structureDialect } from './dialects.js';
import { exportCaves, exportPicture, playCard } from './exports.js';
import { Imports } from './imports.js';
import { Lane } from './lane.js';
import { Params } from './params.js';
import type { Analysis, Candidate } from './tasks.js';
import { Toolbar } from './toolbar.js';

const PATIENCE = { limitSeconds: 20, graceMs: 500 };
const STAND_IN_MS = 400;

export class Studio {
  private readonly imports = new Imports();
  private readonly standIn = new Lane(PATIENCE);
  private readonly sketcher = new Lane(PATIENCE);
  private readonly desk: Desk;
  private readonly params: Params;
  private readonly board: Board;
  private readonly toolbar: Toolbar;
  private outlines: readonly Outline[] = [];
  private tiles: readonly string[] = [];
  private compiles = false;
  private analysis = new AbortController();

  constructor(private readonly session: StudioSession) {
    const { sketcher } = this;
    const { name: fileName, libraries, shaping } = session;
    const onEdit = (): void => void this.analyse();
    const dialect = structureDialect(() => ({ outlines: this.outlines, tiles: this.tiles, libraries }));
    this.desk = new Desk(fileName, { dialect, onEdit });
    this.params = new Params(shaping.set ?? {}, onEdit);
    this.board = new Board({
      sketcher,
      actions: this.cardActions(),
      onProgress: () => this.toolbar.update(),
      // The mistakes of the text as it stands go before the faults of an earlier one.
      onFault: (diagnostics) => this.compiles && this.report(diagnostics),
    });
    this.toolbar = new Toolbar(this.board, () => this.exportCaves(this.board.cards));
    this.desk.mount({
      labels: { source: 'Generator', results: 'Candidates' },
      results: [this.toolbar.view, this.params.view, this.board.view],
      control: fileName === undefined && button('Generators', () => this.choose(false)),
    });
  }

  async start(): Promise<void> {
    const { generators, start } = this.session;
    const { manuscript, editor } = this.desk;
    const example = generators.find(({ name }) => name === start);
    await manuscript.follow();
    if (example) manuscript.begin(example.text, example.name);
    if (example || (manuscript.exists && editor.text !== '')) editor.focus();
    else this.choose(true);
    this.desk.watch(async () => {
      if (await this.imports.refresh()) void this.analyse();
    });
  }

  private choose(isFirst: boolean): void {
    chooseStart(this.session.generators, isFirst, (text, name) => {
      if (!isFirst) this.params.reset();
      this.desk.manuscript.begin(text, name);
      this.desk.editor.focus();
    });
  }

  private cardActions(): Omit<CardActions, 'pin'> {
    const plain = ({ recipe, seed, level }: Candidate): Candidate => ({ recipe, seed, level });
    return {
      goTo: (position) => this.desk.editor.goTo(position),
      light: (candidate, line) => this.desk.editor.light(candidate?.recipe.source, line),
      originsOf: (candidate) => this.sketcher.run('origins', plain(candidate)).catch(() => []),
      play: playCard,
      exportCaves: (cards) => this.exportCaves(cards),
      exportPicture: async ({ drawn }): Promise<void> => {
        if (!drawn) return;
        try {
          const picture = await this.sketcher.run('picture', plain(drawn));
          await exportPicture(picture, `${titleOf(drawn.recipe)} ${drawn.seed}`);
        } catch (error) {
          this.desk.notices.show('export', 'error', `Not exported: ${messageOf(error)}`);
        }
      },
    };
  }

  private exportCaves(cards: readonly Card[]): void {
    const { manuscript, editor, notices } = this.desk;
    const warnings = exportCaves(cards).map((loss) => `In the export, ${loss}.`);
    const isOld = cards.some(({ proven, drawn }) => proven && drawn?.recipe.source.text !== editor.text);
    if (isOld) warnings.push('The export comes from the last text without errors. Its Remarks need that text.');
    else if (!manuscript.isSaved) warnings.push(`The Remarks in the export hold once ${manuscript.name} is saved.`);
    if (warnings.length > 0) notices.show('export', 'warning', warnings.join(' '));
    else notices.clear('export');
  }

  private async analyse(): Promise<void> {
    this.analysis.abort();
    this.analysis = new AbortController();
    const { signal } = this.analysis;
    const { source } = this.desk;
    const { version } = this.session;
    const shaping = { ...this.session.shaping, set: this.params.set };
    this.board.pause();
    try {
      const imports = await this.imports.of(source, signal);
      const recipe = { kind: 'structure' as const, name: source.name, version, source, imports, shaping };
      const { outlines, tiles, diagnostics, compiled } = await this.compile(recipe, signal);
      const game = GAMES.find(({ name }) => name === compiled?.game);
      this.compiles = game !== undefined;
      this.tiles = tiles;
      if (outlines.length > 0) this.outlines = outlines;
      if (compiled && game) this.board.show({ game, recipe: compiled.recipe });
      // A value that is wrong from the start needs its control too.
      if (game || !this.params.view.hasChildNodes())
        this.params.show(outlines, [...(game ?? GAMES[0]).vocabulary.names, ...tiles]);
      this.report(diagnostics);
    } catch (error) {
      if (!signal.aborted) this.report(diagnosticsOf(error));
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
    const diagnostics = found.map((diagnostic) => this.imports.explain(diagnostic));
    this.desk.report(diagnostics, { hasPictures: this.board.cards.some(({ drawn }) => drawn) });
  }
}
