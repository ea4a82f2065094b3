// A control for each parameter. It overrides the value as `--set` does, and leaves the text alone.
import type { Outline } from '../../language/outline.js';
import { element, fill } from '../common/dom.js';

type Param = Outline['params'][number];

/** A slider runs from 0 to this many times the default, but at least to `LEAST_REACH`. */
const REACH = 3;
const LEAST_REACH = 10;
/** On a smaller screen the controls start folded, to leave room for the pictures. */
const ROOMY = '(width >= 46rem)';
const ELEMENT_LIST = 'element-names';

export class Params {
  readonly view = element('details', { className: 'params', hidden: true, open: matchMedia(ROOMY).matches });
  private values: Map<string, string>;
  private readonly imported = element('details');
  /** What the controls were made from. Making them again would take the focus away. */
  private shown = '';

  constructor(
    set: Readonly<Record<string, string>>,
    private readonly onChange: () => void,
  ) {
    this.values = new Map(Object.entries(set));
  }

  get set(): Record<string, string> {
    return Object.fromEntries(this.values);
  }

  /** Replaces all overrides. The controls follow at the next `show`. */
  reset(set: Readonly<Record<string, string>> = {}): void {
    this.values = new Map(Object.entries(set));
    this.shown = '';
  }

  /** The first outline is that of the studio's text. */
  show(outlines: readonly Outline[], elements: readonly string[]): void {
    const all = outlines.flatMap(({ params }) => params);
    if (this.shown === JSON.stringify(all)) return;
    this.shown = JSON.stringify(all);
    const params = all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
    const controls = (isOwn: boolean): HTMLElement[] =>
      params.filter((it) => outlines[0].params.includes(it) === isOwn).map((it) => this.control(it));
    const others = controls(false);
    this.view.hidden = params.length === 0;
    fill(
      this.imported,
      element('summary', { className: 'note' }, `Parameters of imports (${others.length})`),
      element('div', { className: 'param-list' }, ...others),
    );
    fill(
      this.view,
      element('summary', { className: 'note' }, 'Parameters'),
      element('div', { className: 'param-list' }, ...controls(true)),
      others.length > 0 && this.imported,
      element('datalist', { id: ELEMENT_LIST }, ...elements.map((value) => element('option', { value }))),
    );
  }

  private control({ name, default: initial, description }: Param): HTMLElement {
    const span = spanOf(initial);
    const field = element('input', { id: `param-${name}`, spellcheck: false, autocomplete: 'off' });
    const slider = element('input', { type: 'range', 'aria-label': `${name} slider`, hidden: !span });
    const reset = element('button', { className: 'quiet', 'aria-label': `Reset ${name}`, title: 'Reset' }, '↺');
    const show = (): void => {
      const value = this.values.get(name);
      slider.value = String(spanOf(value ?? initial)?.low ?? slider.value);
      reset.disabled = value === undefined;
    };
    const change = (value: string): void => {
      if (['', initial].includes(value.trim())) this.values.delete(name);
      else this.values.set(name, value.trim());
      if (field.value !== value) field.value = value;
      show();
      this.onChange();
    };
    if (/^[a-z]/i.test(initial)) field.setAttribute('list', ELEMENT_LIST);
    field.placeholder = initial;
    field.value = this.values.get(name) ?? initial;
    field.oninput = () => change(field.value);
    reset.onclick = () => {
      change(initial);
      field.focus();
    };
    if (span) {
      slider.max = String(span.unit ? 100 - span.width : Math.max(LEAST_REACH, REACH * span.low));
      slider.oninput = () => {
        const low = slider.valueAsNumber;
        const { width, unit } = spanOf(field.value) ?? span;
        change(`${low}${width > 0 ? `~${low + width}` : ''}${unit}`);
      };
    }
    show();
    return element(
      'div',
      { className: 'param' },
      element('label', { htmlFor: field.id }, name),
      slider,
      field,
      reset,
      description !== '' && element('p', { className: 'note' }, description),
    );
  }
}

/** A whole number, a percentage or a range of either: what a slider can move. */
function spanOf(value: string): { low: number; width: number; unit: string } | undefined {
  const [, from, to = from, unit] = /^(\d+)(?:~(\d+))?(%?)$/.exec(value) ?? [];
  if (from === undefined) return undefined;
  return { low: Math.min(Number(from), Number(to)), width: Math.abs(Number(to) - Number(from)), unit };
}
