import { counted } from '../../../diagnostics/words.js';
import { button, element, fill, row } from '../../common/dom.js';
import { card } from '../dialog.js';
import { choice, field, onEnter } from '../fields.js';
import { MAX_NAME_LENGTH } from '../storage.js';
import type { Profiles } from './profiles.js';

/** The choice of profile, and the dialogs that make, rename and delete one. */
export class ProfilePanel {
  readonly element: HTMLElement;
  private readonly chooser = element('div');

  /** `ask` shows a dialog, or takes it away. */
  constructor(
    private readonly profiles: Profiles,
    private readonly ask: (dialog?: HTMLElement) => void,
  ) {
    this.element = element(
      'section',
      { className: 'player-start', 'aria-label': 'Profiles' },
      this.chooser,
      row(
        button('New', () => this.askName('New profile', 'Create', (name) => profiles.create(name))),
        button('Rename', () =>
          this.askName('Rename profile', 'Rename', (name) => profiles.rename(name), profiles.chosen),
        ),
        button('Delete', () => this.askToDelete()),
      ),
    );
  }

  show(): void {
    const { profiles, chooser } = this;
    const hadFocus = chooser.contains(document.activeElement);
    const options = [...profiles.all].map(([id, { name }]) => [id, name] as const);
    fill(
      chooser,
      choice('Profile', options, profiles.chosen, (id) => profiles.choose(id)),
    );
    if (hadFocus) chooser.querySelector('select')?.focus();
  }

  private askName(title: string, verb: string, accept: (name: string) => void, id?: string): void {
    const objection = element('p', { className: 'bad', role: 'alert' });
    const submit = (): void => {
      const name = input.value.trim();
      const fault = this.profiles.objection(name, id);
      fill(objection, fault);
      if (fault) return;
      accept(name);
      this.ask();
    };
    const value = id === undefined ? '' : this.profiles.current.name;
    const input = element('input', { value, maxLength: MAX_NAME_LENGTH, onkeydown: onEnter(submit) });
    this.ask(card(title, field('Name', input), objection, row(button(verb, submit, 'primary'), this.canceller())));
    input.focus();
    input.select();
  }

  private askToDelete(): void {
    const { name, results } = this.profiles.current;
    const remover = button('Delete for good', () => {
      this.profiles.remove();
      this.ask();
    });
    const loss = ` and its ${counted(Object.keys(results).length, 'result')}, of this world and any other, will be gone.`;
    const canceller = this.canceller('primary');
    this.ask(card('Delete profile?', element('p', {}, element('bdi', {}, name), loss), row(canceller, remover)));
    canceller.focus();
  }

  private canceller(className?: string): HTMLElement {
    return button('Cancel', () => this.ask(), className);
  }
}
