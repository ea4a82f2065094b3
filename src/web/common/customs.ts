import type { Game } from '../../games/game.js';
import { type Customs, USUAL_CUSTOMS } from '../../games/playing.js';

export function customsOf(game: Game): Customs {
  return { ...USUAL_CUSTOMS, ...game.campaign({ header: game.newHeader(''), caves: [] }).customs };
}

export function capitalised(noun: string): string {
  return noun[0].toUpperCase() + noun.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
