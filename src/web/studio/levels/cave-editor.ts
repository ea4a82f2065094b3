// The open cave, large: the tools that paint it, its settings, and the verdicts of its levels.
import type { Brush, Dab } from '../../../games/workbench.js';
import { clamp, type Point } from '../../../grid/geometry.js';
import { elementMapOf } from '../../../pipeline/files/element-map.js';
import { renderScene } from '../../../render/scene.js';
import { button, element } from '../../common/dom.js';
import { fitted } from '../previews.js';
import type { CaveStatus, LevelStatus } from './cave-status.js';
import type { Editable, Listed } from './editable.js';
import { MapCanvas } from './map-canvas.js';
import { Painter, type Tool } from './painter.js';
import { Palette } from './palette.js';
import { SettingsForm } from './settings.js';
import { type ClipAction, TOOLS, Toolbox } from './toolbox.js';
import { Verdicts } from './verdicts.js';

/** The longest side of the picture, in pixels. */
const PICTURE_SIDE = 3200;
const ZOOMS = [1, 1.5, 2, 3, 5];
const CLIP_KEYS: Readonly<Record<string, ClipAction>> = { c: 'copy', x: 'cut', v: 'paste' };

interface CaveEditorActions {
  /** Opens the cave so many places on. */
  step(places: number): void;
  showLevel(level: number): void;
  play(how: { readonly watch?: boolean; readonly from?: Point }): void;
  write(): void;
  paint(dabs: readonly Dab[]): void;
  adjust(field: string, values: readonly string[]): Promise<boolean>;
}

interface Place {
  readonly index: number;
  readonly count: number;
  readonly level: number;
  readonly isStale: boolean;
}

export class CaveEditor {
  readonly view: HTMLElement;
  readonly settings: SettingsForm;
  private readonly painter = new Painter();
  readonly mapCanvas: MapCanvas;
  private readonly palette = new Palette((brush) => this.take(brush === this.painter.brush ? undefined : brush));
  private readonly toolbox = new Toolbox(
    (tool) => this.use(tool),
    (action) => this.clip(action),
  );
  private readonly verdicts: Verdicts;
  private readonly title = element('h2');
  private readonly badge = element('span', { className: 'badge', role: 'status' });
  private readonly showsRoute = element('input', { type: 'checkbox', checked: true, onchange: () => this.draw() });
  private readonly scope = element('select', { onchange: () => this.draw(), 'aria-label': 'Levels to paint on' });
  private readonly buttons: Readonly<Record<'previous' | 'next' | 'watch' | 'write' | 'out' | 'in', HTMLButtonElement>>;
  private shown: { readonly cave: Listed; readonly index: number; readonly level: LevelStatus } | undefined;
  /** All that the picture depends on, as it was last drawn. */
  private drawn = '';
  private zoom = 0;

  /** `offer` stands under the verdict. */
  constructor(
    private readonly editable: Editable,
    offer: HTMLElement,
    private readonly actions: CaveEditorActions,
  ) {
    const { game, workbench } = editable;
    const { noun } = game;
    this.settings = new SettingsForm(actions.adjust);
    this.verdicts = new Verdicts(workbench.proof, actions.showLevel);
    this.mapCanvas = new MapCanvas(this.painter, {
      paint: actions.paint,
      pick: (brush) => this.take(brush),
      playFrom: (from) => actions.play({ from }),
      spriteOf: (brush) => this.palette.spriteOf(brush),
      onChange: () => this.showPainter(),
    });
    const sign = (text: string, label: string, onclick: () => void): HTMLButtonElement =>
      element('button', { className: 'sign', title: label, 'aria-label': label, onclick }, text);
    this.buttons = {
      previous: sign('‹', `Previous ${noun}`, () => actions.step(-1)),
      next: sign('›', `Next ${noun}`, () => actions.step(1)),
      out: sign('−', 'Zoom out', () => this.zoomBy(-1)),
      in: sign('+', 'Zoom in', () => this.zoomBy(1)),
      watch: button('Watch', () => actions.play({ watch: true })),
      write: button(`Write ${workbench.proof}${game.levels > 1 ? 's' : ''}`, actions.write),
    };
    const { buttons, mapCanvas, toolbox, verdicts, scope } = this;
    scope.append(new Option('On all levels'), new Option('On this level'));
    const options = [scope, element('label', {}, this.showsRoute, 'Route'), buttons.out, buttons.in];
    this.view = element(
      'article',
      { className: 'cave-editor', hidden: true, onkeydown: (event) => this.answer(event) },
      element(
        'header',
        {},
        buttons.previous,
        buttons.next,
        this.title,
        this.badge,
        element('div', { className: 'row' }, ...options),
      ),
      element('div', { className: 'stage' }, toolbox.view, mapCanvas.view, toolbox.status),
      element('div', { className: 'side' }, this.palette.view, this.settings.view),
      element(
        'div',
        { className: 'outcome' },
        verdicts.tabs,
        element('div', { className: 'details' }, verdicts.details, offer),
        element(
          'footer',
          {},
          button('Play', () => actions.play({})),
          buttons.watch,
          buttons.write,
        ),
      ),
    );
    this.zoomBy(0);
  }

  show({ cave, title, levels }: CaveStatus, { index, count, level: number, isStale }: Place): void {
    const { buttons, shown } = this;
    const level = levels[number - 1];
    this.view.hidden = false;
    this.view.dataset.verdict = level.verdict;
    this.view.dataset.stale = String(isStale);
    this.title.textContent = title;
    if (this.badge.textContent !== level.summary) this.badge.textContent = level.summary;
    this.scope.hidden = levels.length < 2;
    buttons.previous.disabled = index === 0;
    buttons.next.disabled = index === count - 1;
    buttons.previous.hidden = buttons.next.hidden = count < 2;
    buttons.watch.disabled = level.verdict !== 'won';
    buttons.write.disabled = isStale || !levels.some(({ isUnwritten }) => isUnwritten);
    this.verdicts.show(levels, level);
    if (shown?.cave.print !== cave.print) this.settings.show(this.editable.workbench.fields(cave.cave));
    if (shown?.index !== index) this.painter.letGo();
    this.shown = { cave, index, level };
    this.draw();
  }

  offer(brushes: readonly Brush[]): void {
    this.palette.offer(brushes);
  }

  private draw(): void {
    if (!this.shown) return;
    const { game, workbench } = this.editable;
    const { cave, index, level: caveStatus } = this.shown;
    const { level, solution } = caveStatus;
    const [route, isAlone] = [this.showsRoute.checked, this.scope.selectedIndex > 0];
    const drawn = [cave.key, index, level, solution?.moves, route, isAlone].join();
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    this.scope.classList.toggle('narrowed', isAlone);
    const solved = solution ? workbench.withSolution(cave.cave, level, solution) : cave.cave;
    const scene = { ...game.caves.scene(solved, level), visible: undefined };
    const { width, height } = scene.grid;
    const names: (readonly string[])[] = [];
    const read = (each: number): string[] => {
      const { grid, vocabulary } = elementMapOf(game, solved, each);
      return Array.from(grid.cells, (cell) => vocabulary.nameOf(cell));
    };
    const { size } = this.painter.paintedCave;
    if (size.width !== width || size.height !== height) this.painter.letGo();
    this.painter.paintedCave = {
      size: { width, height },
      level,
      levels: isAlone ? [level] : cave.levels,
      ground: workbench.ground,
      namesOn: (each) => (names[each] ??= read(each)),
    };
    // The route comes and goes with each stroke, and a map that dimmed with it would flicker.
    this.mapCanvas.show(renderScene(fitted(scene, PICTURE_SIDE), { route, isBright: true }));
  }

  private showPainter(): void {
    const { painter } = this;
    // With nothing to paint, a finger scrolls.
    this.view.dataset.painting = String(painter.tool === 'select' || (!!TOOLS[painter.tool].paints && !!painter.brush));
    this.toolbox.show(painter, this.mapCanvas.cell);
  }

  private take(brush: string | undefined): void {
    this.painter.brush = brush;
    this.palette.mark(brush);
    this.use(TOOLS[this.painter.tool].paints ? this.painter.tool : 'brush');
  }

  private use(tool: Tool): void {
    if (tool !== this.painter.tool) this.painter.letGo();
    this.painter.tool = tool;
    this.mapCanvas.redraw();
  }

  private clip(action: ClipAction): void {
    const { painter, mapCanvas } = this;
    if (action === 'copy' || action === 'cut') painter.copy();
    if (action === 'cut' || action === 'clear') this.actions.paint(painter.clearing());
    if (action === 'paste') mapCanvas.paste();
    this.showPainter();
  }

  private zoomBy(steps: number): void {
    this.zoom = clamp(this.zoom + steps, 0, ZOOMS.length - 1);
    this.mapCanvas.view.style.setProperty('--zoom', String(ZOOMS[this.zoom]));
    this.buttons.out.disabled = this.zoom === 0;
    this.buttons.in.disabled = this.zoom === ZOOMS.length - 1;
  }

  private answer(event: KeyboardEvent): void {
    const isTyped = (event.target as Element).closest('select, input[type=text]') !== null;
    const action = isTyped || event.altKey ? undefined : this.actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  private actionOf({ key, ctrlKey, metaKey }: KeyboardEvent): (() => void) | undefined {
    const letter = key.toLowerCase();
    if (ctrlKey || metaKey) {
      const applies = letter === 'v' ? this.painter.canPaste : this.painter.selection;
      return CLIP_KEYS[letter] && applies ? () => this.clip(CLIP_KEYS[letter]) : undefined;
    }
    const tool = (Object.keys(TOOLS) as Tool[]).find((it) => TOOLS[it].key === letter);
    if (tool) return () => this.use(tool);
    if (this.shown?.cave.levels.includes(Number(key))) return () => this.actions.showLevel(Number(key));
    return {
      Escape: () => this.mapCanvas.cancel(),
      Delete: () => this.clip('clear'),
      Backspace: () => this.clip('clear'),
      PageUp: () => this.actions.step(-1),
      PageDown: () => this.actions.step(1),
      '+': () => this.zoomBy(1),
      '-': () => this.zoomBy(-1),
    }[key];
  }
}
