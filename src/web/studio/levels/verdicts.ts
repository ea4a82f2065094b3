// Below the map: a tab for each level with its verdict, and what is known of the level that is shown.
import { capitalised } from '../../../diagnostics/words.js';
import { element, fill } from '../../common/dom.js';
import type { LevelStatus } from './cave-status.js';

export class Verdicts {
  readonly tabs = element('div', { className: 'level-tabs', role: 'group', 'aria-label': 'Levels' });
  readonly details = element('div', { className: 'account' });
  private readonly buttons: HTMLButtonElement[] = [];
  private words = '';

  constructor(
    private readonly proof: string,
    private readonly choose: (level: number) => void,
  ) {}

  show(levels: readonly LevelStatus[], shown: LevelStatus): void {
    const { buttons, proof } = this;
    const words = JSON.stringify([levels, shown.level]);
    if (words === this.words) return;
    this.words = words;
    this.tabs.hidden = levels.length < 2;
    for (const [at, { level, verdict, summary }] of this.tabs.hidden ? [] : levels.entries()) {
      buttons[at] ??= this.tabs.appendChild(element('button', { onclick: () => this.choose(level) }));
      buttons[at].ariaPressed = String(level === shown.level);
      buttons[at].dataset.verdict = verdict;
      fill(buttons[at], element('b', {}, `Level ${level}`), ' ', element('span', { className: 'badge' }, summary));
    }
    const { verdict, arrows, plan, reason, flaw, isUnwritten } = shown;
    const held = arrows ? `The text holds a ${proof} as short as this.` : `The text holds a ${proof} that wins.`;
    fill(
      this.details,
      arrows && element('p', {}, `Shortest ${proof}: `, element('span', { className: 'arrows' }, arrows.join(' '))),
      verdict === 'solving' && element('p', { className: 'note' }, 'The solver is at work. You can go on editing.'),
      plan && element('p', { className: 'plan' }, sentence(plan)),
      reason && element('p', { className: 'proof' }, sentence(reason)),
      flaw
        ? element('p', { className: 'flaw' }, flaw)
        : verdict === 'won' &&
            element('p', { className: 'note' }, isUnwritten ? `The text holds no ${proof} yet.` : held),
    );
  }
}

function sentence(words: string): string {
  return capitalised(words).replace(/\.?$/, '.');
}
