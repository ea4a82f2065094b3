// The form of a cave's settings. Those of the levels make a table.
import type { FormField } from '../../../games/workbench.js';
import { element, fill } from '../../common/dom.js';

const INPUT_TYPES = { text: 'text', number: 'text', switch: 'checkbox', colour: 'color' };

export class SettingsForm {
  readonly view = element('div', { className: 'settings', role: 'group', 'aria-label': 'Settings' });
  private fields: readonly FormField[] = [];
  private inputs = new Map<string, HTMLInputElement[]>();

  /** `change` tells whether the values were taken. */
  constructor(private readonly change: (field: string, values: readonly string[]) => Promise<boolean>) {}

  show(fields: readonly FormField[]): void {
    const namesOf = (list: readonly FormField[]): string => list.map(({ name }) => name).join();
    const before = namesOf(fields) === namesOf(this.fields) ? this.fields : undefined;
    this.fields = fields;
    if (!before) this.build();
    // What is being typed stays, unless the cave's own value has changed.
    for (const [at, field] of fields.entries()) this.fillIn(field, before?.[at]);
  }

  /** Takes in a value that is typed, but not yet entered. */
  commit(): void {
    const { activeElement } = document;
    if (!(activeElement instanceof HTMLInputElement) || !this.view.contains(activeElement)) return;
    activeElement.blur();
    activeElement.focus();
  }

  private fillIn({ name, kind, values }: FormField, before?: FormField): void {
    for (const [at, input] of this.inputs.get(name)?.entries() ?? []) {
      if (input === document.activeElement && before?.values[at] === values[at]) continue;
      if (kind === 'switch') input.checked = values[at] === 'true';
      else input.value = values[at];
    }
  }

  private build(): void {
    const { fields } = this;
    this.inputs = new Map(fields.map((field) => [field.name, this.inputsOf(field)]));
    const cells = ({ name }: FormField): HTMLInputElement[] => this.inputs.get(name) ?? [];
    const perLevel = fields.filter(({ isPerLevel }) => isPerLevel);
    const heads = perLevel[0]?.values.map((_, at) => element('th', { scope: 'col' }, at + 1)) ?? [];
    const rows = perLevel.map((field) =>
      element(
        'tr',
        {},
        element('th', { scope: 'row', title: field.help }, field.label),
        ...cells(field).map((input) => element('td', {}, input)),
      ),
    );
    const others = fields
      .filter(({ isPerLevel }) => !isPerLevel)
      .map((field) =>
        element(
          field.parts ? 'div' : 'label',
          { className: 'field', title: field.help, 'data-kind': field.kind },
          element('span', {}, field.label),
          ...cells(field),
        ),
      );
    fill(
      this.view,
      rows.length > 0 && element('table', {}, element('tr', {}, element('th', {}, 'Level'), ...heads), ...rows),
      element('div', { className: 'fields' }, ...others),
    );
  }

  private inputsOf({ name, label, kind, isPerLevel, values, parts }: FormField): HTMLInputElement[] {
    const onchange = async (): Promise<void> => {
      await this.change(
        name,
        inputs.map((input) => (kind === 'switch' ? String(input.checked) : input.value)),
      );
      const field = this.fields.find((it) => it.name === name);
      if (field) this.fillIn(field);
    };
    const inputs = values.map((_, at) => {
      const part = isPerLevel ? `level ${at + 1}` : parts?.[at];
      return element('input', {
        type: INPUT_TYPES[kind],
        inputMode: kind === 'number' ? 'numeric' : undefined,
        title: parts?.[at],
        spellcheck: false,
        onchange,
        'aria-label': part ? `${label}, ${part}` : label,
      });
    });
    return inputs;
  }
}
