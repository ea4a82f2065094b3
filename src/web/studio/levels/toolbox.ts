// The tools above the map, and the line below it that says what they do.
import type { Point } from '../../../grid/geometry.js';
import { button, element, fill } from '../../common/dom.js';
import { icon } from '../../common/svg.js';
import type { Painter, Tool } from './painter.js';

interface ToolRow {
  readonly label: string;
  readonly key: string;
  readonly path: string;
  /** What to do with it. For one that paints, the name of the brush follows. */
  readonly advice: string;
  readonly paints?: boolean;
}

// biome-ignore format: one row a line
export const TOOLS: Readonly<Record<Tool, ToolRow>> = {
  brush: { label: 'Brush', key: 'b', paints: true, advice: 'Click or drag to paint', path: 'M2 14l1-4 8-8 3 3-8 8zM9 4l3 3' },
  line: { label: 'Line', key: 'l', paints: true, advice: 'Drag a line of', path: 'M2 14L14 2' },
  rectangle: { label: 'Rectangle', key: 'r', paints: true, advice: 'Drag an outline of', path: 'M2 3h12v10H2z' },
  box: { label: 'Box', key: 'x', paints: true, advice: 'Drag a filled rectangle of', path: 'M2 3h12v10H2zM2 5h12M2 7h12M2 9h12M2 11h12M2 4h12M2 6h12M2 8h12M2 10h12M2 12h12' },
  fill: { label: 'Fill', key: 'f', paints: true, advice: 'Click an area to fill it with', path: 'M6 1l6 6-5 5-5-5 4-4M2 7h10M14 10v4' },
  select: { label: 'Select', key: 's', advice: 'Drag to select. Drag the selection to move it, or with Shift to copy it', path: 'M2 5V2h3M11 2h3v3M14 11v3h-3M5 14H2v-3M8 2h0M14 8h0M8 14h0M2 8h0' },
  pick: { label: 'Pick', key: 'i', advice: 'Click a cell to paint with what it holds. A right click does so with any tool', path: 'M2 14v-2l7-7 2 2-7 7zM8 3l5 5M10 5l3-3 1 1-3 3' },
  play: { label: 'Play from here', key: 'p', advice: 'Click the cell to start a game from', path: 'M4 2l9 6-9 6z' },
};

export type ClipAction = 'copy' | 'cut' | 'paste' | 'clear';

export class Toolbox {
  readonly view: HTMLElement;
  /** Stands below the map. */
  readonly status: HTMLElement;
  private readonly tools: Map<Tool, HTMLButtonElement>;
  private readonly advice = element('span', { className: 'advice note' });
  private readonly place = element('code', { className: 'cell' });
  private readonly clipButtons: Map<ClipAction, HTMLButtonElement>;

  constructor(choose: (tool: Tool) => void, clip: (action: ClipAction) => void) {
    const tools = (Object.keys(TOOLS) as Tool[]).map((tool) => {
      const { label, key, path } = TOOLS[tool];
      const properties = {
        onclick: (): void => choose(tool),
        title: `${label} (${key.toUpperCase()})`,
        'aria-label': label,
      };
      return [tool, element('button', properties, icon(path), element('span', {}, label))] as const;
    });
    const labels = { copy: 'Copy', cut: 'Cut', paste: 'Paste', clear: 'Clear' };
    this.tools = new Map(tools);
    this.clipButtons = new Map(
      (Object.keys(labels) as ClipAction[]).map((it) => [it, button(labels[it], () => clip(it))]),
    );
    this.view = element('div', { className: 'tools', role: 'group', 'aria-label': 'Tools' }, ...this.tools.values());
    this.status = element('div', { className: 'status' }, ...this.clipButtons.values(), this.advice, this.place);
  }

  show(painter: Painter, cell: Point | undefined): void {
    const { tool, brush, selection } = painter;
    const { advice, paints } = TOOLS[tool];
    for (const [each, view] of this.tools) view.ariaPressed = String(each === tool);
    for (const [action, view] of this.clipButtons) {
      view.hidden = tool !== 'select';
      view.disabled = action === 'paste' ? !painter.canPaste : !selection;
    }
    const painting = brush === undefined ? 'Pick an element from the palette to paint with' : `${advice} ${brush}`;
    fill(this.advice, `${paints ? painting : advice}.`);
    fill(
      this.place,
      selection && `${selection.width}×${selection.height}  `,
      cell && `${cell.x},${cell.y} ${painter.nameAt(cell) ?? ''}`,
    );
  }
}
