// The dialogs that lie over a game with lives and scores.
import type { Playing } from '../../games/playing.js';
import { capitalised } from '../../grid/words.js';
import { button, type Child, element, row } from '../common/dom.js';
import { card, saving } from './dialog.js';
import { field, onEnter, prefer, settings } from './fields.js';
import type { Match } from './match.js';
import { caveName, figureList, whereabouts } from './parts.js';
import { isHigh, withScore } from './scores.js';
import { MAX_NAME_LENGTH } from './storage.js';
import type { Shell } from './view.js';

function cheatNote(consequence: string): HTMLElement {
  return element('p', { className: 'note' }, `A cheated game ${consequence}.`);
}

export function playerName({ preferences }: Shell, seat: number): string {
  return preferences.value.names[seat] || `Player ${seat + 1}`;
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
interface Attempt {
  readonly playing: Playing;
  readonly cave: number;
  readonly seat: number;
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
    figureList(points),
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
  const { autosaveScores, speed } = preferences.value;
  function done(): void {
    for (const [seat, { score, cave, level }] of high) {
      const record = { name: playerName(shell, seat), score, cave, level, speed };
      scores.hold((table) => withScore(table, record));
      if (autosaveScores) scores.save();
    }
    leave();
  }
  const totals = seats.map(([seat, { score }]) => ({ label: playerName(shell, seat), value: String(score) }));
  return card(
    match.seats.some(({ finished }) => finished) ? 'You reached the end' : 'Game over',
    figureList(totals),
    match.cheated && cheatNote('enters no high score'),
    ...high.map(([seat, { score }]) => nameField(shell, seat, `Name for the high score of ${score}`, done)),
    row(button(high.length > 0 ? `${autosaveScores ? 'Save' : 'Enter'} score` : 'Menu', done, 'primary')),
  );
}
