// The dialogs that lie over a game.
import type { Playing } from '../../games/playing.js';
import { capitalised } from '../../grid/words.js';
import { type Child, element, fill } from '../common/dom.js';
import type { Match } from './match.js';
import { button, caveName, entry, field, prefer, settings, whereabouts } from './parts.js';
import { isHigh, MAX_NAME_LENGTH, withScore } from './storage.js';
import type { Shell } from './view.js';

export function card(title: string, ...children: Child[]): HTMLElement {
  const properties = { className: 'player-card', role: 'dialog', 'aria-label': title };
  return element('div', properties, element('h3', {}, title), ...children);
}

export function row(...children: Child[]): HTMLElement {
  return element('div', { className: 'row' }, ...children);
}

function cheatNote(consequence: string): HTMLElement {
  return element('p', { className: 'note' }, `A cheated game ${consequence}.`);
}

export function playerName({ preferences }: Shell, seat: number): string {
  return preferences.value.names[seat] || `Player ${seat + 1}`;
}

/** For a text field. */
export function onEnter(submit: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or it would go on to press whichever button takes the focus.
    event.preventDefault();
    submit();
  };
}

/** Asks for a player's name, and remembers it. Enter calls `submit`. */
function nameField(shell: Shell, seat: number, label: string, submit: () => void): HTMLElement {
  const input = element('input', {
    value: shell.preferences.value.names[seat],
    placeholder: `Player ${seat + 1}`,
    maxLength: MAX_NAME_LENGTH,
    oninput: () => prefer(shell, { names: shell.preferences.value.names.with(seat, input.value.trim()) }),
    onkeydown: onEnter(submit),
  });
  return field(label, input);
}

export function pauseCard(shell: Shell, resume: () => void, quit: () => void): HTMLElement {
  return card(
    'Paused',
    element('div', { className: 'player-fields' }, ...settings(shell)),
    row(button('Resume', resume, 'primary'), button('End game', quit)),
  );
}

/** Who plays what next. */
function upcoming(shell: Shell, match: Match): Child {
  if (match.over) return undefined;
  const who = match.seats.length > 1 ? `${playerName(shell, match.turn)} plays` : 'Next:';
  const note = element('span', { className: 'note' }, whereabouts(shell, match.seat));
  return element('p', {}, `${who} ${caveName(shell, match.seat.cave)}`, element('br'), note);
}

/** An attempt that has ended. */
export interface Attempt {
  readonly playing: Playing;
  readonly cave: number;
  readonly seat: number;
}

/** The button that saves a win, one that shows if that fails, and a line for the outcome. `onward` gets the focus. */
export function saving(
  shell: Shell,
  label: string,
  cave: number,
  recorded: () => unknown,
  onward: HTMLElement,
): { buttons: HTMLElement[]; outcome: HTMLElement } {
  const outcome = element('p', { className: 'note', role: 'status' });
  function report(message: string, good: boolean): void {
    outcome.className = good ? 'good' : 'bad';
    fill(outcome, message);
  }
  const saver = button(label, async () => {
    if (saver.disabled) return;
    onward.focus();
    saver.disabled = true;
    const { kept, message } = await shell.keep(cave, recorded());
    saver.disabled = kept;
    rescuer.hidden = kept;
    report(message, kept);
  });
  const rescuer = button('Download', () => report(shell.download(), true));
  rescuer.hidden = true;
  return { buttons: [saver, rescuer], outcome };
}

export function wonCard(shell: Shell, match: Match, { playing, cave, seat }: Attempt, next: () => void): HTMLElement {
  const onward = button('Continue', next, 'primary');
  const recorded = (): unknown => playing.recorded(playerName(shell, seat));
  const { buttons, outcome } = saving(shell, 'Save replay', cave, recorded, onward);
  const points = [
    { label: 'Points', value: String(playing.score) },
    { label: 'Time bonus', value: `+${playing.bonus}` },
    { label: 'Score', value: String(match.seats[seat].score) },
  ];
  return card(
    `${capitalised(shell.customs.noun)} cleared`,
    element('dl', { className: 'player-figures' }, ...points.map((figure) => entry(figure))),
    upcoming(shell, match),
    match.cheated
      ? cheatNote('saves no replay')
      : shell.customs.signsReplays && nameField(shell, seat, 'Name on the replay', () => buttons[0].click()),
    match.cheated ? row(onward) : row(onward, ...buttons),
    outcome,
  );
}

export function lostCard(shell: Shell, match: Match, { playing, cave, seat }: Attempt, next: () => void): HTMLElement {
  const { intermission } = shell.course.stages[cave - 1];
  const { lives } = match.seats[seat];
  const left = Number.isFinite(lives) && `${lives === 0 ? 'No' : lives} ${lives === 1 ? 'life' : 'lives'} left.`;
  const again = !intermission && match.turn === seat && !match.over;
  return card(
    playing.loss ?? 'Given up',
    element('p', {}, intermission ? 'An intermission costs no life.' : left),
    !again && upcoming(shell, match),
    row(button(again ? 'Try again' : 'Continue', next, 'primary')),
  );
}

export function overCard(shell: Shell, match: Match, leave: () => void): HTMLElement {
  const { scores, preferences } = shell;
  const seats = [...match.seats.entries()];
  const high = seats.filter(([, { score }]) => !match.cheated && isHigh(scores.value, score));
  const { scoresByHand } = preferences.value;
  function done(): void {
    for (const [seat, { score, cave, level }] of high) {
      const { speed } = preferences.value;
      const record = { name: playerName(shell, seat), score, cave, level, speed };
      scores.hold((table) => withScore(table, record));
      if (!scoresByHand) scores.save();
    }
    leave();
  }
  const totals = seats.map(([seat, { score }]) => entry({ label: playerName(shell, seat), value: String(score) }));
  return card(
    match.seats.some(({ finished }) => finished) ? 'You reached the end' : 'Game over',
    element('dl', { className: 'player-figures' }, ...totals),
    match.cheated && cheatNote('enters no high score'),
    ...high.map(([seat, { score }]) => nameField(shell, seat, `Name for the high score of ${score}`, done)),
    row(button(high.length > 0 ? `${scoresByHand ? 'Enter' : 'Save'} score` : 'Menu', done, 'primary')),
  );
}
