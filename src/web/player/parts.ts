// The pieces from which the views are built.

import { capitalised } from '../../diagnostics/words.js';
import { refusalOf } from '../../games/engine.js';
import type { Figure } from '../../games/playing.js';
import type { TileSet } from '../../pixels/picture.js';
import { toCanvas } from '../common/canvas.js';
import { button, type Child, element, fill } from '../common/dom.js';
import type { CaveAndLevel } from './match.js';
import type { Shell } from './view.js';

export function caveName({ course, game }: Shell, cave: number): string {
  return course.stages[cave - 1].name || `${capitalised(game.noun)} ${cave}`;
}

export function playerName({ preferences }: Shell, seat: number): string {
  return preferences.value.names[seat] || `Player ${seat + 1}`;
}

/** Why no game can be had in this cave, if none can. */
export function whyUnplayable(shell: Shell, { cave, level }: CaveAndLevel): string | undefined {
  const refusal = refusalOf(shell.game, shell.caveAt(cave));
  if (refusal) return `Not played: ${refusal.message}`;
  // In a world, a level that is lost from the start may still be opened: its dialog says so, and leads back to the map.
  return shell.course.world ? undefined : shell.engine.play(shell.caveAt(cave), level, 0).loss;
}

export function whereabouts({ course: { stages }, game }: Shell, { cave, level }: CaveAndLevel): string {
  const { intermission, levels } = stages[cave - 1];
  const parts = [
    intermission && 'Intermission',
    stages.length > 1 && `${capitalised(game.noun)} ${cave} of ${stages.length}`,
    levels > 1 && `Level ${level}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** The strip at the top of each view. */
export class TitleBar {
  private readonly title = element('h2');
  private readonly note = element('span', { className: 'note' });
  readonly element: HTMLElement;

  constructor({ close }: Shell, ...buttons: Child[]) {
    const names = element('div', { className: 'player-names' }, this.title, this.note);
    this.element = element('div', { className: 'player-title' }, names, ...buttons, close && button('Close', close));
  }

  show(title: string, note: string): void {
    fill(this.title, title);
    this.title.title = title;
    fill(this.note, note);
  }
}

export class StatusBar {
  readonly element = element('dl', { className: 'player-figures' });
  private shown = '';

  show(figures: readonly Figure[], tiles?: TileSet): void {
    const wanted = JSON.stringify(figures);
    if (wanted === this.shown) return;
    this.shown = wanted;
    fill(this.element, ...figures.map((figure) => entry(figure, tiles)));
  }
}

export function figureList(figures: readonly Figure[]): HTMLElement {
  return element('dl', { className: 'player-figures' }, ...figures.map((figure) => entry(figure)));
}

function entry({ label, value, tone, icons = [] }: Figure, tiles?: TileSet): HTMLElement {
  const pictures = tiles ? icons.map((icon) => toCanvas(tiles.cutout?.(icon) ?? tiles.sprite(icon))) : [];
  const properties = { className: 'player-icons pixels', role: 'img', 'aria-label': value, title: value };
  const shown = pictures.length > 0 ? element('span', properties, ...pictures) : value;
  return element('div', { 'data-tone': tone }, element('dt', {}, label), element('dd', {}, shown));
}

/** Words that lie over the map. */
export class Message {
  readonly element = element('p', { className: 'player-message', role: 'status', dir: 'auto' });

  show(text = ''): void {
    if (this.element.textContent !== text) this.element.textContent = text;
  }
}

/** The place of the cave, which takes the keys. */
export function stage(label: string, ...parts: HTMLElement[]): HTMLElement {
  return element('div', { className: 'player-stage', tabIndex: 0, role: 'application', 'aria-label': label }, ...parts);
}
