// The dialogs that lie over a game with lives and scores.

import { capitalised } from '../../diagnostics/words.js';
import type { Playing } from '../../games/playing.js';
import type { Win } from '../../pipeline/pages/win.js';
import { button, type Child, element, row } from '../common/dom.js';
import { card, saving } from './dialog.js';
import { field, onEnter, prefer, settings } from './fields.js';
import type { Match } from './match.js';
import { caveName, figureList, playerName, whereabouts } from './parts.js';
import type { ScoreEntry } from './score-entry.js';
import { MAX_NAME_LENGTH } from './storage.js';
import type { Shell } from './view.js';

function cheatNote(consequence: string): HTMLElement {
  return element('p', { className: 'note' }, `A cheated game ${consequence}.`);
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

/** The ways to go on from a card. */
interface Exits {
  readonly next: () => void;
  /** Ends the game. */
  readonly menu: () => void;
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
interface Attempt extends Omit<Win, 'player'> {
  readonly playing: Playing;
  readonly seat: number;
}

export function wonCard(shell: Shell, match: Match, { playing, seat, ...played }: Attempt, exits: Exits): HTMLElement {
  const onward = button('Continue', exits.next, 'primary');
  const win = (): Win => ({ ...played, player: playerName(shell, seat) });
  const { buttons, outcome } = saving(shell, 'Save replay', win, onward);
  const points = [
    { label: 'Points', value: String(playing.points?.score ?? 0) },
    { label: 'Time bonus', value: `+${playing.points?.bonus ?? 0}` },
    { label: 'Score', value: String(match.seats[seat].score) },
  ];
  return card(
    `${capitalised(shell.game.noun)} cleared`,
    figureList(points),
    upcoming(shell, match),
    match.cheated
      ? cheatNote('saves no replay')
      : shell.engine.conventions.signsReplays && nameField(shell, seat, 'Name on the replay', () => buttons[0].click()),
    row(onward, ...(match.cheated ? [] : buttons), button('Menu', exits.menu)),
    outcome,
  );
}

export function lostCard(shell: Shell, match: Match, { playing, cave, seat }: Attempt, exits: Exits): HTMLElement {
  const { intermission } = shell.course.stages[cave - 1];
  const { lives } = match.seats[seat];
  const left = Number.isFinite(lives) && `${lives === 0 ? 'No' : lives} ${lives === 1 ? 'life' : 'lives'} left.`;
  const again = !intermission && match.turn === seat && !match.over;
  return card(
    playing.loss ?? 'Given up',
    element('p', {}, intermission ? 'An intermission costs no life.' : left),
    !again && upcoming(shell, match),
    row(button(again ? 'Try again' : 'Continue', exits.next, 'primary'), button('Menu', exits.menu)),
  );
}

/** For a cave that a game has come to, and that cannot be played. */
export function unplayableCard({ game }: Shell, reason: string, exits: Exits): HTMLElement {
  return card(
    `This ${game.noun} cannot be played`,
    element('p', {}, `${reason}.`),
    row(button(`Skip ${game.noun}`, exits.next, 'primary'), button('Menu', exits.menu)),
  );
}

/** The scores are entered already. The card only asks for their names. */
export function overCard(shell: Shell, match: Match, entry: ScoreEntry, leave: () => void): HTMLElement {
  const seats = [...match.seats.entries()];
  const high = [...entry.entered];
  const { autosaveScores } = shell.preferences.value;
  const names = high.map(([seat, { score }]) => nameField(shell, seat, `Name for the high score of ${score}`, leave));
  for (const name of names) name.oninput = (): void => entry.update();
  const totals = seats.map(([seat, { score }]) => ({ label: playerName(shell, seat), value: String(score) }));
  return card(
    match.seats.some(({ finished }) => finished) ? 'You reached the end' : 'Game over',
    figureList(totals),
    match.cheated && cheatNote('enters no high score'),
    ...names,
    row(button(high.length > 0 ? `${autosaveScores ? 'Save' : 'Enter'} score` : 'Menu', leave, 'primary')),
  );
}
