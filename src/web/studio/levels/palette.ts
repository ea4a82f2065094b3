// The brushes of a cave. The rare ones are folded away, under their headings.
import type { Brush } from '../../../games/workbench.js';
import { toCanvas } from '../../common/canvas.js';
import { element, fill } from '../../common/dom.js';

export class Palette {
  readonly view: HTMLElement;
  private brushes: readonly Brush[] = [];
  private chosen: string | undefined;
  private buttons = new Map<string, HTMLButtonElement>();
  private readonly common = element('div', { className: 'palette' });
  private readonly rare = element('div', { className: 'rare' });
  private readonly more = element('details', {}, element('summary', {}, 'More elements'), this.rare);

  constructor(private readonly choose: (brush: string) => void) {
    this.view = element(
      'div',
      { className: 'brushes', role: 'group', 'aria-label': 'Palette' },
      this.common,
      this.more,
    );
    this.more.hidden = true;
  }

  offer(brushes: readonly Brush[]): void {
    if (brushes.length === this.brushes.length && brushes.every((it, at) => isAlike(it, this.brushes[at]))) return;
    const [focused] = [...this.buttons].find(([, button]) => button === document.activeElement) ?? [];
    this.brushes = brushes;
    this.buttons = new Map(brushes.map((brush) => [brush.name, this.buttonOf(brush)]));
    const under = (heading?: string): HTMLElement[] =>
      brushes.flatMap(({ name, group }) => (group === heading && this.buttons.get(name)) || []);
    const headings = [...new Set(brushes.flatMap(({ group }) => group ?? []))];
    fill(this.common, ...under());
    fill(
      this.rare,
      ...headings.flatMap((it) => [element('h3', {}, it), element('div', { className: 'palette' }, ...under(it))]),
    );
    this.more.hidden = headings.length === 0;
    this.mark(this.chosen);
    if (focused) this.buttons.get(focused)?.focus();
  }

  mark(chosen: string | undefined): void {
    this.chosen = chosen;
    for (const [name, button] of this.buttons) button.ariaPressed = String(name === chosen);
  }

  spriteOf(brush: string): HTMLCanvasElement | undefined {
    return this.buttons.get(brush)?.firstElementChild as HTMLCanvasElement | undefined;
  }

  private buttonOf({ name, character, description, picture }: Brush): HTMLButtonElement {
    const title = `${character ? `${name} (${character})` : name}\n${description ?? ''}`.trim();
    const properties = { onclick: (): void => this.choose(name), title, 'aria-label': name };
    return element('button', properties, toCanvas(picture), element('code', {}, character));
  }
}

function isAlike(a: Brush, b: Brush): boolean {
  const { pixels } = b.picture;
  const hasSameWords = a.name === b.name && a.character === b.character && a.description === b.description;
  return hasSameWords && a.picture.pixels.every((byte, at) => byte === pixels[at]);
}
